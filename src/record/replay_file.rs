//! A replay of many games, which is written to disk when they have been played.

use std::io;
use std::path::{Path, PathBuf};

use super::atomic::{draft_for, write_atomically};
use super::replay::{VERSION_WITHOUT_EDITS, whole_file};
use super::{Recorded, Replay};
use crate::setup::Limit;

/// A replay file being written. Until it is finished, whatever is at its path stays untouched.
pub struct ReplayFile {
    path: PathBuf,
    sections: String,
    version: u32,
}

impl ReplayFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        // The draft only proves that the folder can be written. Kept, it would outlive a Ctrl+C.
        let (path, _) = draft_for(path)?;
        Ok(Self {
            path,
            sections: String::new(),
            version: VERSION_WITHOUT_EDITS,
        })
    }

    pub fn add<G: Recorded>(&mut self, replay: &Replay<G>) -> io::Result<()> {
        let section = replay.section();
        // Room is left for the first line and the last.
        if (self.sections.len() + section.len() + 64) as u64 > Limit::REPLAY.bytes() {
            return Err(io::Error::other(format!(
                "a replay can be at most {} MiB",
                Limit::REPLAY.bytes() >> 20
            )));
        }
        self.sections.push_str(&section);
        self.version = self.version.max(replay.version());
        Ok(())
    }

    /// Puts the file in place, unless it holds no game.
    pub fn finish(self) -> io::Result<()> {
        if self.sections.is_empty() {
            Ok(())
        } else {
            let text = whole_file(self.version, &self.sections);
            write_atomically(&self.path, text.as_bytes())
        }
    }
}
