//! What a cell of Mars can hold.

use bevy::reflect::Reflect;
use strum::VariantArray;

use super::rules::{COMMAND_COST, MAST_RANGE, SAND_TOLL};

/// One cell of Mars.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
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

/// How a tile is written and spoken of.
struct Description {
    symbol: char,
    name: &'static str,
    effect: fn() -> String,
}

impl Tile {
    /// Maps, legends, the editor's palette and the help are all made from this list.
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    const fn description(self) -> Description {
        let (symbol, name, effect): (_, _, fn() -> String) = match self {
            Self::Ground => ('.', "ground", || "Open ground".into()),
            Self::Hill => ('#', "hill", || "A hill, which blocks the way".into()),
            Self::Trap => ('x', "trap", || "A trap, which wrecks the rover".into()),
            Self::Gold => ('*', "gold", || "Gold, which the rover collects".into()),
            Self::Sand => ('~', "sand", || {
                format!("Soft sand, which costs {SAND_TOLL} extra")
            }),
            Self::Pad => ('+', "pad", || "A pad, which fills the battery".into()),
            Self::Mast => ('!', "mast", || {
                format!("A mast, which maps {MAST_RANGE} cells each way")
            }),
        };
        Description {
            symbol,
            name,
            effect,
        }
    }

    /// Whether the rover can drive onto it and carry on.
    pub const fn is_safe(self) -> bool {
        !matches!(self, Self::Hill | Self::Trap)
    }

    /// Whether it is missing from the classic game, so that only a challenge brings it.
    pub(crate) const fn is_challenge(self) -> bool {
        !matches!(self, Self::Ground | Self::Hill | Self::Trap | Self::Gold)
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
        self.description().symbol
    }

    /// Its word in a legend and in JSON.
    pub(crate) const fn name(self) -> &'static str {
        self.description().name
    }

    /// What it is and does, for the help and the inspector.
    pub(crate) fn effect(self) -> String {
        (self.description().effect)()
    }
}
