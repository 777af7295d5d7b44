//! Share, which copies a game's code or link, and the taking in of what others have shared.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::events::{InputEvent, LoadGame, Paste, Share};
use super::notices::Notices;
use super::platform::{self, Incoming};
use super::session::{Playable, Session};
use super::states::shows_game;
use super::system_sets::InputSet;
use crate::record::SaveId;
use crate::setup::{Setup, Shared};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, load_incoming.in_set(InputSet::Keys));
    app.add_observer(on_paste);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_observer(on_share::<G>.run_if(shows_game(G::SCENE)));
    app.add_systems(Last, forget_link_once_played::<G>);
}

/// Copies text, and tells the player so.
#[derive(SystemParam)]
pub struct Copier<'w> {
    clipboard: ResMut<'w, EguiClipboard>,
    pub notices: ResMut<'w, Notices>,
}

impl Copier<'_> {
    pub fn copy(&mut self, text: &str, notice: impl ToString) {
        platform::copy(text, &mut self.clipboard);
        self.notices.tell(notice);
    }

    pub fn share(&mut self, setup: &Setup) {
        match setup.code() {
            Ok(code) => match platform::link_to(&code) {
                Some(link) => self.copy(&link, "Copied a link to this game."),
                None => self.copy(
                    &code,
                    "Copied this game's code. Pasting it into gridloot starts the same game.",
                ),
            },
            Err(error) => self.notices.warn(error),
        }
    }
}

/// Copies the code of the shown game.
fn on_share<G: Playable>(_: On<Share>, session: Res<Session<G>>, mut copier: Copier) {
    copier.share(&G::any_setup(session.setup.clone()));
}

/// Takes the code out of the page's address once a game is played or edited. A reload must then
/// continue that, and not start the link's game again.
fn forget_link_once_played<G: Playable>(
    session: Res<Session<G>>,
    controls: Res<G::Controls>,
    mut noted: Local<Option<SaveId>>,
) {
    let is_in_use = session.is_in_progress(&controls) || session.is_blueprint();
    if is_in_use && *noted != Some(session.id) {
        *noted = Some(session.id);
        platform::forget_link();
    }
}

/// Takes in what is on the clipboard.
fn on_paste(
    _: On<Paste>,
    mut clipboard: ResMut<EguiClipboard>,
    mut incoming: MessageWriter<Incoming>,
) {
    incoming.write_batch(platform::paste(&mut clipboard).map(Incoming::Text));
}

/// Starts the game in a file, a link or a code, or says why there is none.
fn load_incoming(
    mut incoming: MessageReader<Incoming>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for item in incoming.read() {
        match item {
            Incoming::File(file) => LoadGame::File(file.clone()).trigger(&mut commands),
            Incoming::Text(text) => match Shared::read(text) {
                Ok(shared) => LoadGame::from(shared).trigger(&mut commands),
                Err(error) => notices.warn(error),
            },
        }
    }
}
