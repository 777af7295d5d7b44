//! A game on the table: its history, its playback and what is selected. Written once for both.

mod lens;
mod playback;
mod staged;
mod timeline;

use std::sync::Arc;

use bevy::prelude::*;

pub(crate) use lens::Lens;
pub(crate) use playback::{Motion, plugin};
pub(super) use staged::Staged;

use super::action::Target;
use super::front::OpenDialog;
use super::speed::Speed;
use super::wake::Wake;
use super::{Phase, Scene};
use crate::game::Cancel;
use crate::grid::Position;
use crate::record::{History, Moment, Notes, Replay};
use crate::setup::SetupError;

pub fn for_game<G: Staged>(app: &mut App) {
    app.add_message::<News<G>>()
        .add_systems(Update, publish::<G>.in_set(Phase::Publish));
    app.add_systems(FixedUpdate, playback::advance::<G>.run_if(is_in_front::<G>));
    app.add_observer(timeline::answer::<G>);
}

/// What has happened to a game since the last frame.
#[derive(Message)]
pub enum News<G: Staged> {
    Event(G::Event),
    /// The game is at another moment, or is another game, with nothing to animate.
    Jumped,
}

#[derive(Resource)]
pub struct Table<G: Staged> {
    pub setup: G::Setup,
    pub history: History<G>,
    pub notes: Notes,
    pub controls: G::Controls,
    pub motion: Motion,
    pub speed: Speed,
    pub selection: Option<Target>,
    pub lens: Lens,
    /// Whether the game has just been played to its end, and not yet entered in the records.
    pub is_unbooked: bool,
    /// Whether the saved game on disk is this one.
    pub is_saved: bool,
    /// Counts changes, so that a save or a texture can tell when it is stale.
    revision: u64,
    /// The revision since which the game has only gone forward.
    last_jump: u64,
    board: Arc<G::Board>,
    /// Whether the line of play has reached an outcome, wherever the timeline stands.
    is_finished: bool,
    decisions: Vec<Moment>,
    /// Seconds until the next move is due.
    wait: f32,
    news: Vec<News<G>>,
}

impl<G: Staged> Table<G> {
    pub fn deal(setup: G::Setup, cancel: &Cancel) -> Result<Self, SetupError> {
        let board = G::deal(&setup, cancel)?;
        let history = History::new(G::opening(&setup, &board));
        Ok(Self::new(
            Replay {
                setup,
                board,
                notes: default(),
                rounds: Vec::new(),
            },
            history,
        ))
    }

    /// Takes up a recorded game: a finished one from its start, another where it was left.
    pub fn reopen(replay: Replay<G>, history: History<G>) -> Self {
        let mut table = Self::new(replay, history);
        table.history.seek(0);
        while let Some(step) = table.history.move_at(table.history.now()) {
            if G::is_decision(&table, step) {
                table.decisions.push(table.history.now());
            }
            if !table.history.redo() {
                break;
            }
        }
        let moment = table.notes.moment.take();
        table.history.seek(if table.is_finished {
            0
        } else {
            moment.unwrap_or(Moment::MAX)
        });
        if !table.is_finished
            && (table.history.is_in_past()
                || !G::is_played(&table)
                || !table.notes.running.is_empty())
        {
            table.motion = Motion::Paused;
        }
        table
    }

    fn new(replay: Replay<G>, history: History<G>) -> Self {
        Self {
            setup: replay.setup,
            notes: replay.notes,
            controls: default(),
            motion: Motion::Running,
            speed: Speed::Normal,
            selection: None,
            lens: default(),
            is_unbooked: false,
            is_saved: false,
            revision: 0,
            last_jump: 0,
            board: replay.board,
            is_finished: history.game().is_over(),
            decisions: Vec::new(),
            wait: 0.8,
            news: vec![News::Jumped],
            history,
        }
    }

    /// Carries over what outlasts one game.
    pub fn take_over_from(&mut self, old: &Self) {
        self.revision = old.revision;
        self.note_jump();
        // At instant speed the new game would be over before it was seen.
        if old.speed != Speed::Instant {
            self.speed = old.speed;
        }
    }

