//! A relay mast maps its surroundings when the rover reaches it.

use bevy::prelude::*;

use super::CurrentCommand;
use super::sensor::Survey;
use crate::rover::RoverEvent;
use crate::rover::components::RelayMast;

/// How many rows and columns a mast sees each way.
pub const MAST_RANGE: u16 = 3;

/// Maps the cells round a mast that the rover has driven onto.
pub fn relay(
    mut current: ResMut<CurrentCommand>,
    mut survey: Survey,
    masts: Query<(), With<RelayMast>>,
) {
    let Some((_, at)) = current.entered.filter(|&(thing, _)| masts.contains(thing)) else {
        return;
    };
    let before = current.events.len();
    for near in survey.size().around(at, MAST_RANGE) {
        survey.look(near, &mut current.events);
    }
    if current.events.len() > before {
        current.events.insert(before, RoverEvent::Relayed { at });
    }
}
