//! Save and Open.

use std::io;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::backup::import;
use super::progress::replay_of;
use super::replay_games::prepare_replay;
use crate::chase::Chase;
use crate::record::{AnyReplay, Document, Session, fit_to_be_read};
use crate::rover::Mission;
use crate::setup::SetupError;
use crate::window::app::platform::{self, ChosenFile, FileAnswer};
use crate::window::app::{InputEvent, Job, JobContext, Scene, UpdateSet};
use crate::window::session::{Loading, Playable, prepare_game};
use crate::window::ui::close_dialog_on;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>();
    app.add_systems(Update, finish_file_dialog.in_set(UpdateSet::Prepare));
    app.add_observer(on_browse_for_file);
    app.add_observer(on_open_file);
    app.add_observer(close_dialog_on::<OpenFile>);
    app.add_observer(on_save::<Chase>.run_if(in_state(Scene::Chase)));
    app.add_observer(on_save::<Mission>.run_if(in_state(Scene::Rover)));
}

/// Saves what the scene shows.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SaveAsFile;

/// Asks for a file, and opens it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct BrowseForFile;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenFile(pub ChosenFile);

/// The platform's file dialog, if one is open. The game goes on behind it.
#[derive(Resource, Default)]
pub struct FileDialog(Job<FileAnswer>);

impl FileDialog {
    /// Asks where to save, and then writes there, both in the background.
    pub fn save_as(
        &mut self,
        name: &str,
        contents: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        if !self.0.is_running() {
            self.0.start_io(platform::save_file(name, contents));
        }
    }
}

/// Asks for a file to open.
fn on_browse_for_file(_: On<BrowseForFile>, mut dialog: ResMut<FileDialog>) {
    if !dialog.0.is_running() {
        dialog.0.start_io(platform::pick_file());
    }
}

/// Saves the shown game as a replay.
fn on_save<G: Playable>(
    _: On<SaveAsFile>,
    mut session: ResMut<Session<G>>,
    mut dialog: ResMut<FileDialog>,
) {
    let replay = replay_of(&mut session);
    dialog.save_as(&format!("{}.replay", G::NAME), move || {
        let text = replay.to_text();
        fit_to_be_read(&text)?;
        Ok(text.into_bytes())
    });
}

/// Acts on the file dialog's answer once there is one.
fn finish_file_dialog(
    mut dialog: ResMut<FileDialog>,
    mut jobs: JobContext,
    mut commands: Commands,
) {
    match dialog.0.take_answer(&mut jobs) {
        Some(FileAnswer::Open(file)) => OpenFile(file).trigger(&mut commands),
        Some(FileAnswer::Saved(name)) => jobs.notices.tell(format!("Saved {name}")),
        Some(FileAnswer::Failed(why)) => jobs.notices.warn(why),
        Some(FileAnswer::Nothing) | None => {}
    }
}

/// Starts reading a file.
fn on_open_file(open: On<OpenFile>, mut loading: ResMut<Loading>) {
    let file = open.0.clone();
    loading.start(async { prepare_document(platform::open(file).await?).await });
}

/// Gives the commands that start a map or a scenario, show a replay, or import a backup.
pub async fn prepare_document(document: Document) -> Result<CommandQueue, SetupError> {
    let mut commands = CommandQueue::default();
    match document {
        Document::Fresh(setup) => return prepare_game(setup).await,
        Document::Backup(backup) => commands.push(|world: &mut World| {
            // A system can only fail to run for lack of a resource, and the plugins add them all.
            _ = world.run_system_cached_with(import, backup);
        }),
        Document::Recorded(replay, bookmark) => {
            commands = match replay {
                AnyReplay::Chase(replay) => prepare_replay(replay, bookmark).await,
                AnyReplay::Rover(replay) => prepare_replay(replay, bookmark).await,
            }
        }
    }
    Ok(commands)
}
