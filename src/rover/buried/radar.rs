//! What the radar has read.

use std::sync::Arc;

use bevy::reflect::Reflect;
use serde::Serialize;

use crate::grid::{Grid, Position};
use crate::rover::Tile;

/// How many of a cell's eight neighbours hold a trap.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct RadarReading {
    pub at: Position,
    pub traps: u8,
}

#[derive(Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(opaque)]
pub(crate) struct RadarMap {
    /// Mars as it was seen from orbit, where a trap looks like ground.
    pub(super) from_orbit: Arc<Grid<Tile>>,
    counts: Grid<Option<u8>>,
    readings: Vec<RadarReading>,
}

impl RadarMap {
    /// A map on which nothing has been read. It keeps no trace of where the traps are.
    pub fn of(tiles: &Grid<Tile>) -> Self {
        let buried = |at| match tiles[at] {
            Tile::Trap => Tile::Ground,
            tile => tile,
        };
        Self {
            from_orbit: Arc::new(Grid::from_fn(tiles.size(), buried)),
            counts: Grid::filled(tiles.size(), None),
            readings: Vec::new(),
        }
    }

    pub fn seen_from_orbit(&self) -> &Grid<Tile> {
        &self.from_orbit
    }

    /// The number on a cell, if it has been read.
    pub fn count_at(&self, at: Position) -> Option<u8> {
        self.counts[at]
    }

    /// Oldest first.
    pub fn readings(&self) -> &[RadarReading] {
        &self.readings
    }

    /// Whether a cell could hide a trap, for all that can be told without any reasoning.
    pub fn is_in_doubt(&self, at: Position) -> bool {
        self.from_orbit[at] == Tile::Ground && self.counts[at].is_none()
    }

    /// For the generator, which has put a hill in the place of a trap. A hill is never read.
    pub(super) fn add_hill(&mut self, at: Position) {
        Arc::make_mut(&mut self.from_orbit)[at] = Tile::Hill;
    }

    /// Reads a cell. One that reads 0 has its neighbours read too, hills apart, and so on.
    pub fn read(&mut self, first: Position, is_trap: impl Fn(Position) -> bool) {
        let size = self.counts.size();
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            if self.counts[at].is_some() || self.from_orbit[at] == Tile::Hill {
                continue;
            }
            let traps = size.around(at, 1).filter(|&near| is_trap(near)).count() as u8;
            self.counts[at] = Some(traps);
            self.readings.push(RadarReading { at, traps });
            if traps == 0 {
                waiting.extend(size.around(at, 1));
            }
        }
    }
}
