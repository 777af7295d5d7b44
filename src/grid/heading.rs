//! The four ways that the rover can face.

use bevy::prelude::{Component, Reflect};
use serde::Serialize;
use strum::Display;

/// The way that the rover faces.
///
/// The headings are numbered clockwise from north.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    /// Towards row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Towards column 0.
    West,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    pub(crate) const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) const fn reversed(self) -> Self {
        self.right().right()
    }

    /// The change of row and of column.
    pub(crate) const fn offset(self) -> (i16, i16) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub(crate) const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}
