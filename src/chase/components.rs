//! What robbers, officers, buildings and the loot on the street are made of.
//!
//! There is no `Robber` type. A robber is an entity that has a `RobberId`, a `Bag` and a `Career`,
//! and, while it is free, a `Position` and `Active`. An arrest removes those two, and `Greedy` is
//! all that sets a greedy robber apart. The components hold data and no rules: the systems in
//! `rules/` ask for the ones that they need.
//!
//! A jewel is an entity only while it lies on the street. In a bag it is a plain value.
//!
//! The first paragraph of each component's doc comment is what the inspector says of it.

use std::fmt;

use bevy::prelude::*;
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::{Dollars, Jewel, Loot};
use crate::game::Kind;
use crate::grid::Position;

/// The components that the inspector shows, each with the file that has its doc comment.
pub(super) const KINDS: &[Kind] = &[
    Kind::of::<Position>(include_str!("../grid/position.rs")),
    Kind::of::<Bag<Jewel>>(THIS_FILE),
    Kind::of::<Career>(THIS_FILE),
    Kind::of::<Takings>(THIS_FILE),
    Kind::of::<Loose<Jewel>>(THIS_FILE),
    Kind::of::<Active>(THIS_FILE),
    Kind::of::<Greedy>(THIS_FILE),
    Kind::of::<Building>(THIS_FILE),
    Kind::of::<RobberId>(THIS_FILE),
    Kind::of::<OfficerId>(THIS_FILE),
];
const THIS_FILE: &str = include_str!("components.rs");

/// A robber's number: its place in each turn.
///
/// It counts from 1, and ordinary robbers come before greedy ones.
#[derive(
    Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct RobberId(pub u32);

/// An officer's number, from 1. Officers move after all the robbers.
#[derive(
    Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct OfficerId(pub u32);

/// Anyone who moves. Figures sort in the order in which they take their turns.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// Still free. An arrest takes this away.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Active;

/// Moves again after an even jewel, and spills half of its bag on bumping into a robber.
///
/// Where seeking is on, its dice also keep to the directions that have loot in them.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Greedy;

/// A cell that nothing enters: no figure, no jewel and no spill.
#[derive(Component, Reflect, Clone, PartialEq)]
pub(crate) struct Building;

/// Lies on the street. If it is spilled, it falls on its origin when that cell is empty.
///
/// Wrapping the piece keeps Bevy, and so its version, out of [`Loot`].
#[derive(Component, Reflect, Deref, Clone, PartialEq)]
pub(crate) struct Loose<L: Loot>(pub L);

/// What it carries. The newest spills first.
///
/// The items are kept oldest first.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bag<L: Loot> {
    items: Vec<L>,
    worth: Dollars,
}

/// Its pick-ups and spills in the whole game.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Career {
    pub picked_up: u64,
    pub spilled: u64,
}

/// The worth of all that it has seized, and the robbers that it has arrested.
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
