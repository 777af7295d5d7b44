//! Hands this window's changes to the store, and has them written in the background.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::disk::{Disk, Version, lock};
use super::drawings::Drawings;
use super::progress::{is_in_progress, notes_of, replay_of};
use super::unfinished::UnfinishedGames;
use crate::chase::Chase;
use crate::record::{AnyReplay, Records, Save, SaveId, Session};
use crate::rover::Mission;
use crate::window::app::platform::SAVING_INTERVAL;
use crate::window::app::{Job, JobContext, PlayerPreferences, Redraw, set_update_mode};
use crate::window::session::Playable;

/// The time until a write that failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Writing>();
    app.add_systems(
        Last,
        (
            start_writing,
            report_written,
            write_before_exit.run_if(is_about_to_end),
        )
            .chain()
            .run_if(resource_exists::<Disk>)
            .after(ExitSystems)
            .before(set_update_mode),
    );
}

#[derive(Resource, Default)]
pub struct Writing {
    job: Job<io::Result<()>>,
    has_changes: bool,
    has_failed: bool,
    /// The earliest time for the next write, counted from the start of the app.
    next_write: Duration,
}

#[cfg(test)]
impl Writing {
    pub fn is_busy(&self) -> bool {
        self.has_changes || self.job.is_running()
    }
}

/// All that belongs on the disk.
#[derive(SystemParam)]
struct Belongings<'w> {
    chase: ResMut<'w, Session<Chase>>,

    rover: ResMut<'w, Session<Mission>>,

    unfinished: Res<'w, UnfinishedGames>,
    drawings: Res<'w, Drawings>,
    records: Res<'w, Records>,
    preferences: Res<'w, PlayerPreferences>,
}

impl Belongings<'_> {
    fn differ_from(&self, disk: &Disk) -> bool {
        disk.records != *self.records
            || disk.preferences != self.preferences.0
            || disk.versions != self.versions()
    }

    fn hand_over_changes(&mut self, disk: &mut Disk) {
        let mut store = lock(&disk.store);
        if disk.records != *self.records {
            disk.records = self.records.clone();
            store.waiting.records = Some(self.records.clone());
        }
        if disk.preferences != self.preferences.0 {
            disk.preferences = self.preferences.0;
            store.waiting.preferences = Some(self.preferences.0);
        }
        store.in_use = vec![self.chase.id, self.rover.id];
        store.in_use.extend(self.drawings.open);

        let versions = self.versions();
        let mut changed: Vec<_> = versions
            .iter()
            .filter(|&(id, version)| disk.versions.get(id) != Some(version))
            .collect();
        changed.sort_by_key(|(_, version)| version.revision);
        for (&id, _) in changed {
            store.queue(id, self.save(id));
        }
        for &id in disk.versions.keys() {
            if !versions.contains_key(&id) {
                store.queue(id, None);
            }
        }
        disk.versions = versions;
    }

    fn versions(&self) -> BTreeMap<SaveId, Version> {
        let mut versions = BTreeMap::new();
        for game in &self.unfinished.games {
            versions.insert(game.id, game.revision.into());
        }
        for kept in self.drawings.kept() {
            versions.insert(kept.id, kept.revision.into());
        }
        versions.extend(version_in_progress(&self.chase));
        versions.extend(version_in_progress(&self.rover));
        versions
    }

    fn save(&mut self, id: SaveId) -> Option<Save> {
        if let Some(blueprint) = self.drawings.get(id) {
            return Some(Save::Blueprint(blueprint.clone()));
        }
        let replay = if id == self.chase.id {
            AnyReplay::Chase(replay_of(&mut self.chase))
        } else if id == self.rover.id {
            AnyReplay::Rover(replay_of(&mut self.rover))
        } else {
            self.unfinished.get(id)?.replay.clone()
        };
        Some(Save::Game(replay))
    }
}

fn version_in_progress<G: Playable>(session: &Session<G>) -> Option<(SaveId, Version)> {
    let version = Version {
        revision: session.revision(),
        notes: Some(notes_of(session)),
    };
    is_in_progress(session).then_some((session.id, version))
}

/// Hands the changes to the store and starts a job that writes them, unless it is too soon.
fn start_writing(
    mut disk: ResMut<Disk>,
    mut writing: ResMut<Writing>,
    mut belongings: Belongings,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    writing.has_changes = belongings.differ_from(&disk);
    let is_wanted = writing.has_changes || writing.has_failed;
    if !is_wanted || writing.job.is_running() {
        return;
    }
    if time.elapsed() < writing.next_write {
        return redraw.request_in(writing.next_write - time.elapsed());
    }
    belongings.hand_over_changes(&mut disk);
    let store = disk.store.clone();
    let write = async move { lock(&store).write_all() };
    writing.job.start_io(write);
    writing.next_write = time.elapsed() + SAVING_INTERVAL;
}

/// Tells the player when saving begins to fail, and when it works again.
fn report_written(mut writing: ResMut<Writing>, time: Res<Time<Real>>, mut context: JobContext) {
    let Some(result) = writing.job.take_answer(&mut context) else {
        return;
    };
    match &result {
        Ok(()) if writing.has_failed => context.notices.tell("Everything is saved again."),
        Err(error) if !writing.has_failed => context.notices.warn(format!(
            "Nothing can be saved just now ({error}). You can play on, and it will be tried again."
        )),
        Ok(()) | Err(_) => {}
    }
    writing.has_failed = result.is_err();
    if writing.has_failed {
        writing.next_write = time.elapsed() + RETRY_INTERVAL;
    }
}

/// A run condition: whether this may be the last frame. On macOS, Cmd+Q ends the process with no
/// further frame, but Cmd always goes down first.
fn is_about_to_end(mut exits: MessageReader<AppExit>, keys: Res<ButtonInput<Key>>) -> bool {
    exits.read().count() > 0 || keys.just_pressed(Key::Super)
}

/// Writes whatever is still unsaved, and waits for the disk.
fn write_before_exit(mut disk: ResMut<Disk>, mut belongings: Belongings) {
    belongings.hand_over_changes(&mut disk);
    let mut store = lock(&disk.store);
    if let Err(error) = store.write_all() {
        error!("the last changes could not be saved: {error}");
    }
    // Another window may just have removed the file of something that is open here.
    store.look();
}
