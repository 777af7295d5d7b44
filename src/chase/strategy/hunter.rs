//! The police who close on the nearest robber.

use super::sketch::{Sketch, SketchedFigure};
use crate::chase::district::Cell;
use crate::game::Roll;
use crate::grid::Direction;

/// More than the square of any straight distance in a district, so that moves count first.
pub const ONE_MOVE: i32 = 2048;

pub fn choose(sketch: &Sketch, roll: Roll) -> (Direction, Cell) {
    let quarry = nearest_robber(sketch).unwrap_or(sketch.mover()).at;
    let from_quarry = sketch.district.distances_from(quarry);
    // Lining up by straight distance, not only by moves, is what drives a robber into a corner.
    sketch.best_move(roll, |to| {
        let straight = sketch.district.squared_distance(to, quarry) as i32;
        -ONE_MOVE * i32::from(from_quarry.to(to)) - straight
    })
}

pub fn nearest_robber(sketch: &Sketch) -> Option<&SketchedFigure> {
    let me = sketch.mover().at;
    let from_me = sketch.district.distances_from(me);
    sketch.robbers().iter().min_by_key(|robber| {
        let straight = sketch.district.squared_distance(robber.at, me);
        (from_me.to(robber.at), straight)
    })
}
