//! Keeps games, blueprints, records and preferences on disk as they change.
//!
//! The disk holds every game in progress, shown or set aside, and every blueprint. `writing.rs`
//! saves this window's changes, and `reading.rs` takes in those of earlier runs and other windows.

mod reading;
mod writing;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

pub use self::reading::Reading;
#[cfg(test)]
pub use self::writing::Writing;
use super::blueprints::Blueprints;
use super::notices::Notices;
use super::profile::PlayerPreferences;
use super::session::Revision;
use super::unfinished::UnfinishedGames;
use crate::record::{Folder, Notes, Preferences, Records, SaveId, Saver, Store};

pub fn plugin(app: &mut App) {
    app.add_plugins((reading::plugin, writing::plugin));
}

/// Absent if there is no folder to save to.
#[derive(Resource)]
pub struct Disk {
    /// It is shared with the job that writes, and with whatever watches the folder.
    saver: Arc<Mutex<Saver>>,
    /// These three say what the disk holds, or will hold once the saver has written it.
    versions: BTreeMap<SaveId, Version>,
    records: Records,
    preferences: Preferences,
}

/// Differs whenever the file of a game or a blueprint would differ.
#[derive(Clone, PartialEq)]
struct Version {
    revision: Revision,
    /// Only a game that is shown has notes that change with no new revision.
    notes: Option<Notes>,
}

impl From<Revision> for Version {
    fn from(revision: Revision) -> Self {
        Self {
            revision,
            notes: None,
        }
    }
}

#[cfg(test)]
impl Disk {
    /// Does at once what a change of the folder leads to within a second.
    pub fn look(&self) {
        lock(&self.saver).look();
    }
}

fn lock(saver: &Mutex<Saver>) -> MutexGuard<'_, Saver> {
    saver.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads what is saved. This comes before the window is made, which needs its saved size.
pub fn open_store(world: &mut World, store: Option<Store>) {
    world.init_resource::<Notices>();
    let Some(store) = store else {
        return world.resource_mut::<Notices>().warn(Folder::WHY_NONE);
    };
    let mut saver = Saver::new(store);
    let preferences = saver.store.preferences();
    saver.look();
    world.insert_resource(PlayerPreferences(preferences));
    world.insert_resource(Disk {
        saver: Arc::new(Mutex::new(saver)),
        versions: BTreeMap::new(),
        records: Records::default(),
        preferences,
    });
    world.init_resource::<Records>();
    world.init_resource::<Blueprints>();
    world.init_resource::<UnfinishedGames>();
    world.init_resource::<Reading>();
    // A system can only fail to run for lack of a resource, and all of its are added above.
    _ = world.run_system_cached(reading::take_in_news);
}
