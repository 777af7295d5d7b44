//! Which puzzle is played.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use super::{ChaseSetup, ChaseSource};
use crate::chase::{PoliceAi, Puzzle, RobberAi, Side};
use crate::game::{Level, Seed};

/// A day's puzzle is looked for among the seeds from its date times this.
pub(super) const SEEDS_FOR_A_DAY: u64 = 1000;

/// It is written as `hard 7`, or as `normal daily 2026-03-03` for the puzzle of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct PuzzleId {
    pub level: Level,
    pub pick: Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pick {
    Seed(Seed),
    /// The first puzzle with an idea among the day's seeds.
    Daily(Date),
    /// The seed is the date as a number. Stored codes, saves and records name days so, as in
    /// `normal 2026-03-03`.
    DateAsSeed(Date),
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct PuzzleOptions {
    /// The number that decides the puzzle [default: a fresh one, whose puzzle has an idea]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The puzzle of a day, which is the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    daily: Option<Option<Date>>,
    /// How hard it is [default: normal, or with --daily the weekday's]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
}

/// The date where the player is.
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

impl PuzzleOptions {
    /// The puzzle of a series' game, counted from 0.
    pub async fn setup(&self, game: u64) -> ChaseSetup {
        let level = self.level.unwrap_or_default();
        match (self.daily, self.seed) {
            (Some(day), _) => {
                let mut id = PuzzleId::daily(day.unwrap_or_else(today));
                id.level = self.level.unwrap_or(id.level);
                id.setup().await
            }
            (None, Some(seed)) => {
                PuzzleId::on_seed(level, Seed(seed).after(game))
                    .setup()
                    .await
            }
            (None, None) => ChaseSetup::fresh_puzzle(level).await,
        }
    }
}

/// The first seed from this one on whose puzzle has an idea, and that puzzle.
async fn first_with_idea(level: Level, mut seed: Seed) -> (Seed, Puzzle) {
    loop {
        let puzzle = Puzzle::generate(level, seed).await;
        if puzzle.has_idea {
            return (seed, puzzle);
        }
        seed = seed.after(1);
    }
}

/// Such as 20260301.
pub(super) fn as_number(day: Date) -> u64 {
    let month_and_day = 100 * i64::from(day.month()) + i64::from(day.day());
    (10_000 * i64::from(day.year()) + month_and_day).cast_unsigned()
}

impl ChaseSetup {
    /// A puzzle with an idea, on a seed that is left to chance.
    pub async fn fresh_puzzle(level: Level) -> Self {
        let (seed, puzzle) = first_with_idea(level, Seed::random()).await;
        Self::of_puzzle(PuzzleId::on_seed(level, seed), seed, puzzle)
    }

    fn of_puzzle(id: PuzzleId, seed: Seed, puzzle: Puzzle) -> Self {
        Self {
            seed,
            settings: puzzle.settings,
            police_ai: PoliceAi::Bloodhound,
            robber_ai: RobberAi::Wary,
            play: Some(Side::Robbers),
            drawn: Some(Arc::new(puzzle.layout)),
            source: ChaseSource::Puzzle(id),
            ..Self::default()
        }
    }
}

impl PuzzleId {
    pub fn daily(day: Date) -> Self {
        let level = match day.weekday() {
            Weekday::Monday => Level::Easy,
            Weekday::Tuesday | Weekday::Wednesday | Weekday::Thursday => Level::Normal,
            Weekday::Friday | Weekday::Saturday | Weekday::Sunday => Level::Hard,
        };
        Self {
            level,
            pick: Pick::Daily(day),
        }
    }

    pub fn on_seed(level: Level, seed: Seed) -> Self {
        Self {
            level,
            pick: Pick::Seed(seed),
        }
    }

    /// The day that it is the puzzle of, if any.
    pub fn day(self) -> Option<Date> {
        match self.pick {
            Pick::Seed(_) => None,
            Pick::Daily(day) | Pick::DateAsSeed(day) => Some(day),
        }
    }

    pub fn title(self) -> String {
        let level = self.level.label();
        match self.pick {
            Pick::Seed(seed) => format!("{level} puzzle {seed}"),
            Pick::Daily(day) if self == Self::daily(day) => format!("Puzzle of {day}"),
            Pick::DateAsSeed(day) if self.level == Level::Normal => format!("Puzzle of {day}"),
            Pick::Daily(day) | Pick::DateAsSeed(day) => format!("{level} puzzle of {day}"),
        }
    }

    /// Makes the puzzle, which takes a moment.
    pub async fn setup(self) -> ChaseSetup {
        let on_seed = async |seed| (seed, Puzzle::generate(self.level, seed).await);
        let (seed, puzzle) = match self.pick {
            Pick::Seed(seed) => on_seed(seed).await,
            Pick::DateAsSeed(day) => on_seed(Seed(as_number(day))).await,
            Pick::Daily(day) => {
                let first = Seed(as_number(day).wrapping_mul(SEEDS_FOR_A_DAY));
                first_with_idea(self.level, first).await
            }
        };
        ChaseSetup::of_puzzle(self, seed, puzzle)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pick {
            Pick::Seed(seed) => write!(f, "{} {seed}", self.level),
            Pick::Daily(day) => write!(f, "{} daily {day}", self.level),
            Pick::DateAsSeed(day) => write!(f, "{} {day}", self.level),
        }
    }
}

impl FromStr for PuzzleId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (level, pick) = text.split_once(' ')?;
            let pick = match (pick.parse(), pick.strip_prefix("daily ")) {
                (Ok(number), _) => Pick::Seed(Seed(number)),
                (_, Some(day)) => Pick::Daily(day.parse().ok()?),
                (_, None) => Pick::DateAsSeed(pick.parse().ok()?),
            };
            Some(Self {
                level: level.parse().ok()?,
                pick,
            })
        };
        read().ok_or_else(|| format!("{text:?} is not a puzzle's level and its seed or day"))
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
