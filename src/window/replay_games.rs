//! Steps between the games of a replay that holds several.

use bevy::prelude::*;

use super::events::{InputEvent, LoadGame, OtherGameOfReplay};
use super::session::GameReplaced;
use super::states::Scene;
use crate::record::Bookmark;

pub fn plugin(app: &mut App) {
    app.add_observer(on_game_replaced);
    app.add_observer(on_other_game);
}

/// Present while a scene shows one game of such a replay.
#[derive(Resource)]
pub struct OpenReplay {
    pub scene: Scene,
    pub bookmark: Bookmark,
}

/// Closes the replay. If the new game is from it too, `loading.rs` opens it again.
fn on_game_replaced(
    replaced: On<GameReplaced>,
    open: Option<Res<OpenReplay>>,
    mut commands: Commands,
) {
    if open.is_some_and(|open| open.scene == replaced.0) {
        commands.remove_resource::<OpenReplay>();
    }
}

/// Loads the game before or after the shown one, if there is one.
fn on_other_game(
    other: On<OtherGameOfReplay>,
    scene: Res<State<Scene>>,
    open: Option<Res<OpenReplay>>,
    mut commands: Commands,
) {
    let Some(open) = open.filter(|open| *scene == open.scene) else {
        return;
    };
    let index = match *other {
        OtherGameOfReplay::Previous => open.bookmark.index.checked_sub(1),
        OtherGameOfReplay::Next => Some(open.bookmark.index + 1),
    };
    if let Some(bookmark) = index.and_then(|index| open.bookmark.at(index)) {
        LoadGame::OfReplay(bookmark).trigger(&mut commands);
    }
}
