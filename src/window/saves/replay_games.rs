//! Opens a replay, and steps between its games if it holds several.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::files::prepare_document;
use crate::chase::Chase;
use crate::record::{Bookmark, Replay, SaveId, Session};
use crate::rover::Mission;
use crate::setup::{ParseError, SetupError};
use crate::window::app::{Scene, UpdateSet};
use crate::window::session::{Loading, Playable, arrival_of};
use crate::window::ui::keys::{AddKeys, KeyGroup, Scope, Symbol, bind};
use crate::window::ui::widgets::{Action, Emphasis};
use crate::window::ui::{Banner, Offers, Urgency};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_other_games.in_set(UpdateSet::Amend).run_if(is_shown),
    );
    app.add_keys(&KEYS, is_shown);
    app.add_observer(on_other_game.run_if(is_shown));
}

#[rustfmt::skip]
static KEYS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Symbol('[')], &OtherGame::Previous, "Another game of the replay"),
    bind(&[Symbol(']')], &OtherGame::Next, "Another game of the replay"),
]};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum OtherGame {
    Previous,
    Next,
}

/// The replay that was opened last, and the session that shows one of its games.
#[derive(Resource)]
struct OpenReplay {
    session: SaveId,
    bookmark: Bookmark,
}

/// Gives the commands that show one game of a replay.
pub async fn prepare_replay<G: Playable>(replay: Replay<G>, bookmark: Bookmark) -> CommandQueue {
    let session = Session::open_replay(replay).await;
    let open = OpenReplay {
        session: session.id,
        bookmark,
    };
    let mut commands = arrival_of(session);
    commands.push(|world: &mut World| world.insert_resource(open));
    commands
}

/// A run condition: whether the shown game is one of several in a replay.
fn is_shown(
    open: Option<Res<OpenReplay>>,
    scene: Res<State<Scene>>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
) -> bool {
    let shown = match scene.get() {
        Scene::Chase if chase.is_replay() => chase.id,
        Scene::Rover if rover.is_replay() => rover.id,
        _ => return false,
    };
    open.is_some_and(|open| open.session == shown && open.bookmark.games > 1)
}

/// Adds the game's number, and the buttons that step on, to the replay's banner.
fn offer_other_games(open: Res<OpenReplay>, mut offers: ResMut<Offers>) {
    let number = open.bookmark.index + 1;
    let games = open.bookmark.games;
    let mut banner = Banner::new(
        Urgency::Status,
        format!("A replay: game {number} of {games}"),
    );
    for (label, exists, event) in [
        ("Previous", number > 1, OtherGame::Previous),
        ("Next game", number < games, OtherGame::Next),
    ] {
        let step = Action::new(label, "Another game of this replay", event);
        banner
            .buttons
            .push(step.emphasised_if(!exists, Emphasis::Disabled));
    }
    for plain in offers
        .banners
        .extract_if(.., |other| other.urgency == Urgency::Status)
    {
        banner.buttons.extend(plain.buttons);
    }
    offers.banners.push(banner);
}

/// Loads the game before or after the shown one, if there is one.
fn on_other_game(other: On<OtherGame>, open: Res<OpenReplay>, mut loading: ResMut<Loading>) {
    let index = match *other {
        OtherGame::Previous => open.bookmark.index.checked_sub(1),
        OtherGame::Next => Some(open.bookmark.index + 1),
    };
    if let Some(bookmark) = index.and_then(|index| open.bookmark.at(index)) {
        let unreadable = |error: ParseError| SetupError::Option(error.to_string());
        loading.start(
            async move { prepare_document(bookmark.open().await.map_err(unreadable)?).await },
        );
    }
}
