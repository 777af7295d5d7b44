//! Keeps games, records and preferences on disk as they change.
//!
//! There is one rule for games: the disk holds every game in progress, shown or set aside, and no
//! other.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::notices::Notices;
use super::platform::SAVING_INTERVAL;
use super::profile::{KeptDrawings, PlayerPreferences, Records};
use super::redraw::{self, Redraw};
use super::session::{Playable, Revision, Session};
use super::system_sets::UpdateSet;
use super::task::BackgroundTask;
use super::unfinished::{UnfinishedGame, UnfinishedGames};
use crate::chase::Chase;
use crate::record::{
    AnyReplay, Folder, GameId, Notes, Preferences, Recorded, SaveFile, Saver, Store,
};
use crate::rover::Mission;

/// The time until a write that failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        start_reading_saved_games.run_if(resource_exists::<Disk>),
    );
    app.add_systems(
        Update,
        (collect_saved_games, report_written)
            .in_set(UpdateSet::Prepare)
            .run_if(resource_exists::<Disk>),
    );
    app.add_systems(
        Last,
        (
            find_changes,
            start_writing,
            write_before_exit.run_if(is_about_to_end),
        )
            .chain()
            .run_if(resource_exists::<Disk>)
            .after(ExitSystems)
            .before(redraw::set_update_mode),
    );
}

/// Absent if there is no folder to save to.
#[derive(Resource)]
pub struct Disk {
    /// It is locked by the task that writes, and by the main thread only when there is no task.
    saver: Arc<Mutex<Saver>>,
    /// Each game as it was when it was last handed to the saver.
    saved: BTreeMap<GameId, GameVersion>,
    /// The files of games that were read at the start, until the saver is free to be told.
    found_files: Vec<(GameId, SaveFile)>,
    are_records_changed: bool,
    /// The preferences as they were when they were read, or last handed to the saver.
    preferences: Preferences,
    has_changes: bool,
    writing: Option<BackgroundTask<io::Result<()>>>,
    has_failed: bool,
    /// The earliest time for the next write, counted from the start of the app.
    next_write: Duration,
    /// One task for each saved game, newest first.
    reading: VecDeque<Option<BackgroundTask<ReadGame>>>,
}

/// Differs whenever a game's save would differ.
type GameVersion = (Revision, Notes);

struct ReadGame {
    game: Option<(SaveFile, AnyReplay)>,
    problems: Vec<String>,
}

impl Disk {
    /// Whether some of the saved games are still to be read.
    pub fn is_reading(&self) -> bool {
        !self.reading.is_empty()
    }
}

#[cfg(test)]
impl Disk {
    pub fn is_busy(&self) -> bool {
        self.has_changes || self.writing.is_some() || !self.reading.is_empty()
    }

    /// Stands in for a saved game that takes very long to read.
    pub fn read_for_ever(&mut self) {
        self.reading
            .push_front(Some(BackgroundTask::io(std::future::pending())));
    }
}

fn lock(saver: &Mutex<Saver>) -> MutexGuard<'_, Saver> {
    saver.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads the preferences and the records. This comes before the window is made, which needs its
/// saved size.
pub fn open_store(world: &mut World, store: Option<Store>) {
    let mut notices = Notices::default();
    if let Some(mut store) = store {
        let preferences = store.preferences();
        world.insert_resource(PlayerPreferences(preferences));
        world.insert_resource(Records(store.progress()));
        let with_drawings = |game| Some((game, store.drawings(game)?));
        let by_game = [Chase::NAME, Mission::NAME]
            .into_iter()
            .filter_map(with_drawings)
            .collect();
        world.insert_resource(KeptDrawings {
            by_game,
            ..default()
        });
        store
            .notices
            .drain(..)
            .for_each(|notice| notices.warn(notice));
        world.insert_resource(Disk {
            saver: Arc::new(Mutex::new(Saver::new(store))),
            saved: BTreeMap::new(),
            found_files: Vec::new(),
            are_records_changed: false,
            preferences,
            has_changes: false,
            writing: None,
            has_failed: false,
            next_write: Duration::ZERO,
            reading: VecDeque::new(),
        });
    } else {
        notices.warn(Folder::WHY_NONE);
    }
    world.insert_resource(notices);
}

/// Starts reading the games that earlier runs left unfinished.
fn start_reading_saved_games(mut disk: ResMut<Disk>) {
    let store = lock(&disk.saver).store.clone();
    for name in store.saved_games() {
        let mut store = store.clone();
        disk.reading
            .push_front(Some(BackgroundTask::compute(async move {
                let game = store.game(&name).await;
                ReadGame {
                    game,
                    problems: store.notices,
                }
            })));
    }
}

/// Adds the saved games to the unfinished ones as they are read.
fn collect_saved_games(
    mut disk: ResMut<Disk>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    while let Some(result) = disk
        .reading
        .front_mut()
        .and_then(BackgroundTask::take_result)
    {
        disk.reading.pop_front();
        redraw.request();
        let read = result.unwrap_or_else(|failure| ReadGame {
            game: None,
            problems: vec![failure.to_string()],
        });
        read.problems
            .into_iter()
            .for_each(|problem| notices.warn(problem));
        if let Some((file, replay)) = read.game {
            let game = UnfinishedGame::new(GameId::unused(), replay);
            disk.saved
                .insert(game.id, (game.revision, Notes::default()));
            disk.found_files.push((game.id, file));
            unfinished.games.push(game);
            unfinished.is_offered = true;
        }
    }
    if !disk.reading.is_empty() {
        redraw.request_soon();
    }
}

