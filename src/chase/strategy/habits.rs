//! Quick rules of thumb, by which the hard AIs play a move out and imagine the other side.
//!
//! Each runs thousands of times for one decision, so it looks no further than the next cell. Its
//! numbers were found by trying others against the gauntlet in `benches/`.

use super::hunter::ONE_MOVE;
use super::sketch::{Sketch, SketchedFigure};
use super::wary;
use crate::chase::Goal;
use crate::chase::district::Cell;
use crate::game::Roll;

/// Gives the cell that the mover steps to.
pub type Habit = fn(&Sketch, Roll) -> Cell;

/// An officer who goes straight for a robber.
pub fn chase(sketch: &Sketch, roll: Roll) -> Cell {
    pursue(sketch, roll, None)
}

/// An officer who goes for a robber by way of the jewels.
pub fn patrol(sketch: &Sketch, roll: Roll) -> Cell {
    pursue(sketch, roll, Some(20))
}

/// An officer who takes jewels, and only drifts towards a robber.
pub fn sweep(sketch: &Sketch, roll: Roll) -> Cell {
    pursue(sketch, roll, Some(2))
}

/// A robber who takes jewels from under the police's noses.
pub fn grab(sketch: &Sketch, roll: Roll) -> Cell {
    gather(sketch, roll, 3)
}

/// A robber who would rather leave a jewel than let an officer come close.
pub fn sneak(sketch: &Sketch, roll: Roll) -> Cell {
    gather(sketch, roll, 20)
}

/// A robber who only keeps away.
pub fn run(sketch: &Sketch, roll: Roll) -> Cell {
    let score = |to| {
        let gap = gap_to_police(sketch, to);
        let spill = i32::from(sketch.spills_at(to) > 0);
        10 * gap.min(2) + gap - 5 * spill
    };
    sketch.best_move(roll, score).1
}

/// `step_price` is what a step towards the quarry is worth in dollars, if jewels count at all.
fn pursue(sketch: &Sketch, roll: Roll, step_price: Option<i32>) -> Cell {
    let district = &sketch.district;
    let quarry = quarry(sketch).unwrap_or(sketch.mover()).at;
    let from_quarry = district.distances_from(quarry);
    if from_quarry.to(sketch.mover().at) == 1 {
        return quarry;
    }
    let score = |to| {
        let moves = i32::from(from_quarry.to(to));
        let appeal = match step_price {
            Some(price) => sketch.loot_value(to).0 as i32 - price * moves,
            None => -moves,
        };
        ONE_MOVE * appeal - district.squared_distance(to, quarry) as i32
    };
    sketch.best_move(roll, score).1
}

/// The robber that the mover, an officer, does best to chase.
pub fn quarry(sketch: &Sketch) -> Option<&SketchedFigure> {
    let me = sketch.mover().at;
    let from_me = sketch.district.distances_from(me);
    sketch.robbers().iter().min_by_key(|robber| {
        let is_in_reach = from_me.to(robber.at) == 1;
        pursuit_cost(sketch, robber, if is_in_reach { robber.at } else { me })
    })
}

/// How much work a robber would be for the mover from a cell, in hundredths of a move. It is less
/// for one that is near, short of room, rich, and not nearer still to another officer.
pub fn pursuit_cost(sketch: &Sketch, robber: &SketchedFigure, from: Cell) -> i32 {
    let district = &sketch.district;
    let stake = sketch.rules.bribe.0.max(1);
    let reward = (300 * u64::from(robber.worth.0) / u64::from(stake)) as i32;
    if from == robber.at {
        return -10_000 - reward;
    }
    let from_robber = district.distances_from(robber.at);
    let my_distance = from_robber.to(sketch.mover().at);
    let is_nearer = |officer: &SketchedFigure| from_robber.to(officer.at) < my_distance;
    // Splitting up pays only if every robber must be caught. One rich bag is better chased by two.
    let is_taken =
        sketch.rules.goal() == Goal::BribeOrEscape && sketch.officers().iter().any(is_nearer);

    let walk = 100 * i32::from(from_robber.to(from));
    let straight = district.squared_distance(from, robber.at) as i32;
    let room_to_run = 30 * i32::from(district.moves_to_corner(from, robber.at));
    walk + straight + room_to_run + 400 * i32::from(is_taken) - reward
}

/// `caution` is the price in dollars of ending two moves from an officer.
fn gather(sketch: &Sketch, roll: Roll, caution: i32) -> Cell {
    /// An extra move is worth about one more jewel.
    const CHAIN_BONUS: i32 = 14;
    if !sketch.mover_has_room() {
        return run(sketch, roll);
    }
    let district = &sketch.district;
    // Searching for a goal is the slow part, and is needed only with nothing to take close by.
    let is_safe_loot = |to| sketch.has_loot(to) && gap_to_police(sketch, to) > 1;
    let mut from_goal = None;
    if !sketch.moves().iter().any(|&(_, to)| is_safe_loot(to)) {
        let Some(goal) = wary::best_loot(sketch) else {
            return run(sketch, roll);
        };
        from_goal = Some(district.distances_from(goal));
    }
    let score = |to| {
        let chains = sketch.chains_at(to);
        let closed_ways = 8 - district.exits(to).len() as i32;
        let danger = match gap_to_police(sketch, to) {
            0 => 1_000_000,
            1 if chains => 10,
            1 => 100_000,
            2 => caution + caution * closed_ways / 5,
            3 => caution / 3,
            _ => 0,
        };
        let gain = sketch.loot_value(to).0 as i32 + CHAIN_BONUS * i32::from(chains);
        let spill = 1000 * i32::from(sketch.spills_at(to) > 0);
        let walk = from_goal.map_or(0, |goal| 6 * i32::from(goal.to(to)));
        // Cells within a few dollars count as equal, so that the dice vary the lines.
        (gain - danger - spill - walk) >> 2
    };
    sketch.best_move(roll, score).1
}

/// The number of moves from the nearest officer to a cell.
fn gap_to_police(sketch: &Sketch, to: Cell) -> i32 {
    let from_cell = sketch.district.distances_from(to);
    let gaps = sketch
        .officers()
        .iter()
        .map(|officer| from_cell.to(officer.at));
    gaps.min().unwrap_or(u16::MAX).into()
}
