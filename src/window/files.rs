//! Save and Open.

use std::io;

use bevy::prelude::*;

use super::events::{BrowseForFile, InputEvent, LoadGame, Save};
use super::job::{Job, JobContext};
use super::platform::{self, FileAnswer};
use super::session::{Playable, Session};
use super::states::shows_game;
use super::system_sets::UpdateSet;
use crate::record::fit_to_be_read;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>();
    app.add_systems(Update, finish_file_dialog.in_set(UpdateSet::Prepare));
    app.add_observer(on_browse_for_file);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_observer(on_save::<G>.run_if(shows_game(G::SCENE)));
}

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
    _: On<Save>,
    mut session: ResMut<Session<G>>,
    controls: Res<G::Controls>,
    mut dialog: ResMut<FileDialog>,
) {
    let replay = session.replay(&controls);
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
        Some(FileAnswer::Open(file)) => LoadGame::File(file).trigger(&mut commands),
        Some(FileAnswer::Saved(name)) => jobs.notices.tell(format!("Saved {name}")),
        Some(FileAnswer::Failed(why)) => jobs.notices.warn(why),
        Some(FileAnswer::Nothing) | None => {}
    }
}
