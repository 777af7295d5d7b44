//! Which puzzle is played.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{ChaseSetup, ChaseSource};
use crate::chase::{Level, PoliceAi, Puzzle, RobberAi, Side};
use crate::game::Seed;

/// It is written as `hard 7`, or as `normal 2026-03-01` for the puzzle of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct PuzzleId {
    pub level: Level,
    pub pick: Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pick {
    Seed(Seed),
    Day(Date),
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct PuzzleOptions {
    /// The number that decides the puzzle [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The puzzle of a day, which is the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    daily: Option<Option<Date>>,
    /// How hard it is
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    level: Level,
}

/// The date where the player is.
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

impl PuzzleOptions {
    pub fn resolve(&self) -> PuzzleId {
        let pick = match self.daily {
            Some(day) => Pick::Day(day.unwrap_or_else(today)),
            None => Pick::Seed(self.seed.map_or_else(Seed::random, Seed)),
        };
        PuzzleId {
            level: self.level,
            pick,
        }
    }
}

impl PuzzleId {
    pub fn daily(day: Date) -> Self {
        Self {
            level: Level::Normal,
            pick: Pick::Day(day),
        }
    }

    pub fn on_seed(level: Level, seed: Seed) -> Self {
        Self {
            level,
            pick: Pick::Seed(seed),
        }
    }

    /// A day's seed is its date as a number, such as 20260301.
    pub fn seed(self) -> Seed {
        match self.pick {
            Pick::Seed(seed) => seed,
            Pick::Day(day) => {
                let month_and_day = 100 * i64::from(day.month()) + i64::from(day.day());
                Seed((10_000 * i64::from(day.year()) + month_and_day).cast_unsigned())
            }
        }
    }

    pub fn title(self) -> String {
        let level = self.level.label();
        match self.pick {
            Pick::Seed(seed) => format!("{level} puzzle {seed}"),
            Pick::Day(day) if self == Self::daily(day) => format!("Puzzle of {day}"),
            Pick::Day(day) => format!("{level} puzzle of {day}"),
        }
    }

    /// Makes the puzzle, which takes a moment.
    pub async fn setup(self) -> ChaseSetup {
        let puzzle = Puzzle::generate(self.level, self.seed()).await;
        ChaseSetup {
            seed: self.seed(),
            settings: puzzle.settings,
            police_ai: PoliceAi::Bloodhound,
            robber_ai: RobberAi::Wary,
            play: Some(Side::Robbers),
            drawn: Some(Arc::new(puzzle.layout)),
            source: ChaseSource::Puzzle(self),
            ..ChaseSetup::default()
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pick {
            Pick::Seed(seed) => write!(f, "{} {seed}", self.level),
            Pick::Day(day) => write!(f, "{} {day}", self.level),
        }
    }
}

impl FromStr for PuzzleId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (level, pick) = text.split_once(' ')?;
            let pick = match pick.parse() {
                Ok(number) => Pick::Seed(Seed(number)),
                Err(_) => Pick::Day(pick.parse().ok()?),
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
