//! A trap ends the mission.

use bevy::prelude::*;

use super::{CurrentCommand, MissionProgress};
use crate::rover::Outcome;
use crate::rover::components::Trap;

/// Wrecks a rover that has driven onto a trap.
pub fn spring(
    current: Res<CurrentCommand>,
    mut progress: ResMut<MissionProgress>,
    traps: Query<(), With<Trap>>,
) {
    if current
        .entered
        .is_some_and(|(thing, _)| traps.contains(thing))
    {
        progress.outcome = Some(Outcome::Trapped);
    }
}
