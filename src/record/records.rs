//! What the player has achieved.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::chase::Level;
use crate::rover::{Mars, Stars};
use crate::setup::{CAMPAIGN, Ordinal, Pick, PuzzleId};

/// Maps driven on that are remembered, newest last.
const REMEMBERED_MAPS: usize = 2000;

/// Only ever grows, so the records of two windows can be merged.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub stars: BTreeMap<Ordinal, Stars>,
    pub cases: BTreeSet<Ordinal>,
    /// The best score for each recipe of Mars, under that recipe's options.
    pub best: BTreeMap<String, i64>,
    pub seen: Vec<Fingerprint>,
    pub tips: BTreeSet<Tip>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub puzzles: BTreeSet<PuzzleId>,
    /// Missions that were won with help, and so earned no stars.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<Ordinal>,
}

/// Recognises a map without holding it: the CRC-32 of its text, with challenges taken for ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub(super) fn of(mars: &Mars) -> Self {
        Self(crc32fast::hash(
            mars.to_string().replace(['~', '+', '!'], ".").as_bytes(),
        ))
    }
}

/// Advice that is shown until it has been read or followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tip {
    Watch,
    Play,
    Drive,
    Uplink,
    Zoom,
}

impl Records {
    pub fn has_finished(&self, mission: Ordinal) -> bool {
        self.stars.contains_key(&mission) || self.helped.contains(&mission)
    }

    /// The first mission of the campaign that is not finished, if there is one.
    pub fn next_mission(&self) -> Option<Ordinal> {
        let mut missions = (0..CAMPAIGN.len()).map(Ordinal::at_index);
        missions.find(|&mission| !self.has_finished(mission))
    }

    pub fn puzzles_solved(&self, level: Level) -> usize {
        self.puzzles.iter().filter(|id| id.level == level).count()
    }

    /// Whether that day's puzzle has been solved, at any level.
    pub fn has_solved_day(&self, day: Date) -> bool {
        let pick = Pick::Day(day);
        let is_solved = |&level| self.puzzles.contains(&PuzzleId { level, pick });
        Level::VARIANTS.iter().any(is_solved)
    }

    /// The number of days in a row whose puzzles are solved. Today's can still be solved, so the
    /// streak is not broken until tomorrow.
    pub fn streak(&self, today: Date) -> usize {
        let earlier_days =
            std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        let before_today = earlier_days.take_while(|&day| self.has_solved_day(day));
        before_today.count() + usize::from(self.has_solved_day(today))
    }

    pub fn merge(&mut self, other: &Self) {
        for (&mission, &stars) in &other.stars {
            let best = self.stars.entry(mission).or_insert(stars);
            *best = stars.max(*best);
        }
        for (recipe, &score) in &other.best {
            let best = self.best.entry(recipe.clone()).or_insert(score);
            *best = score.max(*best);
        }
        self.cases.extend(&other.cases);
        self.tips.extend(&other.tips);
        self.puzzles.extend(&other.puzzles);
        self.helped.extend(&other.helped);
        for map in &other.seen {
            if !self.seen.contains(map) {
                self.seen.push(*map);
            }
        }
        self.seen
            .drain(..self.seen.len().saturating_sub(REMEMBERED_MAPS));
    }
}
