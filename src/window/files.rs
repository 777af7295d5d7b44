//! Save and Open.

use std::io;

use bevy::prelude::*;

use super::events::{BrowseForFile, InputEvent, LoadGame, Save};
use super::notices::Notices;
use super::platform::{self, FileAnswer};
use super::redraw::Redraw;
use super::session::{Playable, Session};
use super::states::shows_game;
use super::system_sets::UpdateSet;
use super::task::BackgroundTask;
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
pub struct FileDialog(Option<BackgroundTask<FileAnswer>>);

impl FileDialog {
    /// Asks where to save, and then writes there, both in the background.
    pub fn save_as(
        &mut self,
        name: &str,
        contents: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.0
            .get_or_insert_with(|| BackgroundTask::io(platform::save_file(name, contents)));
    }
}

/// Asks for a file to open.
fn on_browse_for_file(_: On<BrowseForFile>, mut dialog: ResMut<FileDialog>) {
    dialog
        .0
        .get_or_insert_with(|| BackgroundTask::io(platform::pick_file()));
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
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if dialog.0.is_some() {
        redraw.request_soon();
    }
    match BackgroundTask::take_result(&mut dialog.0) {
        Some(Ok(FileAnswer::Open(file))) => LoadGame::File(file).trigger(&mut commands),
        Some(Ok(FileAnswer::Saved(name))) => notices.tell(format!("Saved {name}")),
        Some(Ok(FileAnswer::Failed(why))) => notices.warn(why),
        Some(Err(failure)) => notices.warn(failure),
        Some(Ok(FileAnswer::Nothing)) | None => {}
    }
}
