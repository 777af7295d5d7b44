//! Opens a file of any kind that people hand to the game.

use std::path::Path;

use super::replay_reader::is_replay;
use super::{AnyReplay, read_replay};
use crate::rover::Mode;
use crate::setup::{
    ChaseSetup, ChaseSource, Configurable, FileError, Limit, MarsSource, ParseError, RoverSetup,
    Setup, read_map, read_scenario, read_text,
};

pub enum Document {
    /// A map or a scenario.
    Fresh(Setup),
    /// The first game of a replay, and how many the file holds.
    Recorded(AnyReplay, usize),
}

impl Document {
    /// A replay is known by its first line, and a scenario by its name or its `key = value` lines.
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
        let scenario = || {
            read_scenario(&text).map(|scenario| {
                Setup::Chase(ChaseSetup {
                    source: ChaseSource::Scenario(path.into()),
                    ..scenario.setup
                })
            })
        };
        let map = || {
            read_map(&text).map(|mars| {
                Setup::Rover(RoverSetup::on_map(
                    mars,
                    Mode::Drive,
                    MarsSource::Map(path.into()),
                ))
            })
        };
        let setup = match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("toml") => scenario(),
            _ => map().or_else(|error| {
                if text.lines().any(is_assignment) {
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

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| {
        ChaseSetup::setting(key.trim()).is_ok() || ["title", "preset", "city"].contains(&key.trim())
    })
}
