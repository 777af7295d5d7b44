//! The folder of saved things. Writes are atomic, and nothing unreadable is ever overwritten.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::replay_reader::newer_version;
use super::{
    AnyReplay, Drawings, Folder, Preferences, Progress, Recorded, fit_to_be_read, read_replay,
};
use crate::chase::Chase;
use crate::rover::Mission;
use crate::setup::{FileError, printable};

const PROGRESS: &str = "progress.json";
const PREFERENCES: &str = "preferences.json";

#[derive(Clone)]
pub struct Store {
    folder: Folder,
    /// Files that must stay as they are, such as those from a newer version.
    left_alone: Vec<String>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

/// The file of one saved game, as this window last saw it.
///
/// A file that has changed since then belongs to another window, and is never written or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    name: String,
    checksum: u32,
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

/// What one of the JSON files holds.
trait JsonFile: Serialize + DeserializeOwned {
    const LATEST_VERSION: u32;

    /// The earliest format that can hold this, so that an older gridloot can go on using the file.
    fn version(&self) -> u32 {
        Self::LATEST_VERSION
    }
}

impl JsonFile for Preferences {
    const LATEST_VERSION: u32 = 1;
}

impl JsonFile for Drawings {
    const LATEST_VERSION: u32 = 1;
}

impl JsonFile for Progress {
    const LATEST_VERSION: u32 = 2;

    fn version(&self) -> u32 {
        if self.puzzles.is_empty() && self.helped.is_empty() {
            1
        } else {
            2
        }
    }
}

impl SaveFile {
    fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.into(),
            checksum: crc32fast::hash(text.as_bytes()),
        }
    }
}

impl Store {
    pub fn at(folder: Folder) -> Self {
        Self {
            folder,
            left_alone: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn progress(&mut self) -> Progress {
        let read = self.read_json(PROGRESS);
        self.report_io(PROGRESS, read).unwrap_or_default()
    }

    pub fn preferences(&mut self) -> Preferences {
        let read = self.read_json::<Preferences>(PREFERENCES);
        let preferences = self.report_io(PREFERENCES, read);
        preferences.unwrap_or_default().sanitised()
    }

    /// What was last drawn in a game's editor.
    pub fn drawings(&mut self, game: &str) -> Option<Drawings> {
        let name = drawings_name(game);
        let read = self.read_json(&name);
        self.report_io(&name, read)
    }

    /// The names of the saved games, oldest first.
    pub fn saved_games(&self) -> Vec<String> {
        let names = self.folder.names().into_iter();
        names.filter(|name| is_saved_game(name)).collect()
    }

    /// Reads one of [`Store::saved_games`].
    pub async fn game(&mut self, name: &str) -> Option<(SaveFile, AnyReplay)> {
        let read = self.read(name);
        let text = self.report_io(name, read)?;
        let mut game = None;
        if newer_version(&text).is_some() {
            self.refuse(name, Unreadable::Newer);
        } else if let Err(error) = read_replay(&text, |replay| game = Some(replay)).await {
            self.refuse(name, Unreadable::Damaged(error.cause));
            return None;
        }
        Some((SaveFile::new(name, &text), game?))
    }

    /// Writes a game over its own old file, or else to a name that no file has.
    pub fn save_game(
        &self,
        game: &str,
        old_file: Option<&SaveFile>,
        replay: &str,
    ) -> io::Result<SaveFile> {
        fit_to_be_read(replay)?;
        let _lock = self.folder.lock()?;
        let name = match old_file {
            Some(file) if self.is_unchanged(file)? => file.name.clone(),
            _ => (1..u32::MAX)
                .map(|number| saved_game_name(game, number))
                .find(|name| !self.folder.has(name))
                .ok_or(io::ErrorKind::AlreadyExists)?,
        };
        self.folder.write(&name, replay)?;
        Ok(SaveFile::new(&name, replay))
    }

    pub fn remove_game(&self, file: &SaveFile) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        if self.is_unchanged(file)? {
            self.folder.remove(&file.name)?;
        }
        Ok(())
    }

    /// Merges with what is on disk, so that two windows add to each other's records.
    pub fn save_progress(&mut self, progress: &Progress) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        let mut merged: Progress = self.read_json(PROGRESS)?.unwrap_or_default();
        merged.merge(progress);
        self.write_json(PROGRESS, merged)
    }

