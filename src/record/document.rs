//! Opens a file of any kind that people hand to the game.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::replay_reader::{count_games, is_replay, read_one_game};
use super::{AnyReplay, read_replay};
use crate::rover::Mode;
use crate::setup::{
    ChaseSetup, FileError, Limit, ParseError, RoverSetup, Setup, is_scenario, read_text,
};

pub enum Document {
    /// A map or a scenario.
    Fresh(Setup),
    /// One game of a replay.
    Recorded(AnyReplay, Bookmark),
}

/// A place among the games of a replay. A game is checked when it is read.
#[derive(Clone, PartialEq, Eq)]
pub struct Bookmark {
    text: Arc<str>,
    /// From 0.
    pub index: usize,
    pub games: usize,
}

impl Document {
    pub async fn open(path: &Path) -> Result<Self, FileError> {
        Self::read(&read_text(path, Limit::REPLAY)?, path).await
    }

    /// A replay is known by its first line, and a scenario by its name, its keys or its city.
    pub async fn read(text: &str, path: &Path) -> Result<Self, FileError> {
        if is_replay(text) {
            let first_game = async { Bookmark::at_start(text)?.open().await };
            return first_game.await.map_err(|error| error.in_file(path));
        }
        if text.len() as u64 > Limit::BOARD.bytes() {
            return Err(FileError::TooLarge(path.into(), Limit::BOARD));
        }
        let scenario = || ChaseSetup::from_scenario_text(text, path).map(Setup::Chase);
        let map = || RoverSetup::from_map_text(text, path, Mode::Drive).map(Setup::Rover);
        let setup = match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("toml") => scenario(),
            _ => map().or_else(|error| {
                if is_scenario(text) {
                    scenario()
                } else {
                    Err(error)
                }
            }),
        };
        setup.map(Self::Fresh).map_err(|error| error.in_file(path))
    }
}

impl Bookmark {
    pub fn at_start(text: &str) -> Result<Self, ParseError> {
        let games = count_games(text)?;
        Ok(Self {
            text: text.into(),
            index: 0,
            games,
        })
    }

    /// The place of another game, if the replay has that many.
    pub fn at(&self, index: usize) -> Option<Self> {
        (index < self.games).then(|| Self {
            index,
            ..self.clone()
        })
    }

    pub async fn game(&self) -> Result<AnyReplay, ParseError> {
        read_one_game(&self.text, self.index).await
    }

    /// Hands over every game of the replay in turn.
    pub async fn each_game(&self, each: impl FnMut(AnyReplay)) -> Result<(), ParseError> {
        read_replay(&self.text, each).await
    }

    pub async fn open(self) -> Result<Document, ParseError> {
        Ok(Document::Recorded(self.game().await?, self))
    }
}

/// The text is left out, since it can be many megabytes.
impl fmt::Debug for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {} of {}", self.index + 1, self.games)
    }
}
