//! The game in hand, written once for both games.
//!
//! Each game has its own copy of these resources: a [`Session`], a [`Playback`], a [`MoveQueue`]
//! and a [`Selection`]. The game itself, with its own `World`, is inside the session's history.

mod current_game;
mod moves;
mod phase;
mod playable;
mod playback;
mod replay;
mod screen;
mod selection;
mod timeline;

use bevy::prelude::*;

use super::states::Scene;
use crate::record::{Ending, Notes, Replay};

pub use self::current_game::CurrentGame;
pub(crate) use self::moves::{GameEvent, MoveQueue, TimeJumped};
pub(crate) use self::playable::{MoveTiming, Playable};
pub use self::playback::{Playback, PlaybackMode};
pub use self::replay::ask_to_take_over;
pub use self::selection::{Inspected, Selection};
pub(crate) use crate::record::{Revision, Session};

pub fn plugin(app: &mut App) {
    app.add_plugins((moves::plugin, phase::plugin));
}

/// Adds the resources and systems that each of the two games needs.
pub fn game_plugin<G: Playable>(app: &mut App) {
    app.init_resource::<G::Controls>();
    app.add_plugins((
        moves::game_plugin::<G>,
        phase::game_plugin::<G>,
        playback::game_plugin::<G>,
        replay::game_plugin::<G>,
        screen::game_plugin::<G>,
        selection::game_plugin::<G>,
        timeline::game_plugin::<G>,
    ));
}

/// Triggered when another game has taken the place of the one in this scene.
#[derive(Event)]
pub struct GameReplaced(pub Scene);

/// Adds a resource that goes back to its default whenever the scene gets another game.
pub fn init_game_resource<R: Resource + Default>(app: &mut App, scene: Scene) {
    app.init_resource::<R>();
    app.add_observer(move |replaced: On<GameReplaced>, mut commands: Commands| {
        if replaced.0 == scene {
            commands.insert_resource(R::default());
        }
    });
}

/// What only the window asks of a session, since it depends on the window's words and controls.
impl<G: Playable> Session<G> {
    pub fn title(&self) -> String {
        if self.is_blueprint() {
            "Editor".into()
        } else {
            G::title(&self.setup)
        }
    }

    /// Whether the player has put something into this game and not finished it. Such a game must
    /// never be lost.
    pub fn is_in_progress(&self, controls: &G::Controls) -> bool {
        let notes = self.notes_now(controls);
        let has_moves =
            self.history.end() > 0 || !notes.draft.is_empty() || !notes.flags.is_empty();
        self.is_open_puzzle() || self.is_played() && has_moves && !self.is_finished()
    }

    /// Whether it is the player's case or puzzle, neither solved nor given up. The work on one
    /// begins before its first move, and goes on after a loss.
    pub fn is_open_puzzle(&self) -> bool {
        let is_open = !self.is_finished() || self.ending() == Some(Ending::Lost);
        G::is_puzzle(&self.setup) && !self.is_replay() && is_open
    }

    /// The notes, with where the timeline stands and what the player is in the middle of.
    pub fn notes_now(&self, controls: &G::Controls) -> Notes {
        let mut notes = self.notes.clone();
        notes.moment = self.history.is_in_past().then(|| self.history.now());
        G::note_controls(self, controls, &mut notes);
        notes
    }

    /// The game as a save holds it, so that it can go on exactly as it is now.
    pub fn replay(&mut self, controls: &G::Controls) -> Replay<G> {
        Replay {
            notes: self.notes_now(controls),
            ..self.recorded()
        }
    }
}
