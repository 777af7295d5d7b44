//! The robbers who look ahead, plan chains, share out the city and keep the rich bags safe.

use super::sketch::Sketch;
use super::{Situation, hunter, lookahead, wary};
use crate::chase::Side;
use crate::game::Roll;
use crate::grid::{Direction, Position};

pub fn choose(situation: &Situation<'_>) -> Direction {
    lookahead::choose(situation, hunter::choose, scheme)
}

/// Wary, with a taste for extra moves, and more caution the more there is to lose.
fn scheme(sketch: &Sketch, roll: Roll) -> Direction {
    let goal = own_share(sketch);
    let caution = (12 * u64::from(sketch.mover().worth) / u64::from(sketch.haul.max(1))) as i32;
    sketch.best_move(roll, |to| {
        let is_close = wary::nearest_officer(sketch, to)
            .is_some_and(|officer| officer.at.king_distance(to) <= 2);
        wary::appeal(sketch, to, goal) + 6 * i32::from(sketch.chains_at(to))
            - caution * i32::from(is_close)
    })
}

/// The best loot, counting what lies beside a friend as further away.
pub fn own_share(sketch: &Sketch) -> Option<Position> {
    let me = sketch.mover().figure;
    let friends = sketch
        .side(Side::Robbers)
        .filter(|friend| friend.figure != me);
    wary::best_loot(sketch, |at| {
        2 * u16::from(
            friends
                .clone()
                .any(|friend| friend.at.king_distance(at) <= 1),
        )
    })
}
