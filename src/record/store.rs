//! What is saved between runs, in a folder that other windows may be using too.
//!
//! There is one rule: merge, and never replace what this window has not seen. Records are merged
//! entry by entry. Games and blueprints are merged file by file: a file is written over or removed
//! only while it is as this window last saw it, and otherwise both versions are kept.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::guarded_folder::GuardedFolder;
use super::json_file::{BlueprintFile, JsonFile, Unreadable};
use super::replay_reader::newer_version;
use super::save::SaveKind;
use super::{AnyReplay, Folder, Preferences, Records, Save, SaveId, read_replay};
use crate::setup::Blueprint;

const RECORDS: &str = "progress.json";
const PREFERENCES: &str = "preferences.json";

pub struct Store {
    guarded: GuardedFolder,
    files: BTreeMap<SaveId, SeenFile>,
    /// The records as they were at the last look.
    records: Records,
    news: News,
}

/// The file of a game or a blueprint, as this window last saw it.
#[derive(Clone)]
struct SeenFile {
    name: String,
    kind: SaveKind,
    text: Arc<str>,
}

/// What earlier runs and other windows have done to the folder.
#[derive(Default)]
pub struct News {
    /// The oldest comes first.
    pub games: Vec<FoundGame>,
    /// The oldest comes first.
    pub blueprints: Vec<(SaveId, Blueprint)>,
    /// Those whose files have been removed or changed. A changed one is also found as a new one.
    pub gone: Vec<SaveId>,
    pub records: Option<Records>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

/// A saved game that is still to be read. That plays all its moves, which can take long.
pub struct FoundGame {
    pub id: SaveId,
    file: SeenFile,
    folder: Folder,
}

impl FoundGame {
    /// Gives the game, or else what to tell the player.
    pub async fn read(self) -> Result<AnyReplay, String> {
        let mut game = None;
        let read = read_replay(&self.file.text, |replay| game = Some(replay)).await;
        let why = match (read, game) {
            (Ok(()), Some(game)) => return Ok(game),
            _ if newer_version(&self.file.text).is_some() => Unreadable::Newer,
            (Ok(()), None) => Unreadable::Damaged("it holds no game".into()),
            (Err(error), _) => Unreadable::Damaged(error.cause),
        };
        let mut guarded = GuardedFolder::new(self.folder);
        guarded.refuse(&self.file.name, why);
        Err(guarded.notices.concat())
    }
}

impl Store {
    pub fn at(folder: Folder) -> Self {
        Self {
            guarded: GuardedFolder::new(folder),
            files: BTreeMap::new(),
            records: Records::default(),
            news: News::default(),
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.guarded.folder
    }

    pub fn preferences(&mut self) -> Preferences {
        self.read_or_default::<Preferences>(PREFERENCES).sanitised()
    }

    pub fn save_preferences(&mut self, preferences: Preferences) -> io::Result<()> {
        self.guarded
            .update_json(PREFERENCES, |saved| *saved = preferences)
    }

    pub fn save_records(&mut self, records: &Records) -> io::Result<()> {
        self.guarded
            .update_json(RECORDS, |saved: &mut Records| saved.merge(records))
    }

    /// Writes a game or a blueprint over its own old file, or else under a name that is free.
    pub fn save(&mut self, id: SaveId, save: &Save) -> io::Result<()> {
        self.write(id, save.kind(), save.to_text()?.into())
    }

    /// Removes the file of a game or a blueprint, unless another window has changed it.
    pub fn remove(&mut self, id: SaveId) -> io::Result<()> {
        let _lock = self.folder().lock()?;
        if let Some(name) = self.unchanged_file(id)? {
            self.folder().remove(&name)?;
        }
        self.files.remove(&id);
        Ok(())
    }

    /// Compares the folder with what this window has seen, and adds the difference to the news.
    /// What `is_in_use` here is saved again if another window has changed or removed its file.
    pub fn look(&mut self, is_in_use: impl Fn(SaveId) -> bool) {
        for (id, file) in self.files.clone() {
            let is_gone = matches!(self.unchanged_file(id), Ok(None));
            if !is_gone {
                continue;
            }
            self.files.remove(&id);
            let is_saved_again = is_in_use(id) && self.write(id, file.kind, file.text).is_ok();
            if !is_saved_again {
                self.report_gone(id);
            }
        }
        for name in self.folder().names() {
            if let Some(kind) = SaveKind::of_file(&name)
                && !self.has_seen(&name)
            {
                self.take_in(name, kind);
            }
        }
        let records = self.read_or_default(RECORDS);
        if records != self.records {
            self.records = records;
            self.news.records = Some(self.records.clone());
        }
    }

    pub fn has_news(&self) -> bool {
        let news = &self.news;
        !news.games.is_empty()
            || !news.blueprints.is_empty()
            || !news.gone.is_empty()
            || news.records.is_some()
            || !self.guarded.notices.is_empty()
    }

    pub fn take_news(&mut self) -> News {
        self.news.notices.append(&mut self.guarded.notices);
        std::mem::take(&mut self.news)
    }

    /// Takes back the news that something is gone, since this window is about to save it again.
    pub(super) fn expect_save(&mut self, id: SaveId) {
        self.news.gone.retain(|&gone| gone != id);
    }

    fn write(&mut self, id: SaveId, kind: SaveKind, text: Arc<str>) -> io::Result<()> {
        let _lock = self.folder().lock()?;
        let name = match self.unchanged_file(id)? {
            Some(name) => name,
            None => (1..u32::MAX)
                .map(|number| kind.file_name(number))
                .find(|name| !self.folder().has(name) && !self.has_seen(name))
                .ok_or(io::ErrorKind::AlreadyExists)?,
        };
        self.folder().write(&name, &text)?;
        self.files.insert(id, SeenFile { name, kind, text });
        Ok(())
    }

    /// The name of a save's file, if it has one that is still as this window last saw it.
    fn unchanged_file(&mut self, id: SaveId) -> io::Result<Option<String>> {
        let Some(file) = self.files.get(&id) else {
            return Ok(None);
        };
        let is_unchanged = self.guarded.read(&file.name)?.as_deref() == Some(&*file.text);
        Ok(is_unchanged.then(|| file.name.clone()))
    }

    fn has_seen(&self, name: &str) -> bool {
        self.files.values().any(|file| file.name == name)
    }

    fn report_gone(&mut self, id: SaveId) {
        self.news.games.retain(|game| game.id != id);
        self.news.blueprints.retain(|(found, _)| *found != id);
        self.news.gone.push(id);
    }

    /// Adds a file that this window has not seen to the news.
    fn take_in(&mut self, name: String, kind: SaveKind) {
        let text = match self.guarded.read(&name) {
            Ok(Some(text)) => text.into(),
            Ok(None) => return,
            Err(error) => return self.guarded.report_failure(&name, &error),
        };
        let id = SaveId::unused();
        let file = SeenFile { name, kind, text };
        self.files.insert(id, file.clone());
        match kind {
            SaveKind::Game(_) => {
                let folder = self.folder().clone();
                self.news.games.push(FoundGame { id, file, folder });
            }
            SaveKind::Blueprint(_) => match self.guarded.parse_json(&file.name, &file.text) {
                Some(BlueprintFile { blueprint, earlier }) if earlier.is_empty() => {
                    self.news.blueprints.push((id, blueprint));
                }
                Some(several) => self.split_blueprints(id, several),
                None => {}
            },
        }
    }

    /// Gives each blueprint of an older gridloot's file a file of its own. The old file is removed
    /// only once all of them have one.
    fn split_blueprints(&mut self, old_file: SaveId, several: BlueprintFile) {
        let mut are_all_saved = true;
        for blueprint in several.earlier.into_iter().chain([several.blueprint]) {
            let id = SaveId::unused();
            are_all_saved &= self.save(id, &Save::Blueprint(blueprint.clone())).is_ok();
            self.news.blueprints.push((id, blueprint));
        }
        if are_all_saved {
            // If it stays, its blueprints are only found twice.
            _ = self.remove(old_file);
        }
    }

    fn read_or_default<T: JsonFile + Default>(&mut self, name: &str) -> T {
        match self.guarded.read_json(name) {
            Ok(content) => content.unwrap_or_default(),
            Err(error) => {
                self.guarded.report_failure(name, &error);
                T::default()
            }
        }
    }
}
