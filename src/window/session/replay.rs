//! A replay is only watched, until the player says that they want to take it over.

use bevy::prelude::*;

use super::{Playable, Playback, PlaybackMode, Session};
use crate::window::events::{InputEvent, JumpInTime, Navigate, TakeOver};
use crate::window::states::Dialog;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_observer(on_take_over::<G>.run_if(in_state(G::SCENE)));
}

impl<G: Playable> Session<G> {
    /// Whether it is a replay with more moves to show, which a new move would drop.
    pub fn has_more_of_replay(&self) -> bool {
        self.is_replay() && self.history.is_in_past()
    }
}

/// Opens the dialog that asks. In a replay, this is done in place of a move by the player.
pub fn ask_to_take_over(commands: &mut Commands) {
    Navigate::ToDialog(Dialog::TakeOver).trigger(commands);
}

/// Stops the replay where it is next the player's move, and hands it to them.
fn on_take_over<G: Playable>(
    _: On<TakeOver>,
    mut session: ResMut<Session<G>>,
    mut playback: ResMut<Playback<G>>,
    mut commands: Commands,
) {
    session.take_over();
    playback.mode = PlaybackMode::Paused;
    let next_move = session.history.move_at(session.history.now());
    if next_move.is_some_and(|step| !session.game().is_players_decision(&session.setup, step)) {
        JumpInTime::Redo.trigger(&mut commands);
    }
}
