//! Looking ahead by playing each move out many times on a sketch.
//!
//! A full game tree is hopeless here: one turn of five figures has tens of thousands of lines.
//! Playing on by rules of thumb sees a cornering or a bribe that is twenty turns away.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Situation;
use super::sketch::Sketch;
use crate::chase::{Outcome, Side};
use crate::game::Roll;
use crate::grid::Direction;

/// Sketched moves to spend on one decision. Effort is counted, never timed.
const EFFORT: u32 = 16_000;
/// With more figures than this the effort is shared out, so a turn costs about the same.
const SMALL_CAST: u32 = 8;
/// The most turns to look ahead.
const HORIZON: u32 = 30;

/// A rule of thumb for the piece to move.
pub type Habit = fn(&Sketch, Roll) -> Direction;

pub fn choose(situation: &Situation<'_>, police: Habit, robbers: Habit) -> Direction {
    let start = Sketch::of(situation);
    let side = start.mover().figure.side();
    let cast = start.at_large + start.rules.police;
    let effort = EFFORT * SMALL_CAST / cast.max(SMALL_CAST);
    let horizon = if start.pieces.len() as u32 == cast {
        HORIZON
    } else {
        4
    };

    let mut totals: Vec<(Direction, i64)> =
        start.moves().map(|(direction, _)| (direction, 0)).collect();
    let mut dice = ChaCha8Rng::seed_from_u64(situation.dice.0.into());
    let mut spent = 0;
    while spent < effort.max(1) {
        // Every move meets the same luck, so that a difference between them is theirs.
        let luck = ChaCha8Rng::from_rng(&mut dice);
        for (direction, total) in &mut totals {
            let mut sketch = start.clone();
            let mut luck = luck.clone();
            sketch.play(*direction);
            // Setting a line up costs about as much as a few moves.
            spent += 4;
            while sketch.outcome().is_none()
                && sketch.mover().free
                && start.turns_left - sketch.turns_left < horizon
            {
                let habit = if sketch.mover().figure.side() == Side::Police {
                    police
                } else {
                    robbers
                };
                sketch.play(habit(&sketch, Roll(luck.next_u32())));
                spent += 1;
            }
            let prospects = robber_prospects(&start, &sketch);
            *total += if side == Side::Robbers {
                prospects
            } else {
                -prospects
            };
        }
    }
    let habit = if side == Side::Police {
        police
    } else {
        robbers
    }(&start, situation.dice);
    totals
        .into_iter()
        .max_by_key(|&(direction, total)| (total, direction == habit))
        .map_or(habit, |(direction, _)| direction)
}

/// How well a line has gone for the robbers: first who wins, then how soon and how richly.
fn robber_prospects(start: &Sketch, end: &Sketch) -> i64 {
    let turns = i64::from(start.turns_left - end.turns_left);
    let verdict = match end.outcome() {
        Some(Outcome::Bribed) => 1300 - 10 * turns,
        Some(Outcome::Escaped) => 1000,
        Some(_) => 15 * turns,
        None => 600,
    };
    let arrests = i64::from(start.at_large - end.at_large);
    let stake = start.rules.bribe.0.min(start.haul.saturating_add(1000));
    let gain = 200 * (i64::from(end.haul) - i64::from(start.haul)) / i64::from(stake);
    verdict - 100 * arrests + gain
}
