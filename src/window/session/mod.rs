//! The game in hand, written once for both games.
//!
//! Each game has its own copy of these resources: a `Session`, a [`Playback`], a [`MoveQueue`] and a
//! [`Selection`]. The game itself, with its own `World`, is inside the session's history.

mod current_game;
mod giving_up;
mod keys;
mod loading;
mod moves;
mod phase;
mod playable;
mod playback;
mod replay;
mod selection;
mod timeline;

use bevy::prelude::*;

use crate::record::Session;

pub use self::current_game::CurrentGame;
pub use self::giving_up::GIVE_UP;
pub(crate) use self::loading::Arrival;
pub use self::loading::{
    GameReplaced, Loading, arrival_of, init_game_resource, insert_first_game, prepare_game,
};
pub(crate) use self::moves::MoveQueue;
pub use self::moves::{Arrived, GameEvent, TimeJumped};
pub use self::playable::MoveTiming;
pub(crate) use self::playable::Playable;
pub use self::playback::{Playback, PlaybackMode};
#[cfg(test)]
pub use self::replay::TAKE_OVER;
pub use self::replay::ask_to_take_over;
pub use self::selection::Selection;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        giving_up::plugin,
        keys::plugin,
        loading::plugin,
        moves::plugin,
        phase::plugin,
        replay::plugin,
    ));
}

/// Adds the resources and systems that each of the two games needs.
pub fn game_plugin<G: Playable>(app: &mut App) {
    app.init_resource::<G::Controls>();
    app.add_plugins((
        giving_up::game_plugin::<G>,
        loading::game_plugin::<G>,
        moves::game_plugin::<G>,
        phase::game_plugin::<G>,
        playback::game_plugin::<G>,
        replay::game_plugin::<G>,
        selection::game_plugin::<G>,
        timeline::game_plugin::<G>,
    ));
}

impl<G: Playable> Session<G> {
    /// Whether it is a replay with more moves to show, which a new move would drop.
    pub fn has_more_of_replay(&self) -> bool {
        self.is_replay() && self.history.is_in_past()
    }

    /// Whether there is a next move that needs no input: a recorded one, or an automatic one.
    pub fn has_next_move(&self, controls: &G::Controls) -> bool {
        self.history.is_in_past() || !self.game().is_over() && G::has_automatic_move(self, controls)
    }

    /// Whether it is there to be played, and not only watched.
    pub fn is_for_playing(&self) -> bool {
        let is_watched_replay =
            self.has_more_of_replay() || self.is_replay() && self.game().is_over();
        G::has_player(&self.setup) && !is_watched_replay && !self.is_left_to_autopilot()
    }
}
