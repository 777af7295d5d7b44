//! The records of the two daily games: each day's result, and the streaks.

use std::collections::BTreeSet;
use std::iter::successors;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Feat, Records};
use crate::setup::{Daily, PuzzleId, PuzzleKey};

/// How a day's Mars was won. The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DayOnMars {
    #[serde(flatten)]
    pub feat: Feat,
    pub guesses: u32,
    /// It is kept so that a link to the map can be made with no search.
    pub seed: u64,
}

/// Runs of days that were all solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streaks {
    /// Today's game can still be solved, so this is not broken until tomorrow.
    pub present: usize,
    pub best: usize,
}

impl Records {
    /// The first win of a day stands, as a puzzle's does.
    pub fn note_day_on_mars(&mut self, day: Date, won: DayOnMars) {
        self.days_on_mars.entry(day).or_insert(won);
    }

    pub fn day_on_mars(&self, day: Date) -> Option<DayOnMars> {
        self.days_on_mars.get(&day).copied()
    }

    /// The puzzle that was solved for a day. It can be at another level than the weekday's.
    pub fn puzzle_of_day(&self, day: Date) -> Option<PuzzleId> {
        let usual = PuzzleId::daily(day);
        let of_day = self.puzzles.iter().filter(|id| id.day() == Some(day));
        of_day.copied().min_by_key(|&id| id != usual)
    }

    /// Whether a day was solved at the first try, with no hint and no guess.
    pub fn is_clean_day(&self, daily: Daily, day: Date) -> bool {
        match daily {
            Daily::Puzzle => {
                let puzzle = self.puzzle_of_day(day).map(PuzzleKey::Generated);
                puzzle
                    .and_then(|puzzle| self.result_of(puzzle))
                    .is_some_and(Feat::is_clean)
            }
            Daily::Mars => self
                .day_on_mars(day)
                .is_some_and(|won| won.feat.is_clean() && won.guesses == 0),
        }
    }

    pub fn solved_days(&self, daily: Daily) -> BTreeSet<Date> {
        match daily {
            Daily::Puzzle => self.puzzles.iter().filter_map(|id| id.day()).collect(),
            Daily::Mars => self.days_on_mars.keys().copied().collect(),
        }
    }

    pub fn streaks(&self, daily: Daily, today: Date) -> Streaks {
        let solved = self.solved_days(daily);
        let run_up_to = |last: Date| {
            let days = successors(Some(last), |day| day.yesterday().ok());
            days.take_while(|day| solved.contains(day)).count()
        };
        let ends_a_run = |day: &&Date| day.tomorrow().is_ok_and(|next| !solved.contains(&next));
        Streaks {
            present: run_up_to(today).max(today.yesterday().map_or(0, run_up_to)),
            best: solved
                .iter()
                .filter(ends_a_run)
                .map(|&day| run_up_to(day))
                .max()
                .unwrap_or(0),
        }
    }
}
