//! The eight ways to move in the chase.

use serde::Serialize;
use strum::{Display, EnumString};

/// One of the eight neighbours of a cell, numbered 0 to 7 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, Serialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up and left.
    NW,
    /// Up.
    N,
    /// Up and right.
    NE,
    /// Left.
    W,
    /// Right.
    E,
    /// Down and left.
    SW,
    /// Down.
    S,
    /// Down and right.
    SE,
}

impl Direction {
    /// Every direction, in the order of its number.
    pub(crate) const ALL: [Self; 8] = [
        Self::NW,
        Self::N,
        Self::NE,
        Self::W,
        Self::E,
        Self::SW,
        Self::S,
        Self::SE,
    ];

    /// The change of row and of column.
    pub(crate) const fn offset(self) -> (i16, i16) {
        [
            (-1, -1),
            (-1, 0),
            (-1, 1),
            (0, -1),
            (0, 1),
            (1, -1),
            (1, 0),
            (1, 1),
        ][self as usize]
    }

    pub(crate) const fn in_words(self) -> &'static str {
        [
            "north-west",
            "north",
            "north-east",
            "west",
            "east",
            "south-west",
            "south",
            "south-east",
        ][self as usize]
    }
}
