//! The radar counts the buried traps round the cell that the rover is on.

use bevy::prelude::*;

use super::Surface;
use crate::grid::Position;
use crate::rover::{Mapper, Radar, Trap};

/// Counts the buried traps round the rover, if it has a radar and is not wrecked.
pub fn read_radar(
    rovers: Query<&Position, With<Radar>>,
    traps: Query<(), With<Trap>>,
    surface: Res<Surface>,
    mut mapper: ResMut<Mapper>,
) {
    let is_trap = |at: Position| surface[at].is_some_and(|thing| traps.contains(thing));
    if let Ok(&at) = rovers.single()
        && let Some(radar) = &mut mapper.radar
        && !is_trap(at)
    {
        radar.read(at, is_trap);
    }
}
