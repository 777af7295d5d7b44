//! A mission at rest, and the spawning of it into a world.

use std::sync::Arc;

use bevy::prelude::*;

use super::components::{Detector, Rover, Sensor};
use super::rules::{CurrentCommand, MissionProgress, Surface};
use super::{Battery, Mapper, Mars, Mode, Pose, Tally, Tile};
use super::{Radar, Trap};
use crate::grid::Grid;

/// Opaque outside `rover`, since it holds the true map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MissionState {
    pub(super) mars: Arc<Mars>,
    pub(super) mode: Mode,
    pub(super) mapper: Mapper,
    pub(super) pose: Pose,
    pub(super) tally: Tally,
    pub(super) battery: Option<Battery>,
    pub(super) progress: MissionProgress,
}

impl MissionState {
    /// The moment of touchdown, before the sensor's first reading.
    pub fn landing(mars: Arc<Mars>, mode: Mode) -> Self {
        Self {
            mode,
            mapper: Mapper::at_landing(&mars, mode),
            pose: mars.landing,
            tally: Tally::default(),
            battery: mars.battery.map(|capacity| Battery {
                charge: capacity,
                capacity,
            }),
            progress: MissionProgress {
                gold_left: mars.count(Tile::Gold) as u32,
                outcome: None,
            },
            mars,
        }
    }

    /// Replaces whatever Mars the world holds with this one, and returns the new rover.
    pub(super) fn spawn(&self, world: &mut World) -> Entity {
        if let Some(surface) = world.remove_resource::<Surface>() {
            surface
                .values()
                .iter()
                .flatten()
                .for_each(|&thing| _ = world.despawn(thing));
        }
        let surface = Grid::from_fn(self.mapper.size(), |at| {
            match self.mars.tiles[at] {
                Tile::Ground => None,
                // The mapper has ground where gold has been collected.
                Tile::Gold if self.mapper.tile(at) == Some(Tile::Ground) => None,
                Tile::Trap if self.mars.buried => Some(world.spawn((at, Trap)).id()),
                tile => {
                    let mut thing = world.spawn(at);
                    tile.add_to(&mut thing);
                    Some(thing.id())
                }
            }
        });
        world.insert_resource(Surface(surface));
        world.insert_resource(self.mapper.clone());
        world.insert_resource(self.progress);
        world.insert_resource(CurrentCommand::default());

        let mut rover = world.spawn((
            Rover,
            self.pose.at,
            self.pose.heading,
            self.tally,
            Sensor::default(),
        ));
        if let Some(battery) = self.battery {
            rover.insert(battery);
        }
        if self.mars.detector {
            let reads_every_command = self.mode == Mode::Drive;
            rover.insert(Detector {
                reads_every_command,
            });
        }
        if self.mars.buried {
            rover.insert(Radar);
        }
        rover.id()
    }
}
