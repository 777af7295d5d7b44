//! Share, which copies a game's code or link, and the taking in of what others have shared.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::files::OpenFile;
use super::progress::{GamesInProgress, is_in_progress};
use super::unfinished::ContinueGame;
use crate::chase::Chase;
use crate::record::{SaveId, Session};
use crate::rover::Mission;
use crate::setup::{Setup, Shared};
use crate::window::app::platform::{self, Incoming};
use crate::window::app::{InputEvent, InputSet, LoadGame, Navigate, Notices};
use crate::window::session::{Loading, Playable, prepare_game};
use crate::window::ui::close_dialog_on;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, load_incoming.in_set(InputSet::Keys));
    app.add_observer(on_paste);
    app.add_observer(on_open_shared);
    app.add_observer(close_dialog_on::<OpenShared>);
    app.add_plugins((game_plugin::<Chase>, game_plugin::<Mission>));
}

fn game_plugin<G: Playable>(app: &mut App) {
    app.add_observer(on_share::<G>.run_if(in_state(G::SCENE)));
    app.add_systems(Last, forget_link_once_played::<G>);
}

/// Copies the code of what the scene shows.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Share;

/// Starts the game whose code is on the clipboard.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Paste;

/// Starts the game that a code stands for, or goes on with it if the player has begun it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct OpenShared(pub Shared);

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

/// Takes the code out of the page's address once a game is played. A reload must then
/// continue that, and not start the link's game again.
fn forget_link_once_played<G: Playable>(
    session: Res<Session<G>>,

    mut noted: Local<Option<SaveId>>,
) {
    if is_in_progress(&session) && *noted != Some(session.id) {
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
            Incoming::File(file) => OpenFile(file.clone()).trigger(&mut commands),
            Incoming::Text(text) => match Shared::read(text) {
                Ok(shared) => OpenShared(shared).trigger(&mut commands),
                Err(error) => notices.warn(error),
            },
        }
    }
}

/// Opens a shared game. Whoever follows a link a second time wants the game that they left there.
fn on_open_shared(
    open: On<OpenShared>,
    mut games: GamesInProgress,
    mut loading: ResMut<Loading>,
    mut commands: Commands,
) {
    let setup = match open.0.clone() {
        Shared::Puzzle(id) => {
            return loading
                .start(async move { prepare_game(Setup::Chase(id.setup().await)).await });
        }
        Shared::Game(setup) => setup,
    };
    match games.all().iter().find(|game| game.starts_as(&setup)) {
        Some(game) if games.unfinished.get(game.id).is_some() => {
            ContinueGame::This(game.id).trigger(&mut commands);
        }
        Some(in_hand) => Navigate::ToScene(in_hand.scene()).trigger(&mut commands),
        None => LoadGame(setup).trigger(&mut commands),
    }
}
