//! What is waiting to be saved. Nothing leaves this list until it is safely on disk.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{AnyReplay, Drawings, Preferences, Progress, SaveFile, Store};

/// Tells one game from another for as long as the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    pub fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Only the latest version of each thing is kept, so a slow disk never falls behind.
pub struct Saver {
    pub store: Store,
    pub progress: Option<Progress>,
    pub preferences: Option<Preferences>,
    /// By the name of their game.
    pub drawings: BTreeMap<&'static str, Drawings>,
    /// `None` stands for a game whose file is to be removed.
    pub games: BTreeMap<GameId, Option<AnyReplay>>,
    /// The file that each saved game is in.
    pub files: BTreeMap<GameId, SaveFile>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            progress: None,
            preferences: None,
            drawings: BTreeMap::new(),
            games: BTreeMap::new(),
            files: BTreeMap::new(),
        }
    }

    /// Tries everything that is waiting, and gives the first error. What failed goes on waiting.
    pub fn write_all(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        for (id, replay) in std::mem::take(&mut self.games) {
            if let Err(error) = self.write_game(id, replay.as_ref()) {
                self.games.insert(id, replay);
                result = result.and(Err(error));
            }
        }
        result
            .and(self.write_progress())
            .and(self.write_preferences())
            .and(self.write_drawings())
    }

    fn write_game(&mut self, id: GameId, replay: Option<&AnyReplay>) -> io::Result<()> {
        let old_file = self.files.get(&id);
        if let Some(replay) = replay {
            let file = self
                .store
                .save_game(replay.game_name(), old_file, &replay.to_text())?;
            self.files.insert(id, file);
        } else if let Some(file) = old_file {
            self.store.remove_game(file)?;
            self.files.remove(&id);
        }
        Ok(())
    }

    fn write_progress(&mut self) -> io::Result<()> {
        if let Some(progress) = &self.progress {
            self.store.save_progress(progress)?;
            self.progress = None;
        }
        Ok(())
    }

    fn write_drawings(&mut self) -> io::Result<()> {
        while let Some(entry) = self.drawings.first_entry() {
            self.store.save_drawings(entry.key(), entry.get().clone())?;
            entry.remove();
        }
        Ok(())
    }

    fn write_preferences(&mut self) -> io::Result<()> {
        if let Some(preferences) = self.preferences {
            self.store.save_preferences(preferences)?;
            self.preferences = None;
        }
        Ok(())
    }
}
