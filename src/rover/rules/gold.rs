//! Gold is collected, and the last of it wins the mission.

use bevy::prelude::*;

use super::{CurrentCommand, MissionProgress, Surface};
use crate::rover::components::Gold;
use crate::rover::{Mapper, Outcome, RoverEvent, Tally, Tile};

/// Collects the gold that the rover has driven onto.
pub fn collect(
    mut commands: Commands,
    mut current: ResMut<CurrentCommand>,
    mut surface: ResMut<Surface>,
    mut mapper: ResMut<Mapper>,
    mut progress: ResMut<MissionProgress>,
    mut tally: Query<&mut Tally>,
    gold: Query<(), With<Gold>>,
) -> Result {
    let Some((nugget, at)) = current.entered.filter(|&(thing, _)| gold.contains(thing)) else {
        return Ok(());
    };
    commands.entity(nugget).despawn();
    surface[at] = None;
    mapper.record(at, Tile::Ground);
    tally.single_mut()?.gold += 1;
    progress.gold_left -= 1;
    if progress.gold_left == 0 {
        progress.outcome = Some(Outcome::Won);
    }
    current.events.push(RoverEvent::Collected { at });
    Ok(())
}
