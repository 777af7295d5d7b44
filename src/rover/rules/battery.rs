//! Every command drains the battery, a pad fills it, and a flat one ends the mission.

use bevy::prelude::*;

use super::{Progress, Step, Surface};
use crate::grid::Position;
use crate::rover::components::ChargingPad;
use crate::rover::{Battery, Outcome, RoverEvent};

/// Skipped when the rover has no battery, since its `Single` then matches nothing.
pub fn drain_and_charge(
    rover: Single<(&Position, &mut Battery)>,
    mut step: ResMut<Step>,
    mut progress: ResMut<Progress>,
    surface: Res<Surface>,
    pads: Query<(), With<ChargingPad>>,
) {
    let (&at, mut battery) = rover.into_inner();
    battery.charge = battery.charge.saturating_sub(step.drain);
    if surface[at].is_some_and(|thing| pads.contains(thing)) {
        battery.charge = battery.capacity;
        if step.entered.is_some() {
            step.events.push(RoverEvent::Recharged { at });
        }
    } else if battery.charge == 0 {
        progress.outcome.get_or_insert(Outcome::Stranded);
    }
}
