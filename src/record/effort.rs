//! Tries and hints, which puzzles and missions count alike.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::Check;
use crate::setup::{Configurable, PuzzleKey, RoverSetup, Setup};

/// What tries and hints are counted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Endeavour {
    Puzzle(PuzzleKey),
    /// One map of Mars, by the CRC-32 of its seed and settings, or of its rows if it is drawn.
    Map(u32),
}

/// What something has taken so far. It only ever grows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// The tries in which a move has been made.
    pub tries: u32,
    pub hints: u32,
    /// The checks of the positions in which a hint was given.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hinted_at: BTreeSet<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) best_try: Option<BestTry>,
}

/// The lost try of a puzzle that came nearest to its bribe.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BestTry {
    /// The most dollars that its bag held.
    pub haul: u32,
    /// The rows and columns of the robber's cells, from its first one to where it had that much.
    pub route: Vec<[u16; 2]>,
}

/// How many tries and hints something took. The lesser of two is the better: the one with fewer
/// hints, or else with fewer tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feat {
    pub hints: u32,
    pub tries: u32,
}

impl Endeavour {
    /// Any other chase is played for its own sake, and counts nothing.
    pub fn of(setup: &Setup) -> Option<Self> {
        match setup {
            Setup::Chase(setup) => setup.puzzle_key().map(Self::Puzzle),
            Setup::Rover(setup) => Some(Self::of_map(setup)),
        }
    }

    fn of_map(setup: &RoverSetup) -> Self {
        let name = if setup.is_drawn() {
            Setup::Rover(setup.clone()).file_text(Some(setup.mode))
        } else {
            let usual = RoverSetup::new(setup.seed, setup.mode);
            format!("{} {}", setup.seed, setup.options_over(&usual).join(" "))
        };
        Self::Map(crc32fast::hash(name.as_bytes()))
    }
}

impl From<Endeavour> for String {
    fn from(endeavour: Endeavour) -> Self {
        match endeavour {
            Endeavour::Puzzle(puzzle) => puzzle.to_string(),
            Endeavour::Map(check) => format!("map {check:08x}"),
        }
    }
}

impl TryFrom<String> for Endeavour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let endeavour = match text.strip_prefix("map ") {
            Some(check) => u32::from_str_radix(check, 16).ok().map(Self::Map),
            None => text.parse().ok().map(Self::Puzzle),
        };
        endeavour.ok_or_else(|| format!("{text:?} names no puzzle and no map"))
    }
}

impl Effort {
    /// The same hint in the same position counts once.
    pub fn note_hint(&mut self, position: Check) {
        if self.hinted_at.insert(position.0) {
            self.hints = self.hints.saturating_add(1);
        }
    }

    pub fn note_lost_try(&mut self, lost: BestTry) {
        if self
            .best_try
            .as_ref()
            .is_none_or(|best| lost.haul > best.haul)
        {
            self.best_try = Some(lost);
        }
    }

    pub(super) fn so_far(&self) -> Feat {
        Feat {
            hints: self.hints,
            tries: self.tries,
        }
    }

    /// Two windows count the same tries, so the counts are not added up.
    pub(super) fn merge(&mut self, other: &Self) {
        self.hinted_at.extend(&other.hinted_at);
        self.best_try = self.best_try.take().max(other.best_try.clone());
        self.tries = self.tries.max(other.tries);
        self.hints = self.hints.max(other.hints).max(self.hinted_at.len() as u32);
    }
}

impl Feat {
    /// Whether it was done at the first try, with no hint.
    pub fn is_clean(self) -> bool {
        self.tries <= 1 && self.hints == 0
    }
}
