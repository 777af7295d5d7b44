//! How one game of a match ended, and its line of JSON.

use serde::Serialize;

use super::entrants::Entrant;
use crate::chase::Side;
use crate::game::{Check, Seed};

/// An entrant's place in the list of them all.
pub type EntrantIndex = usize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seating {
    Chase {
        police: EntrantIndex,
        robbers: EntrantIndex,
    },
    Rover {
        driver: EntrantIndex,
    },
}

impl Seating {
    pub fn players(self) -> Vec<EntrantIndex> {
        match self {
            Self::Chase { police, robbers } => vec![police, robbers],
            Self::Rover { driver } => vec![driver],
        }
    }
}

pub struct GameResult {
    pub seed: Seed,
    pub seating: Seating,
    pub outcome: &'static str,
    pub winner: Option<EntrantIndex>,
    /// On Mars.
    pub score: Option<i64>,
    pub forfeit: Option<(EntrantIndex, String)>,
    /// Of its moves, if its board is drawn. It tells whether two games are the same game.
    pub fingerprint: Option<Check>,
}

#[derive(Default, Serialize)]
pub struct GameLine<'a> {
    game: u64,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    police: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    robbers: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    driver: Option<&'a str>,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<String>,
}

impl GameResult {
    pub fn line<'a>(&self, game: u64, entrants: &'a [Entrant]) -> GameLine<'a> {
        let name = |index: EntrantIndex| entrants[index].name.as_str();
        let forfeit = self.forfeit.as_ref();
        let line = GameLine {
            game,
            seed: self.seed.0,
            outcome: self.outcome,
            score: self.score,
            forfeit: forfeit.map(|(index, why)| format!("{}: {why}", name(*index))),
            ..GameLine::default()
        };
        match self.seating {
            Seating::Chase { police, robbers } => GameLine {
                police: Some(name(police)),
                robbers: Some(name(robbers)),
                winner: Some(if self.winner == Some(police) {
                    Side::Police
                } else {
                    Side::Robbers
                }),
                ..line
            },
            Seating::Rover { driver } => GameLine {
                driver: Some(name(driver)),
                ..line
            },
        }
    }
}
