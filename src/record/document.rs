//! Opens a file of any kind that people hand to the game.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::backup::Backup;
use super::replay_reader::{count_games, is_replay, read_one_game};
use super::{AnyReplay, read_replay};
use crate::setup::{FileError, Limit, ParseError, Setup, TextKind, read_text};

pub enum Document {
    /// A map or a scenario.
    Fresh(Setup),
    /// One game of a replay.
    Recorded(AnyReplay, Bookmark),
    Backup(Backup),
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

    pub async fn read(text: &str, path: &Path) -> Result<Self, FileError> {
        Self::read_with_legend(text, path, None).await
    }

    /// A replay is known by its first line. The legend is what `--legend` says of a board.
    pub async fn read_with_legend(
        text: &str,
        path: &Path,
        legend: Option<&str>,
    ) -> Result<Self, FileError> {
        if is_replay(text) {
            let first_game = async { Bookmark::at_start(text)?.open().await };
            return first_game.await.map_err(|error| error.in_file(path));
        }
        if TextKind::of(text) == TextKind::Backup {
            return Backup::read(text, path).await.map(Self::Backup);
        }
        if text.len() as u64 > Limit::BOARD.bytes() {
            return Err(FileError::TooLarge(path.into(), Limit::BOARD));
        }
        let setup = Setup::from_file_text(text, path, legend);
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
