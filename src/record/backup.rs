//! All that a player has, in one file that can be taken to another device.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::json_file::{JsonFile, Unreadable, from_json, to_json};
use super::{AnyReplay, Records, read_replay};
use crate::setup::{Blueprint, FileError, Limit, ParseError};

/// It tells a person who comes across the file what it is.
const KIND: &str = "gridloot backup";

pub struct Backup {
    pub records: Records,
    pub drawings: Vec<Blueprint>,
    /// The unfinished games.
    pub games: Vec<AnyReplay>,
}

#[derive(Serialize, Deserialize)]
struct BackupFile {
    kind: String,
    records: Records,
    drawings: Vec<Blueprint>,
    /// Each is the text of a replay.
    games: Vec<String>,
}

impl JsonFile for BackupFile {
    /// It must go up whenever the version of the records, a drawing or a replay does.
    const VERSION: u32 = 2;

    fn upgrade(&mut self) {
        self.records.upgrade();
    }
}

impl Backup {
    pub fn into_text(self) -> io::Result<String> {
        let text = to_json(BackupFile {
            kind: KIND.into(),
            records: self.records,
            drawings: self.drawings,
            games: self.games.iter().map(AnyReplay::to_text).collect(),
        })?;
        if text.len() as u64 > Limit::REPLAY.bytes() {
            return Err(io::Error::other(
                "the unfinished games are too long for one file",
            ));
        }
        Ok(text)
    }

    /// Reads all of it, and plays all its games, so that a damaged one gives nothing.
    pub(super) async fn read(text: &str, path: &Path) -> Result<Self, FileError> {
        let refuse = |cause: String| ParseError::at_byte(text, 0, cause).in_file(path);
        let damaged = |cause| {
            refuse(format!(
                "this backup is damaged ({cause}); nothing was imported"
            ))
        };
        let file: BackupFile = from_json(text).map_err(|why| match why {
            Unreadable::Newer => {
                refuse("this backup is from a newer gridloot; nothing was imported".into())
            }
            Unreadable::Damaged(cause) => damaged(cause),
        })?;
        let mut games = Vec::new();
        for game in &file.games {
            let read = read_replay(game, |replay| games.push(replay)).await;
            read.map_err(|error| damaged(error.cause))?;
        }
        Ok(Self {
            records: file.records,
            drawings: file.drawings,
            games,
        })
    }
}
