//! Every move is made here, in `FixedUpdate`.
//!
//! That schedule runs at a steady rate, however fast the frames come, so a game has the same pace on
//! every machine. It may run no time or many times in one frame, so it never reads a key itself: the
//! player's moves wait in a queue. The speed decides when a move is made, and never which.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::current_game::CurrentGame;
use super::loading::init_game_resource;
use super::playable::{MoveTiming, Playable};
use super::playback::{Playback, PlaybackMode};
use crate::inspect::{Happening, Lookout};
use crate::record::{Session, Speed};
use crate::window::app::{Dialog, Notices, PlayerPreferences, Redraw};

/// The most of one frame that is spent on moves, so that instant speed cannot freeze the window.
const FRAME_BUDGET: Duration = Duration::from_micros(2500);

pub fn plugin(app: &mut App) {
    app.add_message::<TimeJumped>();
    app.add_message::<Arrived>();
    app.init_resource::<TimeSpentOnMoves>();
    app.add_systems(First, reset_time_spent);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    let is_in_front = || in_state(G::SCENE).and_then(in_state(Dialog::NONE));
    app.add_message::<GameEvent<G>>();
    init_game_resource::<MoveQueue<G>>(app, G::SCENE);
    app.add_systems(FixedUpdate, make_moves::<G>.run_if(is_in_front()));
    app.add_systems(
        Update,
        redraw_while_moves_are_coming::<G>.run_if(is_in_front()),
    );
}

/// One thing that a move did. Animation and sound read these.
#[derive(Message)]
pub struct GameEvent<G: Playable>(pub G::Event);

/// The shown game is at another moment, and no events tell how it got there.
#[derive(Message)]
pub struct TimeJumped;

/// The game has run to the next happening of this kind, and has paused there.
#[derive(Message)]
pub struct Arrived(pub Happening);

/// The player's own moves, waiting for the next fixed step.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct MoveQueue<G: Playable>(VecDeque<G::Move>);

impl<G: Playable> Default for MoveQueue<G> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

/// The total over all the fixed steps of this frame.
#[derive(Resource, Default)]
struct TimeSpentOnMoves(Duration);

/// Gives each frame a fresh budget.
fn reset_time_spent(mut spent: ResMut<TimeSpentOnMoves>) {
    spent.0 = Duration::ZERO;
}

/// Makes the moves that are due: the player's at once, and the others at the chosen speed.
fn make_moves<G: Playable>(
    mut mover: Mover<G>,
    time: Res<Time>,
    mut spent: ResMut<TimeSpentOnMoves>,
    mut notices: ResMut<Notices>,
) {
    let started = Instant::now();
    mover.playback.wait = mover.playback.wait.max(0.0) - time.delta_secs();
    // Nobody watches the moves on the way to a happening, so they may take most of the frame.
    let budget = match mover.playback.lookout {
        Some(_) => 5 * FRAME_BUDGET,
        None => FRAME_BUDGET,
    };
    while spent.0 + started.elapsed() < budget {
        match mover.make_next_move() {
            Ok(true) => {}
            Ok(false) => break,
            Err(refusal) => {
                notices.tell(refusal);
                mover.queue.clear();
                break;
            }
        }
    }
    spent.0 += started.elapsed();
}

/// All that making a move changes.
#[derive(SystemParam)]
struct Mover<'w, G: Playable> {
    session: ResMut<'w, Session<G>>,
    controls: ResMut<'w, <G as Playable>::Controls>,
    playback: ResMut<'w, Playback<G>>,
    queue: ResMut<'w, MoveQueue<G>>,
    preferences: Res<'w, PlayerPreferences>,
    events: MessageWriter<'w, GameEvent<G>>,
    jumps: MessageWriter<'w, TimeJumped>,
    arrivals: MessageWriter<'w, Arrived>,
}

