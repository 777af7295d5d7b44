//! Writing to the store. Nothing stops waiting until it is safely on disk.

use std::io;
use std::sync::Arc;

use super::{PREFERENCES, RECORDS, SeenFile, Store};
use crate::record::save::SaveKind;
use crate::record::{Preferences, Records, Save, SaveId};

/// Only the latest version of each thing is kept, so a slow disk never falls behind.
#[derive(Default)]
pub struct Waiting {
    pub records: Option<Records>,
    pub preferences: Option<Preferences>,
    /// In the order of their changes, so that the newest file holds what was worked on last.
    /// `None` stands for one whose file is to be removed.
    saves: Vec<(SaveId, Option<Save>)>,
}

impl Waiting {
    pub(super) fn has(&self, id: SaveId) -> bool {
        self.saves.iter().any(|(waiting, _)| *waiting == id)
    }
}

impl Store {
    /// Adds a game or a blueprint to what is waiting, or with `None` the removal of its file.
    pub fn queue(&mut self, id: SaveId, save: Option<Save>) {
        // It no longer matters if another window has removed it.
        self.news.gone.retain(|&gone| gone != id);
        self.waiting.saves.retain(|(waiting, _)| *waiting != id);
        self.waiting.saves.push((id, save));
    }

    /// Tries everything that is waiting, and gives the first error. What failed goes on waiting.
    pub fn write_all(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        for (id, save) in std::mem::take(&mut self.waiting.saves) {
            let written = match &save {
                Some(save) => self.save(id, save),
                None => self.remove(id),
            };
            if written.is_err() {
                self.waiting.saves.push((id, save));
            }
            result = result.and(written);
        }
        result
            .and(self.write_records())
            .and(self.write_preferences())
    }

    fn write_records(&mut self) -> io::Result<()> {
        if let Some(records) = self.waiting.records.clone() {
            self.update_json(RECORDS, |saved: &mut Records| saved.merge(&records))?;
            self.waiting.records = None;
        }
        Ok(())
    }

    fn write_preferences(&mut self) -> io::Result<()> {
        if let Some(preferences) = self.waiting.preferences {
            self.update_json(PREFERENCES, |saved| *saved = preferences)?;
            self.waiting.preferences = None;
        }
        Ok(())
    }

    /// Writes a game or a blueprint over its own old file, or else under a name that is free.
    pub fn save(&mut self, id: SaveId, save: &Save) -> io::Result<()> {
        self.write(id, save.kind(), save.to_text()?.into())
    }

    /// Removes the file of a game or a blueprint, unless another window has changed it.
    pub fn remove(&mut self, id: SaveId) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        if let Some(name) = self.unchanged_file(id)? {
            self.folder.remove(&name)?;
        }
        self.files.remove(&id);
        Ok(())
    }

    pub(super) fn write(&mut self, id: SaveId, kind: SaveKind, text: Arc<str>) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        let name = match self.unchanged_file(id)? {
            Some(name) => name,
            None => (1..u32::MAX)
                .map(|number| kind.file_name(number))
                .find(|name| !self.folder.has(name) && !self.has_seen(name))
                .ok_or(io::ErrorKind::AlreadyExists)?,
        };
        self.folder.write(&name, &text)?;
        self.files.insert(id, SeenFile { name, kind, text });
        Ok(())
    }
}
