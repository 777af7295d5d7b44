//! The rules of the chase: one chain of systems that makes one move.
//!
//! A move is one figure's step to a neighbouring cell. `Chase` writes who moves, and where to, into
//! the `CurrentMove` resource, and then runs the chain once. Each system is one rule, in a file of
//! its own: it reads `CurrentMove`, changes some components, and adds an event that says what it
//! did. No rule knows whether a person, an AI or a replay chose the step, or whether anyone is
//! watching.
//!
//! Most steps are onto an empty street, so two run conditions skip the rules that would have
//! nothing to do. Pause the window to see this chain under the board, with what each system did.
//! A system that you add to it shows there too, and its doc comment is its description.

mod arrest;
mod ending;
mod movement;
mod pick_up;
mod spill;

use bevy::prelude::*;

use super::city::City;
use super::turn::CurrentMove;
use super::{ChaseSettings, Loot};
use crate::game::{Chain, condition, rule};

pub(super) use ending::sudden_ending;
pub(crate) use pick_up::MOST_MOVES_IN_A_TURN;
pub(super) use pick_up::{earns_extra_move, has_room};
pub(super) use spill::spill_count;

/// The settings that this chase is played by.
#[derive(Resource, Deref)]
pub(super) struct Rules(pub ChaseSettings);

/// The systems that make one move, in their order.
pub(super) fn one_move<L: Loot>() -> Chain {
    Chain::default()
        .then(rule!(movement::walk))
        .then_if(
            condition!(has_company),
            [rule!(arrest::arrest<L>), rule!(spill::greet_and_spill<L>)],
        )
        .then_if(
            condition!(found_loot),
            [rule!(pick_up::pick_up<L>), rule!(pick_up::confiscate<L>)],
        )
        .then(rule!(ending::end_move))
}

/// Whether someone else stands on the mover's new cell.
fn has_company(current: Res<CurrentMove>, city: Res<City>) -> bool {
    city.figures_at(current.to).len() > 1
}

/// Whether a jewel lies under the mover.
///
/// An arrested mover has left the cell, and finds nothing.
fn found_loot(current: Res<CurrentMove>, city: Res<City>) -> bool {
    city.loot_at(current.to).is_some() && city.figures_at(current.to).contains(&current.figure)
}
