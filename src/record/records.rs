//! What the player has achieved. The records of two windows or devices can be merged in any order,
//! and no result ever gets worse by it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::days::DayOnMars;
use super::effort::{BestTry, Effort, Endeavour, Feat};
use crate::chase::{Grade, Side};
use crate::game::Level;
use crate::rover::Stars;
use crate::setup::{Ordinal, PuzzleId, PuzzleKey, ladder};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub stars: BTreeMap<Ordinal, Stars>,
    pub cases: BTreeSet<Ordinal>,
    /// The best score for each recipe of Mars, under that recipe's options.
    pub best: BTreeMap<String, i64>,
    pub tips: BTreeSet<Tip>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub puzzles: BTreeSet<PuzzleId>,
    /// Missions that an earlier gridloot ticked off with no stars.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<Ordinal>,
    /// What each map, and each puzzle that is not solved, has taken so far.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    efforts: BTreeMap<Endeavour, Effort>,
    /// What each solved puzzle took. Some were solved before that was counted, and have none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    results: BTreeMap<PuzzleKey, Feat>,
    /// The days whose Mars has been won.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) days_on_mars: BTreeMap<Date, DayOnMars>,
    /// The best grade in the heist, under the side and the level, as in `robbers hard`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub grades: BTreeMap<String, Grade>,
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

    /// The lowest case of the ladder that is not solved, if there is one.
    pub fn next_case(&self) -> Option<Ordinal> {
        ladder().find(|case| !self.cases.contains(case))
    }

    pub fn has_solved(&self, puzzle: PuzzleKey) -> bool {
        match puzzle {
            PuzzleKey::Case(number) => self.cases.contains(&number),
            PuzzleKey::Generated(id) => self.puzzles.contains(&id),
            PuzzleKey::Drawn(_) => self.results.contains_key(&puzzle),
        }
    }

    pub fn result_of(&self, puzzle: PuzzleKey) -> Option<Feat> {
        self.results.get(&puzzle).copied()
    }

    /// The tries and hints so far.
    pub fn spent_on(&self, endeavour: Endeavour) -> Feat {
        self.efforts
            .get(&endeavour)
            .map(Effort::so_far)
            .unwrap_or_default()
    }

    pub fn best_try_at(&self, puzzle: PuzzleKey) -> Option<&BestTry> {
        self.efforts
            .get(&Endeavour::Puzzle(puzzle))?
            .best_try
            .as_ref()
    }

    /// For adding to. A solved puzzle has none, so that playing it again changes no result.
    pub fn effort_on(&mut self, endeavour: Endeavour) -> Option<&mut Effort> {
        if matches!(endeavour, Endeavour::Puzzle(puzzle) if self.has_solved(puzzle)) {
            return None;
        }
        Some(self.efforts.entry(endeavour).or_default())
    }

    /// Makes what a puzzle has taken its result, unless it was solved already.
    pub fn note_solution(&mut self, puzzle: PuzzleKey) {
        if self.has_solved(puzzle) {
            return;
        }
        let effort = self.efforts.remove(&Endeavour::Puzzle(puzzle));
        self.results
            .insert(puzzle, effort.unwrap_or_default().so_far());
        match puzzle {
            PuzzleKey::Case(number) => _ = self.cases.insert(number),
            PuzzleKey::Generated(id) => _ = self.puzzles.insert(id),
            PuzzleKey::Drawn(_) => {}
        }
    }

    pub fn note_stars(&mut self, mission: Ordinal, stars: Stars) {
        keep_better(&mut self.stars, mission, stars, Ord::max);
    }

    pub fn note_score(&mut self, recipe: String, score: i64) {
        keep_better(&mut self.best, recipe, score, Ord::max);
    }

    pub fn grade(&self, side: Side, level: Level) -> Option<Grade> {
        self.grades.get(&format!("{side} {level}")).copied()
    }

    pub fn note_grade(&mut self, side: Side, level: Level, grade: Grade) {
        keep_better(&mut self.grades, format!("{side} {level}"), grade, Ord::min);
    }

    pub fn puzzles_solved(&self, level: Level) -> usize {
        self.puzzles.iter().filter(|id| id.level == level).count()
    }

    pub fn merge(&mut self, other: &Self) {
        for (&mission, &stars) in &other.stars {
            self.note_stars(mission, stars);
        }
        for (recipe, &score) in &other.best {
            self.note_score(recipe.clone(), score);
        }
        for (heist, &grade) in &other.grades {
            keep_better(&mut self.grades, heist.clone(), grade, Ord::min);
        }
        for (&puzzle, &result) in &other.results {
            keep_better(&mut self.results, puzzle, result, Ord::min);
        }
        for (&day, &won) in &other.days_on_mars {
            keep_better(&mut self.days_on_mars, day, won, Ord::min);
        }
        for (&endeavour, effort) in &other.efforts {
            self.efforts.entry(endeavour).or_default().merge(effort);
        }
        self.cases.extend(&other.cases);
        self.tips.extend(&other.tips);
        self.puzzles.extend(&other.puzzles);
        self.helped.extend(&other.helped);
        // Work on a puzzle that was solved somewhere else is no part of that result.
        self.take_efforts_on_solved_puzzles();
    }

    /// Before version 4, a solved puzzle's result stayed among the efforts.
    pub(super) fn move_results_out_of_efforts(&mut self) {
        let results = self.take_efforts_on_solved_puzzles();
        self.results.extend(results);
    }

    fn take_efforts_on_solved_puzzles(&mut self) -> Vec<(PuzzleKey, Feat)> {
        let mut taken = Vec::new();
        for (endeavour, effort) in std::mem::take(&mut self.efforts) {
            match endeavour {
                Endeavour::Puzzle(puzzle) if self.has_solved(puzzle) => {
                    taken.push((puzzle, effort.so_far()))
                }
                _ => _ = self.efforts.insert(endeavour, effort),
            }
        }
        taken
    }
}

fn keep_better<K: Ord, V: Copy>(
    best: &mut BTreeMap<K, V>,
    key: K,
    value: V,
    better: fn(V, V) -> V,
) {
    let kept = best.entry(key).or_insert(value);
    *kept = better(*kept, value);
}
