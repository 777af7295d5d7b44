//! Lasting names for entities.

use bevy::prelude::*;

use crate::chase::{Figure, Jewel, Loose, Loot, OfficerId, RobberId};
use crate::grid::Position;
use crate::rover::Rover;

/// Something that can be inspected.
///
/// An `Entity` would not do: going back in time spawns everything anew, and a jewel is another
/// entity each time that it is spilled.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Figure(Figure),
    Rover,
    /// The jewel that first lay on this cell, wherever it is now.
    Jewel(Position),
    /// A cell, and whatever is fixed to it.
    Cell(Position),
}

impl Target {
    /// What an entity of either game stands for. `None` if it holds a resource.
    pub fn of(entity: EntityRef) -> Option<Self> {
        if let Some(jewel) = entity.get::<Loose<Jewel>>() {
            Some(Self::Jewel(jewel.origin()))
        } else if let Some(&robber) = entity.get::<RobberId>() {
            Some(Self::Figure(robber.into()))
        } else if let Some(&officer) = entity.get::<OfficerId>() {
            Some(Self::Figure(officer.into()))
        } else if entity.contains::<Rover>() {
            Some(Self::Rover)
        } else {
            entity.get().copied().map(Self::Cell)
        }
    }
}
