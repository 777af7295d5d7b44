//! Soft sand costs extra, in points and in charge.

use bevy::prelude::*;

use super::CurrentCommand;
use crate::rover::components::Sand;
use crate::rover::{RoverEvent, Tally};

/// What driving into sand costs on top of the command.
pub const SAND_TOLL: u32 = 2;

/// Takes the toll for driving into sand.
pub fn bog_down(
    mut current: ResMut<CurrentCommand>,
    mut tally: Query<&mut Tally>,
    sand: Query<(), With<Sand>>,
) -> Result {
    let Some((_, at)) = current.entered.filter(|&(thing, _)| sand.contains(thing)) else {
        return Ok(());
    };
    tally.single_mut()?.sand += u64::from(SAND_TOLL);
    current.drain += SAND_TOLL;
    current.events.push(RoverEvent::Bogged { at });
    Ok(())
}
