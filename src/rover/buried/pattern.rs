//! The kinds of proof, from the plainest to the deepest.

use strum::{Display, EnumCount, EnumString, VariantArray, VariantNames};

use crate::game::Level;

/// The first three use one reading, and the others two. Each has a mission that teaches it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumCount,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Pattern {
    /// A 1 has its trap, or has only one cell left for it.
    One,
    /// The same for a 2.
    Two,
    /// The same for a 3 or more.
    Three,
    /// All of one reading's cells lie beside another, which needs no more than that.
    Twins,
    /// All of one reading's cells lie beside another, which needs all the rest of its own as well.
    Surplus,
    /// Each has cells of its own, and the difference between their numbers settles both.
    Overlap,
    /// Any of the last three, once traps that are already proved are taken off the numbers.
    Remainder,
    /// Two readings that are not side by side.
    Apart,
}

impl Pattern {
    pub const DEEPEST_OF_ONE_READING: Self = Self::Three;
    pub const DEEPEST: Self = Self::Apart;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    /// The level of a map on which this is the deepest proof.
    pub fn level(self) -> Level {
        if self <= Self::DEEPEST_OF_ONE_READING {
            Level::Easy
        } else {
            Level::Normal
        }
    }

    pub(super) fn next_plainer(self) -> Option<Self> {
        Self::all().rfind(|&other| other < self)
    }
}
