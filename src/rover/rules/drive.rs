//! The rover turns or moves, and the command is charged.

use bevy::prelude::*;

use super::{CurrentCommand, Surface};
use crate::grid::{Heading, Position};
use crate::rover::components::{Hill, Rover};
use crate::rover::{Command, Mapper, RoverEvent, Tally};

/// What every command costs, in points and in charge.
pub const COMMAND_COST: u32 = 1;

/// Turns the rover, or moves it unless a hill or the edge is in the way.
pub fn drive(
    mut current: ResMut<CurrentCommand>,
    mut mapper: ResMut<Mapper>,
    surface: Res<Surface>,
    mut rover: Query<(&mut Position, &mut Heading, &mut Tally), With<Rover>>,
    hills: Query<(), With<Hill>>,
) -> Result {
    let (mut at, mut heading, mut tally) = rover.single_mut()?;
    tally.sequences += u64::from(current.opens_sequence);
    tally.commands += 1;
    current.drain = COMMAND_COST;
    current.entered = None;

    let facing = *heading;
    let mut turn = |to: Heading| RoverEvent::Turned {
        from: std::mem::replace(&mut *heading, to),
        to,
    };
    let event = match current.command {
        Command::Left => turn(facing.left()),
        Command::Right => turn(facing.right()),
        Command::Move => match surface.size().step(*at, facing.offset()) {
            Some(to) if !surface[to].is_some_and(|thing| hills.contains(thing)) => {
                let from = std::mem::replace(&mut *at, to);
                mapper.lay_track(from, to, facing);
                current.entered = surface[to].map(|thing| (thing, to));
                RoverEvent::Moved { from, to }
            }
            hill => RoverEvent::Blocked { hill },
        },
    };
    current.events.push(event);
    Ok(())
}
