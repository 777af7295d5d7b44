//! Running, pausing, stepping and the speed.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::playable::Playable;
use crate::inspect::Lookout;
use crate::record::{Session, Speed};
use crate::window::app::{PlaybackInput, PlayerPreferences};

/// How long a new board is shown before its first move, in seconds.
const FIRST_WAIT: f32 = 0.8;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.insert_resource(Playback::<G>::new(PlaybackMode::Running));
    app.add_observer(on_playback_input::<G>.run_if(in_state(G::SCENE)));
}

#[derive(Resource)]
pub struct Playback<G: Playable> {
    pub mode: PlaybackMode,
    /// While there is one, the game runs at full speed until it has seen what it is looking for.
    pub lookout: Option<Lookout>,
    /// Seconds until the next automatic move is due.
    pub(super) wait: f32,
    /// Single moves that the player has asked for, and that are not made yet.
    pub(super) single_steps: u32,
    game: PhantomData<G>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackMode {
    Paused,
    Running,
    /// Running until the turn, or the sequence, is over.
    FinishingRound,
}

impl<G: Playable> Playback<G> {
    /// A game that was left half way waits for the player, unless it is their move anyway.
    pub fn for_new(session: &Session<G>) -> Self {
        let is_whole_replay = session.is_replay() && session.ending().is_some();
        let is_half_way = session.history.end() > 0 && !session.is_finished() && !is_whole_replay;
        let would_run_on = session.history.is_in_past()
            || !G::has_player(&session.setup)
            || !session.notes.running.is_empty();
        Self::new(if is_half_way && would_run_on {
            PlaybackMode::Paused
        } else {
            PlaybackMode::Running
        })
    }

    fn new(mode: PlaybackMode) -> Self {
        Self {
            mode,
            lookout: None,
            wait: FIRST_WAIT,
            single_steps: 0,
            game: PhantomData,
        }
    }

    /// Whether the game is paused, or is on its way to the next pause.
    pub fn is_stepping(&self) -> bool {
        self.mode != PlaybackMode::Running || self.lookout.is_some()
    }

    pub fn pause(&mut self) {
        self.mode = PlaybackMode::Paused;
        self.lookout = None;
    }

    pub fn run_to(&mut self, lookout: Lookout) {
        self.run_now(PlaybackMode::Running);
        self.lookout = Some(lookout);
    }

    /// Puts the next automatic move off by this long.
    pub fn linger(&mut self, seconds: f32) {
        self.wait += seconds;
    }

    fn run_now(&mut self, mode: PlaybackMode) {
        self.mode = mode;
        self.lookout = None;
        self.wait = 0.0;
    }
}

impl PlayerPreferences {
    /// Each game's speed is a preference, so that it is saved with the others.
    pub fn speed<G: Playable>(&self) -> Speed {
        let mut preferences = self.0;
        *G::speed_setting(&mut preferences)
    }

    pub fn set_speed<G: Playable>(&mut self, speed: Speed) {
        *G::speed_setting(&mut self.0) = speed;
    }
}

/// Runs, pauses or steps the shown game, or changes its speed.
fn on_playback_input<G: Playable>(
    input: On<PlaybackInput>,
    mut playback: ResMut<Playback<G>>,
    mut preferences: ResMut<PlayerPreferences>,
) {
    let speed = preferences.speed::<G>();
    match *input {
        PlaybackInput::TogglePause if playback.mode == PlaybackMode::Paused => {
            playback.run_now(PlaybackMode::Running);
        }
        PlaybackInput::TogglePause | PlaybackInput::Pause => playback.pause(),
        PlaybackInput::StepRound => playback.run_now(PlaybackMode::FinishingRound),
        PlaybackInput::StepMove => {
            playback.pause();
            playback.single_steps += 1;
        }
        PlaybackInput::SetSpeed(speed) => preferences.set_speed::<G>(speed),
        PlaybackInput::Faster => preferences.set_speed::<G>(speed.faster()),
        PlaybackInput::Slower => preferences.set_speed::<G>(speed.slower()),
    }
}
