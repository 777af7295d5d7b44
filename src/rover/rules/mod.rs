//! The rules of the rover: one chain of systems that runs one command.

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
use crate::game::rules_schedule;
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

/// How the mission stands.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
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
pub(super) fn one_command() -> Schedule {
    let mut schedule = rules_schedule();
    schedule.add_systems(
        (
            drive::drive,
            (gold::collect, trap::spring, sand::bog_down, mast::relay)
                .chain()
                .run_if(entered_something),
            battery::drain_and_charge,
            sensor::sense,
            detector::detect,
            radar::read_radar,
            announce_end,
        )
            .chain(),
    );
    schedule
}

/// Whether the rover has just driven onto something other than plain ground.
fn entered_something(current: Res<CurrentCommand>) -> bool {
    current.entered.is_some()
}

/// Adds the outcome to the events, last of all.
fn announce_end(progress: Res<MissionProgress>, mut current: ResMut<CurrentCommand>) {
    current
        .events
        .extend(progress.outcome.map(RoverEvent::Ended));
}
