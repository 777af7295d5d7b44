//! The folder of saved things. Writes are atomic, and nothing unreadable is ever overwritten.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::atomic::write_atomically;
use super::replay_reader::newer_version;
use super::{Opened, Preferences, Progress, read_replay};
use crate::setup::{FileError, Limit, printable, read_text};

/// The format version of the two JSON files.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Chase,
    Rover,
    Progress,
    Preferences,
}

#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    /// Files that must stay as they are: from a newer version, or not readable just now.
    left_alone: Vec<Slot>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

impl Slot {
    fn file_name(self) -> &'static str {
        match self {
            Self::Chase => "chase.replay",
            Self::Rover => "rover.replay",
            Self::Progress => "progress.json",
            Self::Preferences => "preferences.json",
        }
    }
}

impl Store {
    pub fn at(folder: PathBuf) -> Self {
        Self {
            folder,
            left_alone: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// `GRIDLOOT_HOME`, or the platform's folder for a program's data.
    pub fn usual() -> Option<Self> {
        let chosen = std::env::var_os("GRIDLOOT_HOME")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        chosen
            .or_else(|| {
                Some(
                    directories::ProjectDirs::from("", "", "gridloot")?
                        .data_dir()
                        .into(),
                )
            })
            .map(Self::at)
    }

    pub fn progress(&mut self) -> Progress {
        self.load(Slot::Progress, from_json).unwrap_or_default()
    }

    pub fn preferences(&mut self) -> Preferences {
        self.load(Slot::Preferences, from_json::<Preferences>)
            .unwrap_or_default()
            .sanitised()
    }

    /// The game that was in progress.
    pub fn game(&mut self, slot: Slot) -> Option<Opened> {
        self.load(slot, |text| {
            if newer_version(text).is_some() {
                return Err(Unreadable::Newer);
            }
            let mut game = None;
            read_replay(text, |opened| game = Some(opened))
                .map_err(|error| Unreadable::Damaged(error.cause))?;
            Ok(game)
        })?
    }

    /// Writes a game, or with `None` removes one that is over.
    pub fn save_game(&mut self, slot: Slot, replay: Option<&str>) -> io::Result<()> {
        // Looking first notices a file that must not be overwritten.
        self.load(slot, |text| {
            newer_version(text).map_or(Ok(()), |_| Err(Unreadable::Newer))
        });
        match replay {
            // It could not be read back, and would then be taken for damaged.
            Some(text) if text.len() as u64 > Limit::REPLAY.bytes() => {
                Err(io::Error::other("the game is too long for a replay"))
            }
            Some(text) => self.write(slot, text),
            None if self.left_alone.contains(&slot) || !self.path(slot).exists() => Ok(()),
            None => fs::remove_file(self.path(slot)),
        }
    }

    /// Merges with what is on disk, under a lock, so that two windows add to each other's records.
    pub fn save_progress(&mut self, progress: &Progress) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join("lock"))?;
        lock.lock()?;
        let mut merged = self.progress();
        merged.merge(progress);
        self.write(Slot::Progress, &to_json(merged)?)
    }

    pub fn save_preferences(&mut self, preferences: Preferences) -> io::Result<()> {
        // Reading first notices a file that must not be overwritten.
        self.preferences();
        self.write(Slot::Preferences, &to_json(preferences)?)
    }

    fn path(&self, slot: Slot) -> PathBuf {
        self.folder.join(slot.file_name())
    }

    fn write(&self, slot: Slot, text: &str) -> io::Result<()> {
        if self.left_alone.contains(&slot) {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        write_atomically(&self.path(slot), text.as_bytes())
    }

    fn load<T>(
        &mut self,
        slot: Slot,
        parse: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let parsed = match read_text(&self.path(slot), Limit::REPLAY) {
            Ok(text) => parse(&text),
            Err(FileError::Io(_, error)) => {
                if !matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) {
                    self.leave_alone(slot, &format!("cannot be read ({error})"));
                }
                return None;
            }
            Err(_) => Err(Unreadable::Damaged("it is too large, or not text".into())),
        };
        match parsed {
            Ok(content) => return Some(content),
            Err(Unreadable::Newer) => self.leave_alone(slot, "is from a newer gridloot"),
            Err(Unreadable::Damaged(cause)) => self.set_aside(slot, &printable(&cause)),
        }
        None
    }

    fn leave_alone(&mut self, slot: Slot, why: &str) {
        if !self.left_alone.contains(&slot) {
            self.left_alone.push(slot);
            self.notices.push(format!(
                "{} {why}. It is left alone, and nothing is saved to it.",
                slot.file_name()
            ));
        }
    }

    fn set_aside(&mut self, slot: Slot, cause: &str) {
        let names = (1..1000).map(|number| {
            self.folder
                .join(format!("{}.damaged-{number}", slot.file_name()))
        });
        match names
            .into_iter()
            .find(|path| !path.exists())
            .filter(|aside| fs::rename(self.path(slot), aside).is_ok())
        {
            Some(aside) => self.notices.push(format!(
                "{} is damaged ({cause}). It has been set aside as {}.",
                slot.file_name(),
                aside.display()
            )),
            None => self.leave_alone(slot, &format!("is damaged ({cause})")),
        }
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    if serde_json::from_str::<Versioned<()>>(text)
        .map_err(damaged)?
        .version
        > VERSION
    {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}

fn to_json<T: Serialize>(content: T) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&Versioned {
        version: VERSION,
        content,
    })? + "\n")
}
