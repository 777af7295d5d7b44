//! What a cell of Mars can hold.

use bevy::reflect::Reflect;

use super::rules::{COMMAND_COST, SAND_TOLL};

/// One cell of Mars.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Open ground.
    Ground,
    /// Blocks the way.
    Hill,
    /// Wrecks the rover.
    Trap,
    /// What the rover came for.
    Gold,
    /// Costs extra to drive into.
    Sand,
    /// Fills the battery.
    Pad,
    /// Maps its surroundings when reached.
    Mast,
}

impl Tile {
    pub(crate) const ALL: [Self; 7] = [
        Self::Ground,
        Self::Hill,
        Self::Trap,
        Self::Gold,
        Self::Sand,
        Self::Pad,
        Self::Mast,
    ];

    /// Whether the rover can drive onto it and carry on.
    pub const fn is_safe(self) -> bool {
        !matches!(self, Self::Hill | Self::Trap)
    }

    /// What a move onto it costs, in points and in charge.
    pub(super) const fn price(self) -> u32 {
        match self {
            Self::Sand => COMMAND_COST + SAND_TOLL,
            _ => COMMAND_COST,
        }
    }

    /// Its character in a map.
    pub const fn symbol(self) -> char {
        match self {
            Self::Ground => '.',
            Self::Hill => '#',
            Self::Trap => 'x',
            Self::Gold => '*',
            Self::Sand => '~',
            Self::Pad => '+',
            Self::Mast => '!',
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Hill => "hill",
            Self::Trap => "trap",
            Self::Gold => "gold",
            Self::Sand => "sand",
            Self::Pad => "pad",
            Self::Mast => "mast",
        }
    }
}