impl<G: Playable> Mover<'_, G> {
    /// Makes one move if one is due, and tells whether it did.
    fn make_next_move(&mut self) -> Result<bool, String> {
        let judge = |step| G::judge_move(&self.session, &mut self.controls, step);
        match self.queue.front().map(judge).transpose()? {
            Some(MoveTiming::Now) => self.make_queued_move(),
            // A key never waits for an animation, so the moves before its own are made at once.
            Some(MoveTiming::Soon) => self.make_automatic_move(),

            None if self.playback.single_steps > 0 => {
                self.playback.single_steps -= 1;
                self.make_automatic_move()
            }
            None if self.playback.mode != PlaybackMode::Paused && self.playback.wait <= 0.0 => {
                self.make_automatic_move()
            }
            None => Ok(false),
        }
    }

    fn make_queued_move(&mut self) -> Result<bool, String> {
        let Some(step) = self.queue.pop_front() else {
            return Ok(false);
        };

        self.session.play(step).map_err(|error| error.to_string())?;

        self.session.take_over();
        self.playback.mode = PlaybackMode::Running;
        self.playback.lookout = None;
        self.write_events();
        self.wait_after_move();
        Ok(true)
    }

    /// Makes the next recorded move, or else the next one by an AI or from a sent sequence.
    fn make_automatic_move(&mut self) -> Result<bool, String> {
        if !self.session.redo_move() {
            match G::make_automatic_move(&mut self.session, &mut self.controls) {
                Ok(true) => {}
                Ok(false) => return Ok(false),
                Err(refusal) => {
                    self.playback.pause();
                    return Err(refusal.to_string());
                }
            }
        }

        if let Some(lookout) = self.playback.lookout.take() {
            return self.look_out(lookout);
        }

        // At instant speed there are far too many moves to animate, except for the last.
        let is_too_fast =
            self.speed() == Speed::Instant && self.playback.mode != PlaybackMode::Paused;
        if is_too_fast {
            self.jumps.write(TimeJumped);
        }
        if !is_too_fast || self.session.game().is_over() {
            self.write_events();
        }

        self.wait_after_move();
        if self.playback.mode == PlaybackMode::FinishingRound
            && G::is_round_over(&self.session, &self.controls)
        {
            self.playback.mode = PlaybackMode::Paused;
        }
        Ok(true)
    }

    /// Pauses if the last move was the one that is being run to, or if that can no longer come.
    fn look_out(&mut self, lookout: Lookout) -> Result<bool, String> {
        self.jumps.write(TimeJumped);
        let game = self.session.game();
        let noun = lookout.happening.noun();
        if lookout.has_seen_it(game) {
            self.playback.pause();
            self.arrivals.write(Arrived(lookout.happening));
        } else if game.is_over() {
            self.playback.pause();
            return Err(format!("The game ended with no further {noun}."));
        } else if !self.session.has_next_move(&self.controls) {
            return Err(format!("There was no {noun} before your move."));
        } else {
            self.playback.lookout = Some(lookout);
        }
        Ok(true)
    }

    fn write_events(&mut self) {
        let events = self.session.game().events();
        self.events
            .write_batch(events.iter().map(|&event| GameEvent(event)));
    }

    /// Time left over from a late move counts towards the next, which keeps high speeds even.
    fn wait_after_move(&mut self) {
        let seconds = self.speed().scale(self.session.game().seconds_to_show());
        self.playback.wait = self.playback.wait.min(0.0) + seconds;
    }

    fn speed(&self) -> Speed {
        self.preferences.speed::<G>()
    }
}

/// Keeps the window awake for as long as the game goes on by itself.
fn redraw_while_moves_are_coming<G: Playable>(
    current: CurrentGame<G>,
    queue: Res<MoveQueue<G>>,
    mut redraw: ResMut<Redraw>,
) {
    if current.is_running() || !queue.is_empty() || current.playback.single_steps > 0 {
        redraw.request();
    }
}
