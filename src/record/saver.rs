//! What is waiting to be saved. Nothing leaves this list until it is safely on disk.

use std::io;

use super::{Preferences, Records, Save, SaveId, Store};

/// Only the latest version of each thing is kept, so a slow disk never falls behind.
pub struct Saver {
    pub store: Store,
    pub records: Option<Records>,
    pub preferences: Option<Preferences>,
    /// The games and blueprints that are open in this window.
    pub open: Vec<SaveId>,
    /// In the order of their changes, so that the newest file holds what was worked on last.
    /// `None` stands for one whose file is to be removed.
    saves: Vec<(SaveId, Option<Save>)>,
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            records: None,
            preferences: None,
            open: Vec::new(),
            saves: Vec::new(),
        }
    }

    /// Adds a game or a blueprint to what is waiting, or with `None` the removal of its file.
    pub fn add(&mut self, id: SaveId, save: Option<Save>) {
        self.store.expect_save(id);
        self.saves.retain(|(waiting, _)| *waiting != id);
        self.saves.push((id, save));
    }

    /// Looks at what other windows have done, which must cost this one nothing that it is using.
    pub fn look(&mut self) {
        let is_waiting = |id| self.saves.iter().any(|(waiting, _)| *waiting == id);
        self.store
            .look(|id| self.open.contains(&id) || is_waiting(id));
    }

    /// Tries everything that is waiting, and gives the first error. What failed goes on waiting.
    pub fn write_all(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        for (id, save) in std::mem::take(&mut self.saves) {
            let written = match &save {
                Some(save) => self.store.save(id, save),
                None => self.store.remove(id),
            };
            if written.is_err() {
                self.saves.push((id, save));
            }
            result = result.and(written);
        }
        result
            .and(self.write_records())
            .and(self.write_preferences())
    }

    fn write_records(&mut self) -> io::Result<()> {
        if let Some(records) = &self.records {
            self.store.save_records(records)?;
            self.records = None;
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
