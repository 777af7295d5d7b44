//! The numbers that shape a chase, and the one check of them.

use super::Dollars;
use crate::grid::{Size, SizeError};

/// Sizes and counts. The default is the classic chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChaseSettings {
    /// The height of the city.
    pub rows: u32,
    /// The width of the city.
    pub cols: u32,
    /// Pieces of loot scattered at the start.
    pub jewels: u32,
    /// The number of officers.
    pub police: u32,
    /// The number of ordinary robbers.
    pub ordinary: u32,
    /// The number of greedy robbers.
    pub greedy: u32,
    /// The most pieces that a bag holds.
    pub bag: u32,
    /// The turn after which the robbers escape.
    pub turns: u32,
    /// The haul that wins the chase for the robbers at once.
    pub bribe: Dollars,
    /// Whether a greedy robber's dice keep to the directions that have loot in them.
    pub seek: bool,
}

/// Why a chase cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// A side is empty or too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The city is a single cell.
    #[error("a 1 × 1 city is too small to move in")]
    NoRoomToMove,
    /// There is nobody to chase.
    #[error("there must be at least one robber, ordinary or greedy")]
    NoRobber,
    /// The named setting is zero.
    #[error("{0} must be at least 1")]
    Zero(&'static str),
    /// This many jewels and figures do not fit in a city of this size.
    #[error("{0} jewels and figures do not fit in the {cells} cells of a {1} city", cells = .1.area())]
    Crowded(u64, Size),
}

impl Default for ChaseSettings {
    fn default() -> Self {
        Self {
            rows: 10,
            cols: 10,
            jewels: 47,
            police: 1,
            ordinary: 2,
            greedy: 2,
            bag: 17,
            turns: 30,
            bribe: Dollars(438),
            seek: true,
        }
    }
}

impl ChaseSettings {
    /// Ordinary and greedy together, in settings that have passed the check.
    pub(crate) fn robbers(&self) -> u32 {
        self.ordinary + self.greedy
    }

    /// Robbers and officers together, in settings that have passed the check.
    pub(crate) fn figures(&self) -> u32 {
        self.robbers() + self.police
    }

    /// The size of the city, if these settings can be met.
    pub(crate) fn check(&self) -> Result<Size, SettingsError> {
        let size = Size::new(self.rows, self.cols)?;
        if size.area() == 1 {
            return Err(SettingsError::NoRoomToMove);
        }
        if self.ordinary == 0 && self.greedy == 0 {
            return Err(SettingsError::NoRobber);
        }
        for (name, value) in [("bag", self.bag), ("turns", self.turns), ("bribe", self.bribe.0)] {
            if value == 0 {
                return Err(SettingsError::Zero(name));
            }
        }
        let things =
            [self.jewels, self.police, self.ordinary, self.greedy].map(u64::from).iter().sum();
        if things > size.area() as u64 {
            return Err(SettingsError::Crowded(things, size));
        }
        Ok(size)
    }
}
