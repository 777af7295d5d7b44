//! A trap ends the mission.

use bevy::prelude::*;

use super::{Progress, Step};
use crate::rover::Outcome;
use crate::rover::components::Trap;

/// Wrecks a rover that has driven onto a trap.
pub fn spring(step: Res<Step>, mut progress: ResMut<Progress>, traps: Query<(), With<Trap>>) {
    if step.entered.is_some_and(|(thing, _)| traps.contains(thing)) {
        progress.outcome = Some(Outcome::Trapped);
    }
}
