//! The rules of the rover: one chain of systems that runs one command.
//!
//! `Mission` writes the command into the `CurrentCommand` resource, and then runs the chain once.
//! The rover turns or drives; whatever it has driven onto has its effect; and last its instruments
//! write what they find into the `Mapper`. The mapper is all that the player is shown, so those
//! few systems are the only way by which the true map becomes known.
//!
//! The challenges need no switches here. A rover with no `Battery`, `Detector` or `Radar` does not
//! match the query of that system, which then has nothing to do.

mod battery;
mod detector;
mod drive;
mod gold;
mod mast;
mod radar;
mod sand;
mod sensor;
mod trap;

use bevy::prelude::*;

use super::{Command, Outcome, RoverEvent};
use crate::game::{Chain, condition, rule};
use crate::grid::{Grid, Position};

pub(super) use battery::{battery_after, charge_from};
pub(super) use detector::detect;
pub(super) use drive::COMMAND_COST;
pub(crate) use mast::MAST_RANGE;
pub(super) use radar::read_radar;
pub(crate) use sand::SAND_TOLL;
pub(super) use sensor::sense;

/// The index from cells to the things on them. Plain ground has none.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Surface(pub Grid<Option<Entity>>);

/// How much gold is left, and how the mission ended.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MissionProgress {
    pub gold_left: u32,
    pub outcome: Option<Outcome>,
}

/// The command being run. Each rule reads it, and adds what it did.
#[derive(Resource)]
pub(super) struct CurrentCommand {
    pub command: Command,
    pub opens_sequence: bool,
    /// The thing that the rover has just driven onto, and its cell.
    pub entered: Option<(Entity, Position)>,
    /// What the command takes from a battery.
    pub drain: u32,
    pub events: Vec<RoverEvent>,
}

impl Default for CurrentCommand {
    fn default() -> Self {
        Self {
            command: Command::Move,
            opens_sequence: false,
            entered: None,
            drain: 0,
            events: Vec::new(),
        }
    }
}

/// The systems that run one command, in their order.
pub(super) fn one_command() -> Chain {
    Chain::default()
        .then(rule!(drive::drive))
        .then_if(
            condition!(entered_something),
            [
                rule!(gold::collect),
                rule!(trap::spring),
                rule!(sand::bog_down),
                rule!(mast::relay),
            ],
        )
        .then(rule!(battery::drain_and_charge))
        .then(rule!(sensor::sense))
        .then(rule!(detector::detect))
        .then(rule!(radar::read_radar))
        .then(rule!(announce_end))
}

/// Whether the rover has just driven onto something other than plain ground.
fn entered_something(current: Res<CurrentCommand>) -> bool {
    current.entered.is_some()
}

/// Says how the mission ended, if this command has ended it.
fn announce_end(progress: Res<MissionProgress>, mut current: ResMut<CurrentCommand>) {
    current
        .events
        .extend(progress.outcome.map(RoverEvent::Ended));
}
