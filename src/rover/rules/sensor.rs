//! The sensor reads the three cells in front into the mapper.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{CurrentCommand, Surface};
use crate::grid::{Heading, Position, Size};
use crate::rover::components::{Appearance, Sensor};
use crate::rover::{Mapper, Pose, RoverEvent, Tile};

/// The one way by which the true map gets into the mapper.
#[derive(SystemParam)]
pub struct Survey<'w, 's> {
    surface: Res<'w, Surface>,
    mapper: ResMut<'w, Mapper>,
    things: Query<'w, 's, &'static Appearance>,
}

impl Survey<'_, '_> {
    pub fn size(&self) -> Size {
        self.surface.size()
    }

    pub fn look(&mut self, at: Position, events: &mut Vec<RoverEvent>) -> Tile {
        let tile = self.surface[at]
            .and_then(|thing| self.things.get(thing).ok())
            .map_or(Tile::Ground, |thing| thing.0);
        if self.mapper.record(at, tile) {
            events.push(RoverEvent::Sighted { at, tile });
        }
        tile
    }
}

/// Reads the three cells in front of the rover, and maps those that are new.
pub fn sense(
    mut current: ResMut<CurrentCommand>,
    mut survey: Survey,
    mut rover: Query<(&Position, &Heading, &mut Sensor)>,
) -> Result {
    let (&at, &heading, mut sensor) = rover.single_mut()?;
    sensor.0 = Pose { at, heading }
        .sensed(survey.size())
        .map(|cell| Some(survey.look(cell?, &mut current.events)));
    Ok(())
}
