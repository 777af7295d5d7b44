//! What the rover and the things on Mars are made of.

use bevy::prelude::*;
use serde::Serialize;

use super::Tile;

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Rover;

/// The last reading: ahead-left, ahead, ahead-right. `None` is beyond the edge.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sensor(pub [Option<Tile>; 3]);

/// Measured in commands.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Battery {
    pub charge: u32,
    pub capacity: u32,
}

/// Reads the distance to the nearest gold that has not been sighted.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Detector {
    /// Otherwise it reads once, at the end of each sequence.
    pub reads_every_command: bool,
}

/// Counts the buried traps round each cell that the rover enters.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Radar;

/// How a thing looks to the sensor. What it does is up to its marker, below.
///
/// A buried trap has none, and so is taken for ground.
#[derive(Component, Reflect, Clone, Copy)]
pub(crate) struct Appearance(pub Tile);

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Hill;

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Trap;

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Gold;

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Sand;

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct ChargingPad;

#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct RelayMast;

impl Tile {
    /// Gives an entity the components of this tile, in a mission's world or in the window's.
    pub(crate) fn add_to(self, thing: &mut EntityWorldMut) {
        let appearance = Appearance(self);
        match self {
            Self::Ground => thing,
            Self::Hill => thing.insert((appearance, Hill)),
            Self::Trap => thing.insert((appearance, Trap)),
            Self::Gold => thing.insert((appearance, Gold)),
            Self::Sand => thing.insert((appearance, Sand)),
            Self::Pad => thing.insert((appearance, ChargingPad)),
            Self::Mast => thing.insert((appearance, RelayMast)),
        };
    }
}