/// All the games that belong on the disk, and the boards that are being drawn.
#[derive(SystemParam)]
struct GamesInProgress<'w> {
    chase: ResMut<'w, Session<Chase>>,
    chase_controls: Res<'w, <Chase as Playable>::Controls>,
    rover: ResMut<'w, Session<Mission>>,
    rover_controls: Res<'w, <Mission as Playable>::Controls>,
    unfinished: Res<'w, UnfinishedGames>,
    drawings: ResMut<'w, KeptDrawings>,
}

impl GamesInProgress<'_> {
    fn versions(&self) -> BTreeMap<GameId, GameVersion> {
        fn version_of<G: Playable>(
            session: &Session<G>,
            controls: &G::Controls,
        ) -> Option<(GameId, GameVersion)> {
            let version = || {
                (
                    session.id,
                    (session.revision(), session.notes_now(controls)),
                )
            };
            session.is_in_progress(controls).then(version)
        }
        let set_aside = self.unfinished.games.iter();
        set_aside
            .map(|game| (game.id, (game.revision, Notes::default())))
            .chain(version_of(&self.chase, &self.chase_controls))
            .chain(version_of(&self.rover, &self.rover_controls))
            .collect()
    }

    fn replay(&mut self, id: GameId) -> Option<AnyReplay> {
        if id == self.chase.id {
            Some(AnyReplay::Chase(self.chase.replay(&self.chase_controls)))
        } else if id == self.rover.id {
            Some(AnyReplay::Rover(self.rover.replay(&self.rover_controls)))
        } else {
            let game = self.unfinished.games.iter().find(|game| game.id == id)?;
            Some(game.replay.clone())
        }
    }
}

/// Notes whether anything differs from what was last handed to the saver.
fn find_changes(
    mut disk: ResMut<Disk>,
    games: GamesInProgress,
    records: Res<Records>,
    settings: Res<PlayerPreferences>,
) {
    disk.are_records_changed |= records.is_changed() && !records.is_added();

    disk.has_changes = disk.are_records_changed
        || disk.preferences != settings.0
        || disk.saved != games.versions()
        || !games.drawings.unsaved.is_empty();
}

/// Hands the changes to the saver and starts a task that writes them, unless it is too soon.
fn start_writing(
    mut disk: ResMut<Disk>,
    mut games: GamesInProgress,
    records: Res<Records>,
    settings: Res<PlayerPreferences>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    if disk.writing.is_some() {
        redraw.request_soon();
    } else if !disk.has_changes && !disk.has_failed {
        // There is nothing to write, so the window may sleep.
    } else if time.elapsed() < disk.next_write {
        redraw.request_in(disk.next_write - time.elapsed());
    } else {
        hand_over_changes(&mut disk, &mut games, &records, &settings);
        let saver = disk.saver.clone();
        disk.writing = Some(BackgroundTask::io(async move { lock(&saver).write_all() }));
        disk.next_write = time.elapsed() + SAVING_INTERVAL;
        redraw.request_soon();
    }
}

fn hand_over_changes(
    disk: &mut Disk,
    games: &mut GamesInProgress,
    records: &Records,
    settings: &PlayerPreferences,
) {
    let mut saver = lock(&disk.saver);
    saver.files.extend(disk.found_files.drain(..));
    if std::mem::take(&mut disk.are_records_changed) {
        saver.progress = Some(records.0.clone());
    }
    if disk.preferences != settings.0 {
        disk.preferences = settings.0;
        saver.preferences = Some(settings.0);
    }
    saver.drawings.append(&mut games.drawings.unsaved);
    let versions = games.versions();
    for (&id, version) in &versions {
        if disk.saved.get(&id) != Some(version) {
            saver.games.insert(id, games.replay(id));
        }
    }
    for &id in disk.saved.keys().filter(|id| !versions.contains_key(id)) {
        saver.games.insert(id, None);
    }
    disk.saved = versions;
}

/// Tells the player when saving begins to fail, and when it works again.
fn report_written(mut disk: ResMut<Disk>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    let Some(result) = BackgroundTask::take_result(&mut disk.writing) else {
        return;
    };
    for notice in lock(&disk.saver).store.notices.drain(..) {
        notices.warn(notice);
    }
    let result = result.unwrap_or_else(|failure| Err(io::Error::other(failure)));
    match &result {
        Ok(()) if disk.has_failed => notices.tell("Everything is saved again."),
        Err(error) if !disk.has_failed => notices.warn(format!(
            "Nothing can be saved just now ({error}). You can play on, and it will be tried again."
        )),
        Ok(()) | Err(_) => {}
    }
    disk.has_failed = result.is_err();
    if disk.has_failed {
        disk.next_write = time.elapsed() + RETRY_INTERVAL;
    }
}

/// A run condition: whether this may be the last frame. On macOS, Cmd+Q ends the process with no
/// further frame, but Cmd always goes down first.
fn is_about_to_end(mut exits: MessageReader<AppExit>, keys: Res<ButtonInput<Key>>) -> bool {
    exits.read().count() > 0 || keys.just_pressed(Key::Super)
}

/// Writes whatever is still unsaved, and waits for the disk.
fn write_before_exit(
    mut disk: ResMut<Disk>,
    mut games: GamesInProgress,
    records: Res<Records>,
    settings: Res<PlayerPreferences>,
) {
    hand_over_changes(&mut disk, &mut games, &records, &settings);
    if let Err(error) = lock(&disk.saver).write_all() {
        error!("the last changes could not be saved: {error}");
    }
}