    /// Whether a person has a game going here, which would be a loss to them.
    pub fn is_in_progress(&self) -> bool {
        G::is_played(self) && !self.is_finished && self.history.end() > 0
    }

    pub fn game(&self) -> &G {
        self.history.game()
    }

    /// Where the player's attention is: on what is selected, or else on what they steer.
    pub fn point_of_interest(&self) -> Option<Position> {
        self.game()
            .locate(self.selection.or_else(|| G::protagonist(self))?)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn last_jump(&self) -> u64 {
        self.last_jump
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// For what only the record may know, such as whether this map was ever revealed.
    pub fn board(&self) -> &G::Board {
        &self.board
    }

    pub fn mark_hinted(&mut self) {
        self.notes.hinted |= !self.is_finished;
        self.revision += 1;
    }

    pub fn replay(&mut self) -> Replay<G> {
        let moment = self.history.is_in_past().then(|| self.history.now());
        Replay::of(
            &self.setup,
            &self.board,
            Notes {
                moment,
                ..self.notes.clone()
            },
            &mut self.history,
        )
    }

    /// Makes a new move, or says why not.
    pub fn play(&mut self, step: G::Move) -> Result<(), String> {
        let (from, was_in_past, is_decision) = (
            self.history.now(),
            self.history.is_in_past(),
            G::is_decision(self, &step),
        );
        self.history
            .play(step)
            .map_err(|refusal| refusal.to_string())?;
        if was_in_past {
            self.notes.rewound |= G::is_played(self);
            self.decisions.retain(|&moment| moment < from);
        }
        self.decisions.extend(is_decision.then_some(from));

        self.is_finished = self.game().is_over();
        self.is_unbooked = self.is_finished;
        if self.is_finished {
            self.notes.running.clear();
        }
        self.announce();
        Ok(())
    }

    /// Makes a move of the player's at once, and lets the game go on from it.
    pub fn play_now(&mut self, step: G::Move) -> Result<(), String> {
        self.play(step)?;
        self.motion = Motion::Running;
        self.wait = self.speed.scale(self.game().beat());
        Ok(())
    }

    pub fn seek(&mut self, moment: Moment) {
        self.notes.rewound |=
            moment < self.history.now() && G::is_played(self) && !self.is_finished;
        if moment.min(self.history.end()) == self.history.now() {
            return;
        }
        let started = std::time::Instant::now();
        self.history.seek(moment);
        debug!("the jump took {:?}", started.elapsed());
        G::forget_plans(&mut self.controls);
        self.notes.running.clear();
        self.motion = if G::is_played(self) && !self.history.is_in_past() {
            Motion::Running
        } else {
            Motion::Paused
        };
        self.note_jump();
    }

    fn note_jump(&mut self) {
        self.revision += 1;
        self.last_jump = self.revision;
        self.news = vec![News::Jumped];
    }

    fn announce(&mut self) {
        self.revision += 1;
        if self.speed == Speed::Instant && self.motion != Motion::Paused && !G::is_played(self) {
            self.news = vec![News::Jumped];
            if !self.game().is_over() {
                return;
            }
        }
        self.news.extend(
            self.history
                .game()
                .events()
                .iter()
                .map(|&event| News::Event(event)),
        );
    }
}

/// A game stands still behind another tab, and behind a dialog.
fn is_in_front<G: Staged>(scene: Res<Scene>, dialog: Res<OpenDialog>) -> bool {
    *scene == G::SCENE && dialog.is_none()
}

fn publish<G: Staged>(
    mut table: ResMut<Table<G>>,
    scene: Res<Scene>,
    dialog: Res<OpenDialog>,
    mut news: MessageWriter<News<G>>,
    mut wake: ResMut<Wake>,
) {
    if !table.news.is_empty() || is_in_front::<G>(scene, dialog) && table.is_moving() {
        wake.stir();
    }
    news.write_batch(table.news.drain(..));
}
