//! Opens a file of any kind that people hand to the game.

use std::path::Path;

use super::replay_reader::is_replay;
use super::{AnyReplay, read_replay};
use crate::rover::Mode;
use crate::setup::{
    ChaseSetup, FileError, Limit, ParseError, RoverSetup, Setup, is_scenario, read_text,
};

pub enum Document {
    /// A map or a scenario.
    Fresh(Setup),
    /// The first game of a replay, and how many the file holds.
    Recorded(AnyReplay, usize),
}

impl Document {
    /// A replay is known by its first line, and a scenario by its name, its keys or its city.
    pub async fn open(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path, Limit::REPLAY)?;
        if is_replay(&text) {
            return Self::replay(&text)
                .await
                .map_err(|error| error.in_file(path));
        }
        if text.len() as u64 > Limit::BOARD.bytes() {
            return Err(FileError::TooLarge(path.into(), Limit::BOARD));
        }
        let scenario = || ChaseSetup::from_scenario_text(&text, path).map(Setup::Chase);
        let map = || RoverSetup::from_map_text(&text, path, Mode::Drive).map(Setup::Rover);
        let setup = match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("toml") => scenario(),
            _ => map().or_else(|error| {
                if is_scenario(&text) {
                    scenario()
                } else {
                    Err(error)
                }
            }),
        };
        setup.map(Self::Fresh).map_err(|error| error.in_file(path))
    }

    pub async fn replay(text: &str) -> Result<Self, ParseError> {
        let mut first = None;
        let mut count = 0;
        read_replay(text, |game| {
            first.get_or_insert(game);
            count += 1;
        })
        .await?;
        Ok(Self::Recorded(
            first.ok_or_else(|| ParseError::at_byte(text, 0, "the replay holds no game"))?,
            count,
        ))
    }
}
