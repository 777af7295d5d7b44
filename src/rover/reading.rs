//! What the gold detector tells.

use bevy::reflect::Reflect;
use serde::Serialize;

use crate::grid::{Grid, Position, Size};

/// How far the nearest gold that had not been sighted was from a cell.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// Where the rover stood.
    pub at: Position,
    /// In steps along rows and columns, as if there were no hills.
    pub distance: u16,
}

impl Reading {
    /// Whether a cell that is still unseen is too near to hold gold.
    pub(crate) fn rules_out(self, at: Position) -> bool {
        self.at.taxi_distance(at) < self.distance
    }

    pub(crate) fn points_at(self, at: Position) -> bool {
        self.at.taxi_distance(at) == self.distance
    }

    /// The cells at exactly its distance. There was gold on one of them.
    pub(crate) fn ring(self, size: Size) -> impl Iterator<Item = Position> {
        let distance = self.distance as i16;
        let offsets = (-distance..=distance).flat_map(move |rows| {
            let cols = distance - rows.abs();
            [(rows, -cols), (rows, cols)]
                .into_iter()
                .take(if cols == 0 { 1 } else { 2 })
        });
        offsets.filter_map(move |offset| size.step(self.at, offset))
    }

    /// For each cell, whether any of the readings rules it out.
    ///
    /// Each reading's reach spreads from its cell and shrinks by one a step. Two sweeps carry it
    /// everywhere, so the work does not grow with the readings' number or their distances.
    pub(crate) fn ruled_out(readings: &[Self], size: Size) -> Grid<bool> {
        let mut reach = Grid::filled(size, 0_u16);
        for reading in readings {
            reach[reading.at] = reach[reading.at].max(reading.distance);
        }
        for index in (0..size.area()).chain((0..size.area()).rev()) {
            let at = size.position_of(index);
            let beside = size.neighbours(at).map(|near| reach[near]).max();
            reach[at] = reach[at].max(beside.unwrap_or(0).saturating_sub(1));
        }
        Grid::from_fn(size, |at| reach[at] > 0)
    }
}
