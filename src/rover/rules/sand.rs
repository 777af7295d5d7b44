//! Soft sand costs extra, in points and in charge.

use bevy::prelude::*;

use super::Step;
use crate::rover::components::Sand;
use crate::rover::{RoverEvent, Tally};

/// What driving into sand costs on top of the command.
pub const SAND_TOLL: u32 = 2;

/// Takes the toll for driving into sand.
pub fn bog_down(
    mut step: ResMut<Step>,
    mut tally: Query<&mut Tally>,
    sand: Query<(), With<Sand>>,
) -> Result {
    let Some((_, at)) = step.entered.filter(|&(thing, _)| sand.contains(thing)) else {
        return Ok(());
    };
    tally.single_mut()?.sand += u64::from(SAND_TOLL);
    step.drain += SAND_TOLL;
    step.events.push(RoverEvent::Bogged { at });
    Ok(())
}
