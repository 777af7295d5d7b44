//! Save, Open and Share.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use rfd::AsyncFileDialog;

use super::action::Action;
use super::job::Job;
use super::notices::Notices;
use super::table::{Staged, Table};
use super::wake::Wake;
use super::{Phase, Scene};
use crate::record::ReplayFile;
use crate::setup::file_name;

pub fn plugin(app: &mut App) {
    app.init_resource::<Picker>().add_observer(browse);
    app.add_systems(Update, take_answer.in_set(Phase::Input));
}

pub fn for_game<G: Staged>(app: &mut App) {
    app.add_observer(answer::<G>);
}

/// The native dialog that is open, if any. The game goes on behind it.
#[derive(Resource, Default)]
pub struct Picker(Option<Job<Picked>>);

enum Picked {
    Nothing,
    Unavailable,
    ToOpen(PathBuf),
    Written(PathBuf, io::Result<()>),
}

impl Picker {
    /// Asks where, and then writes there, both in the background.
    pub fn save_as(
        &mut self,
        name: &str,
        write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) {
        let dialog = AsyncFileDialog::new().set_file_name(name);
        self.ask(
            || dialog.save_file(),
            |path| Picked::Written(path.clone(), write(&path)),
        );
    }

    fn ask<F>(
        &mut self,
        dialog: impl FnOnce() -> F,
        then: impl FnOnce(PathBuf) -> Picked + Send + 'static,
    ) where
        F: Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    {
        if self.0.is_some() {
            return;
        }
        let (dialog, opened) = (dialog(), std::time::Instant::now());
        self.0 = Some(Job::start(move |_| match bevy::tasks::block_on(dialog) {
            Some(file) => then(file.path().into()),
            // A dialog that could not be shown looks like one that was cancelled, only sooner.
            None if opened.elapsed().as_millis() < 300 => Picked::Unavailable,
            None => Picked::Nothing,
        }));
    }
}

fn browse(action: On<Action>, mut picker: ResMut<Picker>) {
    if *action == Action::Browse {
        picker.ask(
            || {
                AsyncFileDialog::new()
                    .set_title("Open a replay, a map or a scenario")
                    .pick_file()
            },
            Picked::ToOpen,
        );
    }
}

fn answer<G: Staged>(
    action: On<Action>,
    scene: Res<Scene>,
    mut table: ResMut<Table<G>>,
    mut picker: ResMut<Picker>,
    mut notices: ResMut<Notices>,
    mut contexts: EguiContexts,
) {
    match *action {
        _ if *scene != G::SCENE => {}
        Action::Save => {
            let replay = table.replay();
            picker.save_as(&format!("{}.replay", G::NAME), move |path| {
                let mut file = ReplayFile::create(path)?;
                file.add(&replay)?;
                file.finish()
            });
        }
        Action::Share => copy_line(
            G::wrap(table.setup.clone()).share_line(),
            &mut contexts,
            &mut notices,
        ),
        _ => {}
    }
}

pub fn copy_line(line: Option<String>, contexts: &mut EguiContexts, notices: &mut Notices) {
    match (line, contexts.ctx_mut()) {
        (Some(line), Ok(ctx)) => {
            notices.tell(format!("Copied: {line}"));
            ctx.copy_text(line);
        }
        _ => notices.warn("No command line gives this board. Save it as a replay and share that."),
    }
}

fn take_answer(
    mut picker: ResMut<Picker>,
    mut notices: ResMut<Notices>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    if picker.0.is_some() {
        wake.poll();
    }
    match Job::finish(&mut picker.0) {
        Some(Picked::ToOpen(path)) => commands.trigger(Action::Load(path)),
        Some(Picked::Written(path, Ok(()))) => notices.tell(format!("Saved {}", file_name(&path))),
        Some(Picked::Written(path, Err(error))) => {
            notices.warn(format!("{} was not saved: {error}", file_name(&path)))
        }
        Some(Picked::Unavailable) => notices.warn(
            "No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity.",
        ),
        Some(Picked::Nothing) | None => {}
    }
}
