//! The police who close on the nearest robber.

use super::Intent;
use super::sketch::{Piece, Sketch};
use crate::chase::{Figure, Side};
use crate::game::Roll;
use crate::grid::Direction;

pub fn choose(sketch: &Sketch, roll: Roll) -> Direction {
    close_on(sketch, nearest_robber(sketch), roll)
}

pub fn nearest_robber(sketch: &Sketch) -> Option<&Piece> {
    let me = sketch.mover().at;
    sketch
        .side(Side::Robbers)
        .min_by_key(|robber| (robber.at.king_distance(me), robber.at.squared_distance(me)))
}

/// Lining up by straight distance, not only by moves, is what drives a robber into a corner.
pub fn close_on(sketch: &Sketch, quarry: Option<&Piece>, roll: Roll) -> Direction {
    sketch.best_move(roll, |to| {
        quarry.map_or(0, |quarry| -(to.squared_distance(quarry.at) as i32))
    })
}

pub fn intent(quarry: Option<&Piece>) -> Intent {
    match quarry.map(|quarry| quarry.figure) {
        Some(Figure::Robber(id)) => Intent::Chasing(id),
        _ => Intent::Wandering,
    }
}
