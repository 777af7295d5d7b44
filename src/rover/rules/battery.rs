//! Every command drains the battery, a pad fills it, and a flat one ends the mission.

use bevy::prelude::*;

use super::{CurrentCommand, MissionProgress, Surface};
use crate::grid::Position;
use crate::rover::components::{Appearance, ChargingPad};
use crate::rover::{Battery, Outcome, RoverEvent, Tile};

/// The charge that a command gives back if it ends on this tile.
pub fn charge_from(tile: Tile) -> u32 {
    match tile {
        Tile::Pad => u32::MAX,
        Tile::Ground | Tile::Hill | Tile::Trap | Tile::Gold | Tile::Sand | Tile::Mast => 0,
    }
}

/// The battery after a command that takes `drain` from it and ends on `tile`.
pub fn battery_after(battery: Battery, drain: u32, tile: Tile) -> Battery {
    let drained = battery.charge.saturating_sub(drain);
    let charge = drained
        .saturating_add(charge_from(tile))
        .min(battery.capacity);
    Battery { charge, ..battery }
}

/// Drains and charges the rover's battery, if it has one, and strands it when that is flat.
///
/// Bevy skips this system when the rover has no battery, because `Single` then matches nothing.
pub fn drain_and_charge(
    rover: Single<(&Position, &mut Battery)>,
    mut current: ResMut<CurrentCommand>,
    mut progress: ResMut<MissionProgress>,
    surface: Res<Surface>,
    things: Query<&Appearance>,
    pads: Query<(), With<ChargingPad>>,
) {
    let (&at, mut battery) = rover.into_inner();
    let underfoot = surface[at].and_then(|thing| things.get(thing).ok());
    let tile = underfoot.map_or(Tile::Ground, |appearance| appearance.0);
    *battery = battery_after(*battery, current.drain, tile);
    if current
        .entered
        .is_some_and(|(thing, _)| pads.contains(thing))
    {
        current.events.push(RoverEvent::Recharged { at });
    }
    if battery.charge == 0 {
        progress.outcome.get_or_insert(Outcome::Stranded);
    }
}
