//! What the rover and the things on Mars are made of.
//!
//! The rover is one entity, and each piece of equipment is a component on it: a mission with a
//! battery differs from one without only in that the rover has a `Battery`. Every hill, trap and
//! piece of gold is an entity too, with a `Position` and a marker that the systems in `rules/` look
//! for. Plain ground is no entity at all.
//!
//! The first paragraph of each component's doc comment is what the inspector says of it.

use bevy::prelude::*;
use serde::Serialize;

use super::{Tally, Tile};
use crate::game::Kind;
use crate::grid::{Heading, Position};

/// The components that the inspector shows, each with the file that has its doc comment.
pub(super) const KINDS: &[Kind] = &[
    Kind::of::<Position>(include_str!("../grid/position.rs")),
    Kind::of::<Heading>(include_str!("../grid/heading.rs")),
    Kind::of::<Sensor>(THIS_FILE),
    Kind::of::<Tally>(include_str!("score.rs")),
    Kind::of::<Battery>(THIS_FILE),
    Kind::of::<Detector>(THIS_FILE),
    Kind::of::<Radar>(THIS_FILE),
    Kind::of::<Rover>(THIS_FILE),
    Kind::of::<Hill>(THIS_FILE),
    Kind::of::<Trap>(THIS_FILE),
    Kind::of::<Gold>(THIS_FILE),
    Kind::of::<Sand>(THIS_FILE),
    Kind::of::<ChargingPad>(THIS_FILE),
    Kind::of::<RelayMast>(THIS_FILE),
    Kind::of::<Appearance>(THIS_FILE),
];
const THIS_FILE: &str = include_str!("components.rs");

/// Takes the commands.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Rover;

/// What it sees just in front: to the left, straight ahead and to the right.
///
/// `None` is beyond the edge.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sensor(pub [Option<Tile>; 3]);

/// Each command takes from its charge, and a flat one ends the mission.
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

/// How it looks to the sensor.
///
/// What it does is up to its marker, below. A buried trap has none, and so is taken for ground.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
pub(crate) struct Appearance(pub Tile);

/// Blocks the way. A move into it is charged, and goes nowhere.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Hill;

/// Wrecks the rover that drives onto it.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Trap;

/// Is collected when the rover drives onto it. The last piece wins the mission.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Gold;

/// Costs extra to drive into, in points and in charge.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Sand;

/// Fills the battery whenever a command ends on it.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct ChargingPad;

/// Maps the cells round it when the rover drives onto it.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct RelayMast;

impl Tile {
    /// Gives an entity the components of this tile.
    pub(super) fn add_to(self, thing: &mut EntityWorldMut) {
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
