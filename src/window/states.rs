//! The states of the app. Most systems run only in one of them.

use bevy::prelude::*;

use crate::record::AnyReplay;

pub fn plugin(app: &mut App) {
    app.init_state::<Scene>();
    app.init_state::<Screen>();
    app.init_state::<Dialog>();
    app.add_sub_state::<GamePhase>();
}

/// The tab that is shown, not one of Bevy's scene assets. A hidden game stands still.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
pub enum Scene {
    #[default]
    Chase,
    Rover,
    Lab,
}

impl Scene {
    pub fn of(replay: &AnyReplay) -> Self {
        match replay {
            AnyReplay::Chase(_) => Self::Chase,
            AnyReplay::Rover(_) => Self::Rover,
        }
    }
}

/// How the scene is shown.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// With the timeline, the inspector and the log. The editor and the lab are laid out so too.
    #[default]
    Watching,
    /// With only what it takes to play.
    Playing,
}

/// The dialog that is open over the scene. The game stands still behind it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Help,
    /// Three games to start with, and the ways to the next five dialogs.
    Start,
    Puzzles,
    Calendar,
    Campaign,
    Heist,
    /// Games to watch, custom ones and the editor.
    More,
    Drawings,
    NewGame,
    Settings,
    GiveUp,
    /// Whether to play on from a moment of a replay.
    TakeOver,
    /// All that has no button of its own on the screen.
    Menu,
}

/// How far the shown game has come. The lab has no such state.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Scene = Scene::Chase | Scene::Rover)]
pub enum GamePhase {
    #[default]
    Playing,
    /// The last move has just been made, and the board celebrates for a moment.
    Finale,
    /// The end card is up.
    Over,
    /// The board is a blueprint, which the player is changing.
    Editing,
}

/// A run condition: whether this scene is shown with a game in it, and not with the editor.
pub fn shows_game(scene: Scene) -> impl SystemCondition<()> {
    in_state(scene).and_then(not(in_state(GamePhase::Editing)))
}

/// The scene that this frame will show. Going by it lets other states change in the same frame.
pub fn coming_scene(scene: &State<Scene>, next_scene: &NextState<Scene>) -> Scene {
    match *next_scene {
        NextState::Pending(coming) | NextState::PendingIfNeq(coming) => coming,
        NextState::Unchanged => *scene.get(),
    }
}
