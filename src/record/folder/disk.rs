//! A folder on disk.

use std::fs::{self, File};
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::record::write_atomically;
use crate::setup::{FileError, Limit, read_text};

/// How often the folder is checked for changes by other windows.
const WATCHING_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Folder(PathBuf);

impl From<PathBuf> for Folder {
    fn from(path: PathBuf) -> Self {
        Self(path)
    }
}

impl Folder {
    /// What the player is told if there is no usual folder.
    pub const WHY_NONE: &str =
        "There is no home folder, so nothing is saved. Set GRIDLOOT_HOME to choose one.";

    /// `GRIDLOOT_HOME`, or the platform's folder for a program's data.
    pub fn usual() -> Option<Self> {
        let chosen = std::env::var_os("GRIDLOOT_HOME")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let platform = || {
            let folders = directories::ProjectDirs::from("", "", "gridloot")?;
            Some(folders.data_dir().into())
        };
        chosen.or_else(platform).map(Self)
    }

    /// The names of its files, with the one that was written last at the end.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| {
                let modified = entry.metadata().and_then(|file| file.modified()).ok();
                Some((modified, entry.file_name().into_string().ok()?))
            })
            .collect();
        files.sort();
        files.into_iter().map(|(_, name)| name).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn read(&self, name: &str) -> Result<String, FileError> {
        read_text(&self.0.join(name), Limit::REPLAY)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_atomically(&self.0.join(name), text.as_bytes())
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    /// Where a person can find a file.
    pub fn place_of(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    /// Calls `on_change` from another thread whenever a file may have been written or removed,
    /// until it breaks. Every write is a rename, so it shows in the time of the folder itself.
    pub fn watch(&self, mut on_change: impl FnMut() -> ControlFlow<()> + Send + 'static) {
        let path = self.0.clone();
        thread::spawn(move || {
            let mut last_change = None;
            loop {
                thread::sleep(WATCHING_INTERVAL);
                let change = path.metadata().and_then(|folder| folder.modified()).ok();
                if change != last_change && on_change().is_break() {
                    return;
                }
                last_change = change;
            }
        });
    }

    /// Keeps other windows from writing to the folder until the result is dropped.
    pub fn lock(&self) -> io::Result<impl Sized + use<>> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join("lock"))?;
        lock.lock()?;
        Ok(lock)
    }
}
