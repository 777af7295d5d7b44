//! Undo, redo, and jumps to any moment of the game.

use bevy::prelude::*;

use super::moves::{MoveQueue, TimeJumped};
use super::playable::Playable;
use super::playback::{Playback, PlaybackMode};
use crate::record::Session;
use crate::window::app::JumpInTime;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_observer(on_jump_in_time::<G>.run_if(in_state(G::SCENE)));
}

/// Takes the game to another moment, and drops the moves that were planned for this one.
fn on_jump_in_time<G: Playable>(
    jump: On<JumpInTime>,
    mut session: ResMut<Session<G>>,
    mut controls: ResMut<G::Controls>,
    mut playback: ResMut<Playback<G>>,
    mut queue: ResMut<MoveQueue<G>>,
    mut jumps: MessageWriter<TimeJumped>,
) {
    let now = session.history.now();
    let moment = match *jump {
        JumpInTime::OneMoveBack => now.saturating_sub(1),
        JumpInTime::Undo => session.undo_point(),
        JumpInTime::Redo => session.redo_point(),
        JumpInTime::Restart => session.first_decision().unwrap_or(now),
        JumpInTime::To(moment) => moment,
    };
    if moment.min(session.history.end()) == now {
        return;
    }
    session.jump_to(moment);
    G::cancel_plans(&mut controls);
    queue.clear();
    let plays_on = G::has_player(&session.setup) && !session.history.is_in_past();
    playback.mode = if plays_on {
        PlaybackMode::Running
    } else {
        PlaybackMode::Paused
    };
    playback.lookout = None;
    playback.single_steps = 0;
    jumps.write(TimeJumped);
}
