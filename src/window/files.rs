//! Save, Open and Share.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use super::events::{BrowseForFile, Export, InputEvent, LoadGame};
use super::notices::Notices;
use super::redraw::Redraw;
use super::session::{Playable, Session};
use super::system_sets::UpdateSet;
use super::task::BackgroundTask;
use crate::record::ReplayFile;
use crate::setup::file_name;

/// A dialog that could not be shown looks like one that was cancelled, only sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>();
    app.add_systems(Update, finish_file_dialog.in_set(UpdateSet::Prepare));
    app.add_observer(on_browse_for_file);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_observer(on_export::<G>.run_if(in_state(G::SCENE)));
}

/// The operating system's file dialog, if one is open. The game goes on behind it.
#[derive(Resource, Default)]
pub struct FileDialog(Option<BackgroundTask<Answer>>);

enum Answer {
    Cancelled,
    Unavailable,
    Open(PathBuf),
    Written(PathBuf, io::Result<()>),
}

impl FileDialog {
    /// Asks where to save, and then writes there, both in the background.
    pub fn save_as(
        &mut self,
        name: &str,
        write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) {
        if self.0.is_none() {
            let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
            self.wait_for(dialog, |path| Answer::Written(path.clone(), write(&path)));
        }
    }

    fn wait_for(
        &mut self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        use_path: impl FnOnce(PathBuf) -> Answer + Send + 'static,
    ) {
        let opened = Instant::now();
        self.0 = Some(BackgroundTask::io(async move {
            match dialog.await {
                Some(file) => use_path(file.path().into()),
                None if opened.elapsed() < QUICKEST_CANCEL => Answer::Unavailable,
                None => Answer::Cancelled,
            }
        }));
    }
}

/// Asks for a file to open.
fn on_browse_for_file(_: On<BrowseForFile>, mut dialog: ResMut<FileDialog>) {
    if dialog.0.is_none() {
        let title = "Open a replay, a map or a scenario";
        dialog.wait_for(
            AsyncFileDialog::new().set_title(title).pick_file(),
            Answer::Open,
        );
    }
}

/// Saves the shown game as a replay, or copies the command line that starts it.
fn on_export<G: Playable>(
    export: On<Export>,
    mut session: ResMut<Session<G>>,
    controls: Res<G::Controls>,
    mut dialog: ResMut<FileDialog>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
) {
    match *export {
        Export::ToFile => {
            let replay = session.replay(&controls);
            dialog.save_as(&format!("{}.replay", G::NAME), move |path| {
                let mut file = ReplayFile::create(path)?;
                file.add(&replay)?;
                file.finish()
            });
        }
        Export::ToClipboard => {
            let line = G::any_setup(session.setup.clone()).share_line();
            copy_command_line(line, &mut clipboard, &mut notices);
        }
    }
}

pub fn copy_command_line(
    line: Option<String>,
    clipboard: &mut EguiClipboard,
    notices: &mut Notices,
) {
    if let Some(line) = line {
        clipboard.set_text(&line);
        notices.tell(format!("Copied: {line}"));
    } else {
        notices.warn("No command line gives this board. Save it as a replay and share that.");
    }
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
        Some(Ok(Answer::Open(path))) => LoadGame::File(path).trigger(&mut commands),
        Some(Ok(Answer::Written(path, Ok(())))) => {
            notices.tell(format!("Saved {}", file_name(&path)));
        }
        Some(Ok(Answer::Written(path, Err(error)))) => {
            notices.warn(format!("{} was not saved: {error}", file_name(&path)));
        }
        Some(Ok(Answer::Unavailable)) => notices.warn(
            "No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity.",
        ),
        Some(Err(failure)) => notices.warn(failure),
        Some(Ok(Answer::Cancelled)) | None => {}
    }
}
