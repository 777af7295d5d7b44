//! The store, as the window holds it.
//!
//! It is opened, and read whole, before anything else happens. So a link, a file or a backup always
//! meets all that is saved. From then on `writing.rs` saves this window's changes, and `reading.rs`
//! takes in those of other windows.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::drawings::Drawings;
use super::reading::take_in_news;
use super::unfinished::UnfinishedGames;
use crate::record::{Folder, Notes, Preferences, Records, Revision, SaveId, Store};
use crate::window::app::{Notices, PlayerPreferences};

/// Absent if there is no folder to save to.
#[derive(Resource)]
pub struct Disk {
    /// It is shared with the job that writes, and with whatever watches the folder.
    pub store: Arc<Mutex<Store>>,
    /// These three say what the disk holds, or will hold once the store has written it.
    pub versions: BTreeMap<SaveId, Version>,
    pub records: Records,
    pub preferences: Preferences,
}

/// Differs whenever the file of a game or a blueprint would differ.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub revision: Revision,
    /// Only a game that is shown has notes that change with no new revision.
    pub notes: Option<Notes>,
}

impl From<Revision> for Version {
    fn from(revision: Revision) -> Self {
        Self {
            revision,
            notes: None,
        }
    }
}

pub fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads what is saved. This comes before the window is made, which needs its saved size.
pub fn open_store(world: &mut World, folder: Option<Folder>) {
    world.init_resource::<Notices>();
    let Some(folder) = folder else {
        return world.resource_mut::<Notices>().warn(Folder::WHY_NONE);
    };
    let mut store = Store::at(folder);
    let preferences = store
        .preferences()
        .map(PlayerPreferences)
        .unwrap_or_default();
    store.look();
    world.insert_resource(preferences);
    world.insert_resource(Disk {
        store: Arc::new(Mutex::new(store)),
        versions: BTreeMap::new(),
        records: Records::default(),
        preferences: preferences.0,
    });
    world.init_resource::<Records>();
    world.init_resource::<Drawings>();
    world.init_resource::<UnfinishedGames>();
    // A system can only fail to run for lack of a resource, and all of its are added above.
    _ = world.run_system_cached(take_in_news);
    // A game that turns up later is being played in another window, and is not offered.
    world.resource_mut::<UnfinishedGames>().is_offered = true;
}
