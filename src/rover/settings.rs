//! The numbers that shape a Mars, and the one check of them.

use super::Terrain;
use crate::grid::{Size, SizeError};

/// A recipe for Mars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarsSettings {
    /// The height of the map.
    pub rows: u32,
    /// The width of the map.
    pub cols: u32,
    /// The gold to be found.
    pub gold: u32,
    /// The landscape.
    pub terrain: Terrain,
    /// Whether the rover runs on a battery, with charging pads on the map.
    pub battery: bool,
    /// Whether there is soft sand.
    pub sand: bool,
    /// Whether there are relay masts.
    pub masts: bool,
}

/// Why a Mars cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MarsError {
    /// A side is empty or too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// There is nothing to find.
    #[error("gold must be at least 1")]
    NoGold,
    /// This much gold does not fit on a map of this size.
    #[error("{0} gold does not fit: a {1} map has room for {room} beside the landing cell", room = .1.area() - 1)]
    TooMuchGold(u32, Size),
}

impl Default for MarsSettings {
    fn default() -> Self {
        Self {
            rows: 9,
            cols: 15,
            gold: 8,
            terrain: Terrain::Any,
            battery: false,
            sand: false,
            masts: false,
        }
    }
}

impl MarsSettings {
    /// The size of the map, if these settings can be met.
    pub(crate) fn check(&self) -> Result<Size, MarsError> {
        let size = Size::new(self.rows, self.cols)?;
        match self.gold {
            0 => Err(MarsError::NoGold),
            gold if gold as usize >= size.area() => Err(MarsError::TooMuchGold(gold, size)),
            _ => Ok(size),
        }
    }
}
