//! The hard robbers.
//!
//! They play each move on against police who chase, patrol or sweep the street.

use super::habits::{self, Habit};
use super::lookahead::Lookahead;
use super::sketch::Sketch;
use crate::chase::Goal;
use crate::game::Roll;
use crate::grid::Direction;

const OWN_HABITS: &[Habit] = &[habits::grab, habits::sneak];

/// Police who sweep the street are a danger only where the robbers need the bribe.
const FOR_THE_BRIBE: Lookahead = Lookahead {
    own_habits: OWN_HABITS,
    other_habits: &[habits::chase, habits::patrol, habits::sweep],
    horizon: 5,
    effort: 5000,
    head_start: 20.0,
};

const FOR_BRIBE_OR_ESCAPE: Lookahead = Lookahead {
    own_habits: OWN_HABITS,
    other_habits: &[habits::chase, habits::patrol],
    horizon: 8,
    effort: 3500,
    head_start: 100.0,
};

pub fn choose(sketch: &Sketch, roll: Roll) -> Direction {
    let lookahead = match sketch.rules.goal() {
        Goal::Bribe => FOR_THE_BRIBE,
        Goal::BribeOrEscape => FOR_BRIBE_OR_ESCAPE,
    };
    lookahead.choose(sketch, roll, |_, _| true)
}
