//! What is saved between runs, in a folder that other windows may be using too.
//!
//! There is one rule: merge, and never replace what this window has not seen. Records are merged
//! entry by entry. Games and blueprints are merged file by file: a file is written over or removed
//! only while it is as this window last saw it, and otherwise both versions are kept.

mod guard;
mod writing;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::json_file::{BlueprintFile, JsonFile, Unreadable};
use super::replay_reader::newer_version;
use super::save::SaveKind;
use super::{AnyReplay, Folder, Preferences, Records, Save, SaveId, read_replay};
use crate::game::run_to_end;
use crate::setup::Blueprint;

const RECORDS: &str = "progress.json";
const PREFERENCES: &str = "preferences.json";

pub struct Store {
    pub folder: Folder,
    /// The games and blueprints that are open in this window.
    pub in_use: Vec<SaveId>,
    pub waiting: writing::Waiting,
    files: BTreeMap<SaveId, SeenFile>,
    /// The records as they were at the last look.
    records: Records,
    news: News,
    /// Files that must stay as they are, such as those from a newer version.
    left_alone: BTreeSet<String>,
    /// Files whose reading has failed. The player is told of each only once.
    failed: BTreeSet<String>,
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
    pub games: Vec<(SaveId, AnyReplay)>,
    /// The oldest comes first.
    pub blueprints: Vec<(SaveId, Blueprint)>,
    /// Those whose files have been removed or changed. A changed one is also found as a new one.
    pub gone: Vec<SaveId>,
    pub records: Option<Records>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

impl Store {
    pub fn at(folder: Folder) -> Self {
        Self {
            folder,
            in_use: Vec::new(),
            waiting: writing::Waiting::default(),
            left_alone: BTreeSet::new(),
            failed: BTreeSet::new(),
            files: BTreeMap::new(),
            records: Records::default(),
            news: News::default(),
        }
    }

    /// There are none before the first launch.
    pub fn preferences(&mut self) -> Option<Preferences> {
        self.read_or_report(PREFERENCES).map(Preferences::sanitised)
    }

    /// Compares the folder with what this window has seen, and adds the difference to the news.
    /// What is in use here is saved again if another window has changed or removed its file.
    pub fn look(&mut self) {
        for (id, file) in self.files.clone() {
            let is_gone = matches!(self.unchanged_file(id), Ok(None));
            if !is_gone {
                continue;
            }
            self.files.remove(&id);
            let is_in_use = self.in_use.contains(&id) || self.waiting.has(id);
            let is_saved_again = is_in_use && self.write(id, file.kind, file.text).is_ok();
            if !is_saved_again {
                self.report_gone(id);
            }
        }
        for name in self.folder.names() {
            if let Some(kind) = SaveKind::of_file(&name)
                && !self.has_seen(&name)
            {
                self.take_in(name, kind);
            }
        }
        let records = self.read_or_report(RECORDS).unwrap_or_default();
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
            || !news.notices.is_empty()
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// The name of a save's file, if it has one that is still as this window last saw it.
    fn unchanged_file(&mut self, id: SaveId) -> std::io::Result<Option<String>> {
        let Some(file) = self.files.get(&id).cloned() else {
            return Ok(None);
        };
        let is_unchanged = self.read(&file.name)?.as_deref() == Some(&*file.text);
        Ok(is_unchanged.then_some(file.name))
    }

    fn has_seen(&self, name: &str) -> bool {
        self.files.values().any(|file| file.name == name)
    }

    fn report_gone(&mut self, id: SaveId) {
        self.news.games.retain(|(found, _)| *found != id);
        self.news.blueprints.retain(|(found, _)| *found != id);
        self.news.gone.push(id);
    }

    /// Adds a file that this window has not seen to the news.
    fn take_in(&mut self, name: String, kind: SaveKind) {
        let text = match self.read(&name) {
            Ok(Some(text)) => text.into(),
            Ok(None) => return,
            Err(error) => return self.report_failure(&name, &error),
        };
        let id = SaveId::unused();
        let file = SeenFile { name, kind, text };
        self.files.insert(id, file.clone());
        match kind {
            SaveKind::Game(_) => match read_game(&file.text) {
                Ok(game) => self.news.games.push((id, game)),
                Err(why) => self.refuse(&file.name, why),
            },
            SaveKind::Blueprint(_) => match self.parse_json(&file.name, &file.text) {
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

    fn read_or_report<T: JsonFile>(&mut self, name: &str) -> Option<T> {
        let content = self.read_json(name);
        content
            .map_err(|error| self.report_failure(name, &error))
            .ok()?
    }
}

/// Plays all of a saved game's moves, which finds any damage.
fn read_game(text: &str) -> Result<AnyReplay, Unreadable> {
    let mut game = None;
    match run_to_end(read_replay(text, |replay| game = Some(replay))) {
        Ok(()) => game.ok_or(Unreadable::Damaged("it holds no game".into())),
        Err(_) if newer_version(text).is_some() => Err(Unreadable::Newer),
        Err(error) => Err(Unreadable::Damaged(error.cause)),
    }
}
