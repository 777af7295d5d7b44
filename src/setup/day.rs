//! The two games that each day has, which are the same for everyone.

use jiff::civil::Date;

use super::puzzle::SEEDS_FOR_A_DAY;
use super::{ChaseSetup, ChaseSource, PuzzleId, PuzzleKey, RoverSetup, Setup};
use crate::game::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Puzzle,
    Mars,
}

impl Daily {
    pub const BOTH: [Self; 2] = [Self::Puzzle, Self::Mars];

    /// Finds a day's board, which takes a moment.
    pub async fn setup(self, day: Date) -> Setup {
        match self {
            Self::Puzzle => Setup::Chase(PuzzleId::daily(day).setup().await),
            Self::Mars => Setup::Rover(RoverSetup::daily(day).await),
        }
    }

    /// Which day's game a setup is, if it is any.
    pub fn of(setup: &Setup) -> Option<(Self, Date)> {
        match setup {
            Setup::Chase(setup) => {
                let id = setup.puzzle_key().and_then(PuzzleKey::generated)?;
                Some((Self::Puzzle, id.day()?))
            }
            Setup::Rover(setup) => Some((Self::Mars, setup.day()?)),
        }
    }
}

impl PuzzleId {
    /// It is quicker than making the puzzle first, since the code holds only this id.
    pub fn code(self) -> Option<String> {
        let setup = ChaseSetup {
            source: ChaseSource::Puzzle(self),
            ..ChaseSetup::default()
        };
        Setup::Chase(setup).code().ok()
    }
}

impl RoverSetup {
    /// A day's map, once its seed is known.
    pub fn of_day(day: Date, seed: Seed) -> Self {
        Self::endless(PuzzleId::daily(day).level, seed)
    }

    /// The day whose map it is, if any. A day's seeds begin with its date, and chance gives none
    /// that is so large.
    pub fn day(&self) -> Option<Date> {
        let day = Date::strptime("%Y%m%d", (self.seed.0 / SEEDS_FOR_A_DAY).to_string()).ok()?;
        (day.year() > 1000 && *self == Self::of_day(day, self.seed)).then_some(day)
    }
}
