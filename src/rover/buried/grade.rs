//! How much thought a map with buried traps takes, whatever was asked of its generator.

use super::arrangements::TooManyArrangements;
use super::rehearsal::{Reasoning, Rehearsal, TIMES_STUCK_WHEN_HARD};
use crate::game::Level;
use crate::rover::{Mars, MarsSettings, MissionState, Pattern};

/// Trying every arrangement looks at the whole map, so it is done at most so often on a large one.
const CELLS_IN_ALL_TRIES: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It needs no guess. One reading at a time leaves the driver stuck this often.
    Fair { times_stuck: u32 },
    /// At some point no step is safe in every arrangement of the traps.
    NeedsGuess,
    /// At some point the arrangements are too many to try.
    Unknown,
}

impl Grade {
    /// Sends a careful driver over the map. Where two readings fail it, it tries every arrangement.
    pub fn of(mars: &Mars) -> Self {
        let mut driver = Rehearsal::of(mars.tiles.clone(), mars.landing.at, Reasoning::OF_LEVELS);
        for _ in 0..CELLS_IN_ALL_TRIES / mars.tiles.size().area() {
            if let Some(times_stuck) = driver.times_stuck_for_gold() {
                return Self::Fair { times_stuck };
            }
            match driver.try_every_arrangement() {
                Ok(true) => {}
                Ok(false) => return Self::NeedsGuess,
                Err(TooManyArrangements) => break,
            }
        }
        Self::Unknown
    }

    /// Whether it has the level that the settings ask for.
    pub fn meets(self, settings: &MarsSettings) -> bool {
        // A map that needs the deepest pattern nearly always needs the others as well.
        let may_be_hard = settings.pattern == Some(Pattern::DEEPEST);
        self.level()
            .is_some_and(|level| level == settings.level || may_be_hard && level == Level::Hard)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Fair { times_stuck: 0 } => Some(Level::Easy),
            Self::Fair {
                times_stuck: TIMES_STUCK_WHEN_HARD..,
            } => Some(Level::Hard),
            Self::Fair { .. } => Some(Level::Normal),
            Self::NeedsGuess | Self::Unknown => None,
        }
    }
}

impl MissionState {
    /// The grade of its map, if the traps are buried. It tells nothing of where they are.
    pub fn grade(&self) -> Option<Grade> {
        self.mars.buried.then(|| Grade::of(&self.mars))
    }
}
