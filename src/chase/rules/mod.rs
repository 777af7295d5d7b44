//! The rules of the chase: one chain of systems that makes one move.

mod arrest;
mod ending;
mod movement;
mod pick_up;
mod spill;

use bevy::prelude::*;

use super::city::City;
use super::turn::CurrentMove;
use super::{ChaseSettings, Loot};
use crate::game::rules_schedule;

pub(super) use ending::sudden_ending;
pub(crate) use pick_up::MOST_MOVES_IN_A_TURN;
pub(super) use pick_up::{earns_extra_move, has_room};
pub(super) use spill::spill_count;

/// The settings that this chase is played by.
#[derive(Resource, Deref)]
pub(super) struct Rules(pub ChaseSettings);

/// The systems that make one move, in their order.
pub(super) fn one_move<L: Loot>() -> Schedule {
    let mut schedule = rules_schedule();
    schedule.add_systems(
        (
            movement::walk,
            (arrest::arrest::<L>, spill::greet_and_spill::<L>)
                .chain()
                .run_if(has_company),
            (pick_up::pick_up::<L>, pick_up::confiscate)
                .chain()
                .run_if(found_loot),
            ending::end_move,
        )
            .chain(),
    );
    schedule
}

/// Whether someone else stands on the mover's new cell.
fn has_company(current: Res<CurrentMove>, city: Res<City>) -> bool {
    city.figures_at(current.to).len() > 1
}

/// Whether loot lies under the mover. An arrested mover has left the cell, and finds nothing.
fn found_loot(current: Res<CurrentMove>, city: Res<City>) -> bool {
    city.loot_at(current.to).is_some() && city.figures_at(current.to).contains(&current.figure)
}
