//! What a mission earns and costs.

use bevy::prelude::{Component, Reflect};
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

pub(crate) const GOLD_REWARD: i64 = 50;

/// How the rover is commanded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// Each sequence costs 5.
    #[default]
    Uplink,
    /// Sequences cost nothing.
    Drive,
}

impl Mode {
    pub(crate) const fn sequence_fee(self) -> u32 {
        match self {
            Self::Uplink => 5,
            Self::Drive => 0,
        }
    }
}

/// The counts that make the score: gold adds to it, and the rest take from it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Tally {
    /// Gold collected.
    pub gold: u32,
    /// Sequences sent.
    pub sequences: u64,
    /// Commands run.
    pub commands: u64,
    /// Points lost to soft sand.
    #[serde(skip_serializing_if = "is_zero")]
    pub sand: u64,
}

fn is_zero(points: &u64) -> bool {
    *points == 0
}

impl Tally {
    /// All that is taken off the score.
    pub fn cost(self, mode: Mode) -> u64 {
        u64::from(mode.sequence_fee()) * self.sequences + self.commands + self.sand
    }

    /// 50 for each gold, less the cost.
    pub fn score(self, mode: Mode) -> i64 {
        (GOLD_REWARD * i64::from(self.gold)).saturating_sub_unsigned(self.cost(mode))
    }
}
