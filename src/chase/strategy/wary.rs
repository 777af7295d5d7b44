//! The robbers who go for value and keep out of reach.

use super::Intent;
use super::sketch::{Piece, Sketch};
use crate::chase::rules::{has_room, spill_count};
use crate::chase::{Figure, Side, value_at};
use crate::game::Roll;
use crate::grid::{Direction, Position};

pub fn choose(sketch: &Sketch, roll: Roll) -> Direction {
    let goal = best_loot(sketch, |_| 0);
    sketch.best_move(roll, |to| appeal(sketch, to, goal))
}

/// The loot that gives the most for the walk. `detour` counts extra steps against a cell.
pub fn best_loot(sketch: &Sketch, detour: impl Fn(Position) -> u16) -> Option<Position> {
    let me = sketch.mover();
    if !has_room(me.carried, &sketch.rules) {
        return None;
    }
    let mut best = None;
    let mut best_value = 0;
    let mut best_steps = 1;
    sketch.for_each_loot(|at| {
        let value = value_at(at).0 + 1;
        let steps = u32::from(at.king_distance(me.at) + detour(at)) + 1;
        if value * best_steps > best_value * steps {
            best = Some(at);
            best_value = value;
            best_steps = steps;
        }
    });
    best
}

/// How much the mover likes a cell, in rough dollars.
pub fn appeal(sketch: &Sketch, to: Position, goal: Option<Position>) -> i32 {
    let me = sketch.mover();
    let danger = match nearest_officer(sketch, to).map(|officer| officer.at.king_distance(to)) {
        Some(0) => 1_000_000,
        Some(1) => 100_000,
        Some(2) => 2,
        _ => 0,
    };
    let has_room = has_room(me.carried, &sketch.rules);
    let gain = if has_room && sketch.has_loot(to) {
        value_at(to).0 as i32
    } else {
        0
    };
    let spills = spill_count(me.greedy, me.carried) > 0
        && sketch.side(Side::Robbers).any(|friend| friend.at == to);
    let loss = if spills { (me.worth / 2) as i32 } else { 0 };
    let walk = goal.map_or(0, |goal| 2 * i32::from(goal.king_distance(to)));
    gain - loss - walk - danger
}

pub fn nearest_officer(sketch: &Sketch, to: Position) -> Option<&Piece> {
    sketch
        .side(Side::Police)
        .min_by_key(|officer| officer.at.king_distance(to))
}

pub fn intent(sketch: &Sketch, goal: Option<Position>) -> Intent {
    let me = sketch.mover().at;
    match nearest_officer(sketch, me) {
        Some(&Piece {
            figure: Figure::Officer(id),
            at,
            ..
        }) if at.king_distance(me) <= 2 => Intent::Fleeing(id),
        _ => goal.map_or(Intent::Wandering, Intent::Fetching),
    }
}
