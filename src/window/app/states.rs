//! The states of the app.
//!
//! Most systems run only in one state, so a scene that is not shown costs nothing, and its game
//! stands still. A scene's entities carry `DespawnOnExit`, and are spawned again when it is
//! entered. The games themselves are resources, which outlast that.

use bevy::prelude::*;

use crate::setup::Setup;

pub fn plugin(app: &mut App) {
    app.init_state::<Scene>();
    app.init_state::<Screen>();
    app.init_state::<Dialog>();
    app.add_sub_state::<GamePhase>();
}

/// What fills the window. It is not one of Bevy's scene assets.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scene {
    #[default]
    Chase,
    Rover,
    /// A plugin's own, under a name that it chooses. Neither game is shown, or can be changed.
    Other(&'static str),
}

impl Scene {
    /// The scenes that have a tab, each with its name.
    pub const TABS: [(Self, &str); 2] = [(Self::Chase, "Chase"), (Self::Rover, "Rover")];

    pub fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Chase(_) => Self::Chase,
            Setup::Rover(_) => Self::Rover,
        }
    }
}

/// How the scene is shown.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// With the timeline, the inspector and the log.

    #[default]
    Watching,
    /// With only what it takes to play.
    Playing,
}

/// The dialog that is open over the scene. The game stands still behind it.
///
/// Any plugin can have one: it names a constant, and adds a system that runs in that state.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dialog(Option<&'static str>);

impl Dialog {
    pub const NONE: Self = Self(None);

    pub const fn named(name: &'static str) -> Self {
        Self(Some(name))
    }
}

/// How far the shown game has come. Other scenes have no such state.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Scene = Scene::Chase | Scene::Rover)]
pub enum GamePhase {
    #[default]
    Playing,
    /// The last move has just been made, and the board celebrates for a moment.
    Finale,
    /// The end card is up.
    Over,
}

/// The scene that this frame will show. Going by it lets other states change in the same frame.
pub fn coming_scene(scene: &State<Scene>, next_scene: &NextState<Scene>) -> Scene {
    match *next_scene {
        NextState::Pending(coming) | NextState::PendingIfNeq(coming) => coming,
        NextState::Unchanged => *scene.get(),
    }
}
