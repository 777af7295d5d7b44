//! What the player has achieved.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::chase::{Grade, Side};
use crate::game::Level;
use crate::rover::{Mars, Stars};
use crate::setup::{ChaseSetup, Ordinal, Pick, PuzzleId, ladder, missions_in_order};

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
    /// What each case or puzzle has taken so far, or took, under its `problem_name`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub efforts: BTreeMap<String, Effort>,
    /// The best grade in the heist, under the side and the level, as in `robbers hard`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub grades: BTreeMap<String, Grade>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// The tries in which a move has been made.
    pub tries: u32,
    pub hints: u32,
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
    Zoom,
    /// Stored records also name tips that are no longer given.
    #[serde(other)]
    Retired,
}

impl Records {
    pub fn has_finished(&self, mission: Ordinal) -> bool {
        self.stars.contains_key(&mission) || self.helped.contains(&mission)
    }

    /// The first mission of the campaign that is not finished, if there is one.
    pub fn next_mission(&self) -> Option<Ordinal> {
        missions_in_order().find(|&mission| !self.has_finished(mission))
    }

    /// The lowest case of the ladder that is not solved, if there is one.
    pub fn next_case(&self) -> Option<Ordinal> {
        ladder().find(|case| !self.cases.contains(case))
    }

    pub fn has_solved(&self, setup: &ChaseSetup) -> bool {
        setup
            .case()
            .is_some_and(|(number, _)| self.cases.contains(&number))
            || setup.puzzle().is_some_and(|id| self.puzzles.contains(&id))
    }

    pub fn effort_on(&self, setup: &ChaseSetup) -> Option<Effort> {
        self.efforts.get(&setup.problem_name()?).copied()
    }

    /// For adding to. There is none once it is solved, so that playing it again changes no result.
    pub fn open_effort_on(&mut self, setup: &ChaseSetup) -> Option<&mut Effort> {
        let name = setup.problem_name().filter(|_| !self.has_solved(setup))?;
        Some(self.efforts.entry(name).or_default())
    }

    pub fn grade(&self, side: Side, level: Level) -> Option<Grade> {
        self.grades.get(&format!("{side} {level}")).copied()
    }

    pub fn note_grade(&mut self, side: Side, level: Level, grade: Grade) {
        let best = self
            .grades
            .entry(format!("{side} {level}"))
            .or_insert(grade);
        *best = grade.min(*best);
    }

    pub fn puzzles_solved(&self, level: Level) -> usize {
        self.puzzles.iter().filter(|id| id.level == level).count()
    }

    /// Whether that day's puzzle has been solved, at any level.
    pub fn has_solved_day(&self, day: Date) -> bool {
        let is_solved = |level, pick| self.puzzles.contains(&PuzzleId { level, pick });
        Level::ALL.into_iter().any(|level| {
            is_solved(level, Pick::Daily(day)) || is_solved(level, Pick::DateAsSeed(day))
        })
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
        for (heist, &grade) in &other.grades {
            let best = self.grades.entry(heist.clone()).or_insert(grade);
            *best = grade.min(*best);
        }
        for (problem, theirs) in &other.efforts {
            let ours = self.efforts.entry(problem.clone()).or_default();
            ours.tries = ours.tries.max(theirs.tries);
            ours.hints = ours.hints.max(theirs.hints);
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
