//! The police who look ahead, prefer full bags and split up.

use super::sketch::{Piece, Sketch};
use super::{Situation, hunter, lookahead, wary};
use crate::chase::Side;
use crate::game::Roll;
use crate::grid::Direction;

pub fn choose(situation: &Situation<'_>) -> Direction {
    lookahead::choose(situation, stalk, wary::choose)
}

fn stalk(sketch: &Sketch, roll: Roll) -> Direction {
    hunter::close_on(sketch, quarry(sketch), roll)
}

/// The robber most worth chasing: near, rich, and not nearer still to a colleague.
pub fn quarry(sketch: &Sketch) -> Option<&Piece> {
    let me = sketch.mover();
    sketch.side(Side::Robbers).min_by_key(|robber| {
        let steps = robber.at.king_distance(me.at);
        let is_taken = sketch
            .side(Side::Police)
            .any(|other| other.at.king_distance(robber.at) < steps);
        let share_of_haul = 100 * i64::from(robber.worth) / i64::from(sketch.haul.max(1));
        let effort = if steps <= 1 {
            0
        } else {
            200 + 100 * i64::from(steps) + 400 * i64::from(is_taken)
        };
        effort - 2 * share_of_haul
    })
}