    pub fn save_preferences(&mut self, preferences: Preferences) -> io::Result<()> {
        self.replace_json(PREFERENCES, preferences)
    }

    pub fn save_drawings(&mut self, game: &str, drawings: Drawings) -> io::Result<()> {
        self.replace_json(&drawings_name(game), drawings)
    }

    fn replace_json<T: JsonFile>(&mut self, name: &str, content: T) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        // Reading first notices a file that must not be overwritten.
        self.read_json::<T>(name)?;
        self.write_json(name, content)
    }

    fn is_unchanged(&self, file: &SaveFile) -> io::Result<bool> {
        match self.folder.read(&file.name) {
            Ok(text) => Ok(SaveFile::new(&file.name, &text) == *file),
            Err(FileError::Io(_, error)) if !is_missing(&error) => Err(error),
            Err(_) => Ok(false),
        }
    }

    fn write_json(&self, name: &str, content: impl JsonFile) -> io::Result<()> {
        if self.left_alone.iter().any(|other| other == name) {
            return Ok(());
        }
        let version = content.version();
        let text = serde_json::to_string_pretty(&Versioned { version, content })? + "\n";
        self.folder.write(name, &text)
    }

    /// `None` if there is no such file, or it is not fit to be used.
    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        match self.folder.read(name) {
            Ok(text) => return Ok(Some(text)),
            Err(FileError::Io(_, error)) if is_missing(&error) => {}
            Err(FileError::Io(_, error)) => return Err(error),
            Err(_) => self.refuse(
                name,
                Unreadable::Damaged("it is too large, or not text".into()),
            ),
        }
        Ok(None)
    }

    fn read_json<T: JsonFile>(&mut self, name: &str) -> io::Result<Option<T>> {
        let parsed = self.read(name)?.map(|text| from_json(&text));
        Ok(parsed.and_then(|parsed| parsed.map_err(|why| self.refuse(name, why)).ok()))
    }

    /// A file that cannot be read just now may be readable later, so nothing is done to it.
    fn report_io<T>(&mut self, name: &str, read: io::Result<Option<T>>) -> Option<T> {
        read.unwrap_or_else(|error| {
            self.notices
                .push(format!("{name} cannot be read ({error})."));
            None
        })
    }

    fn refuse(&mut self, name: &str, why: Unreadable) {
        match why {
            Unreadable::Newer => self.leave_alone(name, "is from a newer gridloot"),
            Unreadable::Damaged(cause) => self.set_aside(name, &printable(&cause)),
        }
    }

    fn leave_alone(&mut self, name: &str, why: &str) {
        if !self.left_alone.iter().any(|other| other == name) {
            self.left_alone.push(name.into());
            self.notices.push(format!(
                "{name} {why}. It is left alone, and nothing is saved to it."
            ));
        }
    }

    fn set_aside(&mut self, name: &str, cause: &str) {
        let moved_to = (1..1000)
            .map(|number| format!("{name}.damaged-{number}"))
            .find(|aside| !self.folder.has(aside))
            .filter(|aside| self.folder.rename(name, aside).is_ok());
        match moved_to {
            Some(aside) => self.notices.push(format!(
                "{name} is damaged ({cause}). It has been set aside as {}.",
                self.folder.place_of(&aside)
            )),
            None => self.leave_alone(name, &format!("is damaged ({cause})")),
        }
    }
}

/// `chase.replay`, `chase-2.replay`, `chase-3.replay` and so on.
fn saved_game_name(game: &str, number: u32) -> String {
    match number {
        1 => format!("{game}.replay"),
        _ => format!("{game}-{number}.replay"),
    }
}

fn drawings_name(game: &str) -> String {
    format!("{game}-drawing.json")
}

fn is_saved_game(name: &str) -> bool {
    let digits = name.trim_matches(|letter: char| !letter.is_ascii_digit());
    let number = digits.parse().unwrap_or(1);
    [Chase::NAME, Mission::NAME]
        .iter()
        .any(|game| saved_game_name(game, number) == name)
}

fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

fn from_json<T: JsonFile>(text: &str) -> Result<T, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let header: Versioned<()> = serde_json::from_str(text).map_err(damaged)?;
    if header.version > T::LATEST_VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}
