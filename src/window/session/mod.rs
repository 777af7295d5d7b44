//! The game in hand, written once for both games.
//!
//! Each game has its own copy of these resources: a [`Session`], a [`Playback`], a [`MoveQueue`]
//! and a [`Selection`]. The game itself, with its own `World`, is inside the session's history.

mod current_game;
mod moves;
mod phase;
mod playable;
mod playback;
mod selection;
mod timeline;

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

pub use self::current_game::CurrentGame;
pub(crate) use self::moves::{GameEvent, MoveQueue, TimeJumped};
pub(crate) use self::playable::{Playable, Turn};
pub use self::playback::{Playback, PlaybackMode};
pub use self::selection::Selection;
use super::states::Scene;
use crate::game::end_slice;
use crate::record::{GameId, HiddenBoard, History, Moment, Notes, Replay};
use crate::setup::SetupError;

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

/// Changes with every move and every jump in time, and is never the same for two games.
///
/// Whatever is worked out from a game, such as a hint or a texture, keeps one to tell if it is old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision(u64);

impl Revision {
    pub fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// One game, with all its moves.
#[derive(Resource)]
pub struct Session<G: Playable> {
    pub id: GameId,
    pub setup: G::Setup,
    pub board: HiddenBoard<G>,
    pub history: History<G>,
    pub notes: Notes,
    /// Whether a person has made a move in it. A game that is only watched is never saved.
    pub is_played: bool,
    /// Whether the game has just been played to its end, and is not in the records yet.
    pub needs_recording: bool,
    /// Whether it only stands for the editor's blueprint, and is no game to be played.
    pub is_blueprint: bool,
    revision: Revision,
    /// Whether the latest move ended the game, wherever the timeline stands now.
    is_finished: bool,
    /// The moments at which the player had a choice. Undo and redo stop at these.
    decisions: Vec<Moment>,
}

impl<G: Playable> Session<G> {
    /// A game before its first move.
    pub async fn new(setup: G::Setup) -> Result<Self, SetupError> {
        let board = HiddenBoard::generate(&setup).await?;
        Ok(Self::on_board(setup, board))
    }

    /// A game that is over before it began, so that nobody moves and nothing is hidden.
    pub async fn of_blueprint(setup: G::Setup) -> Result<Self, SetupError> {
        let mut session = Self::new(setup).await?;
        session
            .history
            .play(G::GIVE_UP)
            .map_err(|error| SetupError::Option(error.to_string()))?;
        session.is_finished = true;
        session.is_blueprint = true;
        Ok(session)
    }

    /// Takes up a recorded game: a finished one from its start, and another where it was left.
    pub async fn from_replay(replay: Replay<G>) -> Self {
        let mut session = Self::on_board(replay.setup, replay.board);
        let controls = G::Controls::default();
        for round in &replay.rounds {
            for step in &round.moves {
                // Every move of a replay has been checked, so none is refused.
                _ = session.play(step.clone(), &controls);
            }
            end_slice().await;
        }
        let left_at = replay.notes.moment.unwrap_or(Moment::MAX);
        session
            .history
            .seek(if session.is_finished { 0 } else { left_at });
        session.notes = replay.notes;
        session.needs_recording = false;
        session
    }

    fn on_board(setup: G::Setup, board: HiddenBoard<G>) -> Self {
        Self {
            id: GameId::unused(),
            history: History::new(board.opening(&setup)),
            setup,
            board,
            notes: Notes::default(),
            is_played: false,
            needs_recording: false,
            is_blueprint: false,
            revision: Revision::unused(),
            is_finished: false,
            decisions: Vec::new(),
        }
    }

    /// The game at the moment that is shown.
    pub fn game(&self) -> &G {
        self.history.game()
    }

    pub fn title(&self) -> String {
        if self.is_blueprint {
            "Editor".into()
        } else {
            G::title(&self.setup)
        }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The first moment at which the player had a choice.
    pub fn first_decision(&self) -> Moment {
        self.decisions.first().copied().unwrap_or_default()
    }

    /// Whether someone has played this game and not finished it. Such a game must never be lost.
    pub fn is_in_progress(&self, controls: &G::Controls) -> bool {
        let has_content = self.history.end() > 0 || !self.notes_now(controls).draft.is_empty();
        self.is_played && !self.is_finished && has_content
    }

    /// Notes that the player had help. Help after the end changes nothing.
    pub fn mark_hinted(&mut self) {
        self.notes.hinted |= !self.is_finished;
    }

    /// The notes, with where the timeline stands and what the player is in the middle of.
    pub fn notes_now(&self, controls: &G::Controls) -> Notes {
        let mut notes = self.notes.clone();
        notes.moment = self.history.is_in_past().then(|| self.history.now());
        G::note_controls(self, controls, &mut notes);
        notes
    }

    pub fn replay(&mut self, controls: &G::Controls) -> Replay<G> {
        let notes = self.notes_now(controls);
        Replay::of(&self.setup, &self.board, notes, &mut self.history)
    }

    /// Makes a new move, or says why not. Made in the past, it replaces the moves after it.
    fn play(&mut self, step: G::Move, controls: &G::Controls) -> Result<(), String> {
        let from = self.history.now();
        let was_in_past = self.history.is_in_past();
        let is_decision = G::is_decision(self, controls, &step);
        self.history
            .play(step)
            .map_err(|refusal| refusal.to_string())?;
        if was_in_past {
            self.notes.rewound |= G::has_player(&self.setup);
            self.decisions.retain(|&moment| moment < from);
        }
        if is_decision {
            self.decisions.push(from);
        }
        self.is_finished = self.game().is_over();
        self.needs_recording = self.is_finished;
        self.revision = Revision::unused();
        Ok(())
    }

    /// Makes the next recorded move again, and tells whether there was one.
    fn redo_move(&mut self) -> bool {
        let has_moved = self.history.redo();
        if has_moved {
            self.revision = Revision::unused();
        }
        has_moved
    }

    /// Only looks, so it costs no record. A new move in the past does.
    fn jump_to(&mut self, moment: Moment) {
        self.history.seek(moment);
        self.revision = Revision::unused();
    }
}
