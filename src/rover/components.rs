//! What the rover and the things on Mars are made of.

use bevy::prelude::*;
use serde::Serialize;

use super::Tile;

#[derive(Component)]
pub(crate) struct Rover;

/// The last reading: ahead-left, ahead, ahead-right. `None` is beyond the edge.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sensor(pub [Option<Tile>; 3]);

/// Measured in commands.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Battery {
    pub charge: u32,
    pub capacity: u32,
}

/// Reads the distance to the nearest gold that has not been sighted.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Detector {
    /// Otherwise it reads once, at the end of each sequence.
    pub reads_every_command: bool,
}

/// How a thing looks to the sensor. What it does is up to its marker, below.
#[derive(Component, Clone, Copy)]
pub(crate) struct Appearance(pub Tile);

#[derive(Component)]
pub(crate) struct Hill;

#[derive(Component)]
pub(crate) struct Trap;

#[derive(Component)]
pub(crate) struct Gold;

#[derive(Component)]
pub(crate) struct Sand;

#[derive(Component)]
pub(crate) struct ChargingPad;

#[derive(Component)]
pub(crate) struct RelayMast;
