//! The address of a cell.

use std::fmt;

use bevy::prelude::{Component, Reflect};
use serde::Serialize;

/// A cell: its row and its column.
///
/// Both are counted from 0 at the top left.
#[derive(
    Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
#[serde(into = "[u16; 2]")]
pub struct Position {
    /// Counted downwards.
    pub row: u16,
    /// Counted to the right.
    pub col: u16,
}

impl Position {
    /// Reads `row,col`, as files write a cell.
    pub(crate) fn from_pair(text: &str) -> Option<Self> {
        let (row, col) = text.split_once(',')?;
        Some(Self::new(row.parse().ok()?, col.parse().ok()?))
    }

    /// The cell at `(row, col)`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The number of moves to `other` when diagonals are allowed.
    pub fn king_distance(self, other: Self) -> u16 {
        self.row
            .abs_diff(other.row)
            .max(self.col.abs_diff(other.col))
    }

    /// The number of moves to `other` along rows and columns.
    pub(crate) fn taxi_distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    pub(crate) fn squared_distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)).pow(2)
            + u32::from(self.col.abs_diff(other.col)).pow(2)
    }
}

impl From<Position> for [u16; 2] {
    fn from(at: Position) -> Self {
        [at.row, at.col]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
