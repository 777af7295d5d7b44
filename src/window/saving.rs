//! Keeps games, records and preferences on disk as they change, and offers saved games back.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::Phase;
use super::dealing::{Arrival, Offers};
use super::job::Job;
use super::notices::Notices;
use super::profile::{Prefs, Records};
use super::table::{Staged, Table};
use super::wake::Wake;
use crate::chase::Chase;
use crate::record::{Chore, Preferences, Saver, Slot, Store};
use crate::rover::Mission;

/// The least time between two saves of one thing.
const INTERVAL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start);
    app.add_systems(
        Update,
        (receive_offers, relay_notices)
            .in_set(Phase::Input)
            .run_if(resource_exists::<Disk>),
    );
    let saves = (
        save_game::<Chase>,
        save_game::<Mission>,
        save_records,
        save_preferences,
    );
    app.add_systems(
        Last,
        saves
            .run_if(resource_exists::<Disk>)
            .after(bevy::window::ExitSystems)
            .before(super::wake::set_update_mode),
    );
}

#[derive(Resource)]
struct Disk {
    saver: Saver,
    /// Reads the games of the last run, and tells what was wrong with them.
    loading: Option<Job<(Vec<Arrival>, Vec<String>)>>,
    notices: Arc<Mutex<Vec<String>>>,
}

#[derive(Resource)]
struct LoadedStore(Store);

/// Reads the two small files. It comes before the window is made, whose size is in one of them.
pub fn load(world: &mut World) -> Preferences {
    let mut store = Store::usual();
    let (preferences, progress) = store
        .as_mut()
        .map(|store| (store.preferences(), store.progress()))
        .unwrap_or_default();
    let mut notices = world.get_resource_or_init::<Notices>();
    match store {
        Some(mut store) => {
            store
                .notices
                .drain(..)
                .for_each(|notice| notices.warn(notice));
            world.insert_resource(LoadedStore(store));
        }
        None => notices
            .warn("There is no home folder, so nothing is saved. Set GRIDLOOT_HOME to choose one."),
    }
    world.insert_resource(Prefs(preferences));
    world.insert_resource(Records(progress));
    preferences
}

fn start(world: &mut World) {
    let Some(LoadedStore(store)) = world.remove_resource() else {
        return;
    };
    let mut reader = store.clone();
    let loading = Some(Job::start(move |_| {
        let games = [Slot::Chase, Slot::Rover]
            .into_iter()
            .filter_map(|slot| reader.game(slot))
            .map(Arrival::saved)
            .collect();
        (games, reader.notices)
    }));

    let notices: Arc<Mutex<Vec<String>>> = default();
    let (outbox, event_loop) = (
        notices.clone(),
        (**world.resource::<EventLoopProxyWrapper>()).clone(),
    );
    let saver = Saver::start(store, move |notice| {
        _ = outbox.lock().map(|mut outbox| outbox.push(notice));
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    world.insert_resource(Disk {
        saver,
        loading,
        notices,
    });
}

fn receive_offers(
    mut disk: ResMut<Disk>,
    mut offers: ResMut<Offers>,
    mut notices: ResMut<Notices>,
    mut wake: ResMut<Wake>,
) {
    if disk.loading.is_some() {
        wake.stir();
    }
    if let Some((games, problems)) = Job::finish(&mut disk.loading) {
        games.into_iter().for_each(|game| offers.add(game));
        problems
            .into_iter()
            .for_each(|problem| notices.warn(problem));
    }
}

fn relay_notices(disk: Res<Disk>, mut notices: ResMut<Notices>) {
    if let Ok(mut waiting) = disk.notices.lock() {
        waiting.drain(..).for_each(|notice| notices.warn(notice));
    }
}

/// Spaces the saves of one thing out, without ever dropping the last.
#[derive(bevy::ecs::system::SystemParam)]
struct Throttle<'w, 's> {
    is_stale: Local<'s, bool>,
    last: Local<'s, Option<Instant>>,
    exits: MessageReader<'w, 's, AppExit>,
    wake: ResMut<'w, Wake>,
}

impl Throttle<'_, '_> {
    fn is_due(&mut self, has_changed: bool) -> bool {
        *self.is_stale |= has_changed;
        let is_due = *self.is_stale
            && (!self.exits.is_empty() || self.last.is_none_or(|last| last.elapsed() >= INTERVAL));
        if is_due {
            (*self.is_stale, *self.last) = (false, Some(Instant::now()));
        } else if *self.is_stale {
            self.wake.poll();
        }
        is_due
    }
}

fn save_game<G: Staged>(
    mut table: ResMut<Table<G>>,
    mut offers: ResMut<Offers>,
    disk: Res<Disk>,
    mut seen: Local<u64>,
    mut throttle: Throttle,
) {
    // A saved game stays until the player has moved on from it. Watching another does not count.
    let is_offered = offers.scenes().any(|scene| scene == G::SCENE);
    let is_untouched = table.history.end() == 0
        || is_offered && !table.is_in_progress()
        || table.is_finished() && !table.is_saved;
    if disk.loading.is_some() || is_untouched {
        return;
    }
    offers.take(G::SCENE);
    if throttle.is_due(std::mem::replace(&mut *seen, table.revision()) != table.revision()) {
        table.is_saved = true;
        let replay = (!table.is_finished()).then(|| table.replay());
        disk.saver.send(Chore::Game(
            G::SLOT,
            replay.map(|replay| Box::new(move || replay.to_text()) as _),
        ));
    }
}

fn save_records(records: Res<Records>, disk: Res<Disk>, mut throttle: Throttle) {
    if throttle.is_due(records.is_changed() && !records.is_added()) {
        disk.saver.send(Chore::Progress(records.0.clone()));
    }
}

fn save_preferences(preferences: Res<Prefs>, disk: Res<Disk>, mut throttle: Throttle) {
    if throttle.is_due(preferences.is_changed() && !preferences.is_added()) {
        disk.saver.send(Chore::Preferences(preferences.0));
    }
}
