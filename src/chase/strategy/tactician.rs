//! The hard police.
//!
//! It plays each move on against robbers who grab, sneak or only run. Where every robber must be
//! caught, it weighs only the moves that lose no time, so running away gains nothing against it.

use super::habits::{self, Habit};
use super::lookahead::Lookahead;
use super::sketch::Sketch;
use crate::chase::Goal;
use crate::game::Roll;
use crate::grid::Direction;

pub fn choose(sketch: &Sketch, roll: Roll) -> Direction {
    match sketch.rules.goal() {
        Goal::Bribe => stop_the_bribe(sketch, roll),
        Goal::BribeOrEscape => catch_them_all(sketch, roll),
    }
}

/// Time is on the police's side, so clearing the street may do as well as an arrest.
fn stop_the_bribe(sketch: &Sketch, roll: Roll) -> Direction {
    let lookahead = Lookahead {
        own_habits: &[habits::chase, habits::sweep],
        other_habits: &[habits::grab, habits::sneak],
        horizon: 6,
        effort: 10_000,
        head_start: 20.0,
    };
    lookahead.choose(sketch, roll, |_, _| true)
}

/// Time is short, so only the moves that lose none of it are weighed. Given a free choice, an
/// officer lies in wait for a blunder that it imagines, and robbers who simply run get away.
fn catch_them_all(sketch: &Sketch, roll: Roll) -> Direction {
    /// In hundredths of a move.
    const SLACK: i32 = 60;
    let other_habits: &[Habit] = if is_haul_growing_fast(sketch) {
        &[habits::grab, habits::run]
    } else {
        &[habits::run]
    };
    let lookahead = Lookahead {
        own_habits: &[habits::chase],
        other_habits,
        horizon: 30,
        effort: 6000,
        head_start: 100.0,
    };
    let cost = |from| {
        let robbers = sketch.robbers().iter();
        let costs = robbers.map(|robber| habits::pursuit_cost(sketch, robber, from));
        costs.min().unwrap_or(0)
    };
    lookahead.choose(sketch, roll, |to, usual| cost(to) <= cost(usual) + SLACK)
}

/// Whether the robbers, going on as they have, would have the bribe with a third of the time left.
fn is_haul_growing_fast(sketch: &Sketch) -> bool {
    let rules = &sketch.rules;
    let turns_begun = rules.turns - sketch.state.turns_left + 1;
    let share_of_bribe = sketch.state.haul.0 as f32 / rules.bribe.0 as f32;
    let share_of_time = turns_begun as f32 / rules.turns as f32;
    share_of_bribe >= 1.5 * share_of_time
}
