//! The robbers who go for value and keep out of reach.

use super::Intent;
use super::sketch::{Sketch, SketchedFigure};
use crate::chase::Figure;
use crate::chase::district::Cell;
use crate::game::Roll;
use crate::grid::Direction;

pub fn choose(sketch: &Sketch, roll: Roll) -> (Direction, Cell) {
    let from_goal = best_loot(sketch).map(|goal| sketch.district.distances_from(goal));
    let has_room = sketch.mover_has_room();
    // A cell's score is in rough dollars.
    sketch.best_move(roll, |to| {
        let danger = match nearest_officer(sketch, to) {
            Some((_, 0)) => 1_000_000,
            Some((_, 1)) => 100_000,
            Some((_, 2)) => 2,
            _ => 0,
        };
        let gain = if has_room { sketch.loot_value(to).0 } else { 0 };
        let loss = match sketch.spills_at(to) {
            0 => 0,
            _ => sketch.mover().worth.0 / 2,
        };
        let walk = from_goal.map_or(0, |from_goal| 2 * i32::from(from_goal.to(to)));
        gain as i32 - loss as i32 - walk - danger
    })
}

/// The loot that gives the most for the walk, if the mover has room for any.
pub fn best_loot(sketch: &Sketch) -> Option<Cell> {
    if !sketch.mover_has_room() {
        return None;
    }
    let from_me = sketch.district.distances_from(sketch.mover().at);
    let mut best = None;
    let mut best_value = 0;
    let mut best_steps = 1;
    sketch.for_each_loot(|cell| {
        let value = sketch.district.value_at(cell).0 + 1;
        let steps = u32::from(from_me.to(cell)) + 1;
        if value * best_steps > best_value * steps {
            best = Some(cell);
            best_value = value;
            best_steps = steps;
        }
    });
    best
}

/// The officer that is nearest to a cell, and how many moves away it is.
fn nearest_officer(sketch: &Sketch, cell: Cell) -> Option<(&SketchedFigure, u16)> {
    let moves_away = |officer: &SketchedFigure| sketch.district.distances_from(officer.at).to(cell);
    let officers = sketch.officers().iter();
    officers
        .map(|officer| (officer, moves_away(officer)))
        .min_by_key(|&(_, moves)| moves)
}

pub fn intent(sketch: &Sketch) -> Intent {
    if let Some((officer, ..=2)) = nearest_officer(sketch, sketch.mover().at)
        && let Figure::Officer(id) = officer.figure
    {
        return Intent::Fleeing(id);
    }
    let goal = best_loot(sketch).map(|cell| sketch.district.position_of(cell));
    goal.map_or(Intent::Wandering, Intent::Fetching)
}
