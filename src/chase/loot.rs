//! What robbers steal, and what it is worth.

use std::fmt;
use std::iter::Sum;
use std::ops::{AddAssign, SubAssign};

use bevy::reflect::Reflect;
use indicatif::HumanCount;
use serde::Serialize;

use crate::grid::Position;

/// An amount of money.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Dollars(pub u32);

/// Anything with a value and an origin can be stolen.
pub trait Loot: Clone + Send + Sync + 'static {
    /// A new piece, lying on the cell that it is first scattered on.
    fn scattered_at(origin: Position) -> Self;
    /// Where it was first scattered, and where a spill sends it back to.
    fn origin(&self) -> Position;
    /// What it was last valued at.
    fn value(&self) -> Dollars;
    /// Called as it is picked up, with the value of the cell that it lay on.
    fn appraise(&mut self, value: Dollars);
}

/// The classic loot.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Jewel {
    origin: Position,
    value: Dollars,
}

impl Loot for Jewel {
    fn scattered_at(origin: Position) -> Self {
        Self {
            origin,
            value: value_at(origin),
        }
    }

    fn origin(&self) -> Position {
        self.origin
    }

    fn value(&self) -> Dollars {
        self.value
    }

    fn appraise(&mut self, value: Dollars) {
        self.value = value;
    }
}

/// What loot is worth when it is found on this cell.
pub(crate) fn value_at(at: Position) -> Dollars {
    Dollars(u32::from(at.row) + u32::from(at.col))
}

/// `{}` gives `$12345`, and `{:#}` gives `$12,345`.
impl fmt::Display for Dollars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "${}", HumanCount(self.0.into()))
        } else {
            write!(f, "${}", self.0)
        }
    }
}

impl AddAssign for Dollars {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Dollars {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Dollars {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.map(|amount| amount.0).sum())
    }
}
