//! What robbers, officers, buildings and the loot on the street are made of.

use std::fmt;

use bevy::prelude::*;
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::{Dollars, Loot};

/// A robber's number, from 1. Ordinary robbers come before greedy ones.
#[derive(
    Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct RobberId(pub u32);

/// An officer's number, from 1.
#[derive(
    Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct OfficerId(pub u32);

/// Anyone who moves. Figures sort in the order in which they take their turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Figure {
    /// A robber, ordinary or greedy.
    Robber(RobberId),
    /// A police officer.
    Officer(OfficerId),
}

/// One of the two teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    /// The officers.
    Police,
    /// The robbers.
    Robbers,
}

/// A robber who has not been arrested.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Active;

/// A robber who seeks, moves again on even values, and spills when it bumps into a friend.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Greedy;

/// A cell that nothing enters: no figure, no jewel and no spill.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Building;

/// A piece on the street. Wrapping it keeps Bevy, and so its version, out of [`Loot`].
#[derive(Component, Reflect, Deref)]
pub(crate) struct Loose<L: Loot>(pub L);

/// What a robber carries, oldest first.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bag<L: Loot> {
    items: Vec<L>,
    worth: Dollars,
}

/// A robber's counts over the whole game.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Career {
    pub picked_up: u64,
    pub spilled: u64,
}

/// An officer's totals.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Takings {
    pub confiscated: Dollars,
    pub caught: u32,
}

impl<L: Loot> Bag<L> {
    pub fn empty() -> Self {
        Self {
            items: Vec::new(),
            worth: Dollars(0),
        }
    }

    pub fn items(&self) -> &[L] {
        &self.items
    }

    pub fn worth(&self) -> Dollars {
        self.worth
    }

    pub fn put(&mut self, item: L) {
        self.worth += item.value();
        self.items.push(item);
    }

    pub fn take_newest(&mut self) -> Option<L> {
        self.items.pop().inspect(|item| self.worth -= item.value())
    }
}

impl Figure {
    /// The team that this figure is on.
    pub(crate) fn side(self) -> Side {
        match self {
            Self::Robber(_) => Side::Robbers,
            Self::Officer(_) => Side::Police,
        }
    }

    /// Its number within its side.
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Robber(RobberId(number)) | Self::Officer(OfficerId(number)) => number,
        }
    }
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Police => Self::Robbers,
            Self::Robbers => Self::Police,
        }
    }
}

impl From<RobberId> for Figure {
    fn from(id: RobberId) -> Self {
        Self::Robber(id)
    }
}

impl From<OfficerId> for Figure {
    fn from(id: OfficerId) -> Self {
        Self::Officer(id)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Robber(id) => write!(f, "Robber {}", id.0),
            Self::Officer(id) => write!(f, "Officer {}", id.0),
        }
    }
}
