//! One game in play. The window, the terminal and matches all hold their games in a [`Session`].

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::Resource;

use super::{HiddenBoard, History, HistoryError, Moment, Notes, Recorded, Replay, SaveId};
use crate::game::end_slice;
use crate::setup::SetupError;

/// A game with its setup and all its moves.
#[derive(Resource)]
pub struct Session<G: Recorded> {
    pub id: SaveId,
    pub setup: G::Setup,
    pub board: HiddenBoard<G>,
    pub history: History<G>,
    pub notes: Notes,
    purpose: Purpose,
    revision: Revision,
    /// The moments at which the player had a choice, in order. Undo and redo stop at these.
    decisions: Vec<Moment>,
    /// Whether any of the moves was made here, and not read from a replay.
    has_new_moves: bool,
    /// Whether a hint was taken after a win. It counts against the player only if they play again.
    has_hint_after_win: bool,
    /// The tries that have been begun here. The first move begins one, and so does a move in the
    /// past.
    tries_begun: u32,
    /// Whether the player's side has moved, by their own hand or by an AI's.
    has_begun: bool,
}

/// What a session is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    /// A new game, in which no person has done anything yet.
    Watching,
    /// A mission that the autopilot drives from the start, with no player.
    LeftToAutopilot,
    /// Somebody else's game, or an old one, that has been opened to be looked at.
    Replaying,
    /// The player's own game.
    Playing,
}

/// How a game ended for its player. A game with no player is never won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    GivenUp,
}

/// Grows with every move and every jump in time, and is never the same for two games.
///
/// Whatever is worked out from a game, such as a hint or a texture, keeps one to tell if it is old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Revision(u64);

impl Revision {
    pub fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl<G: Recorded> Session<G> {
    /// A game before its first move.
    pub async fn new(setup: G::Setup) -> Result<Self, SetupError> {
        let board = HiddenBoard::generate(&setup).await?;
        Ok(Self::on_board(setup, board))
    }

    /// Goes on with one of the player's saved games, from where they left it.
    pub async fn continue_saved(id: SaveId, replay: Replay<G>) -> Self {
        let mut session = Self::of_replay(replay).await;
        session.id = id;
        session.take_over();
        session
    }

    /// Opens a replay to be looked at: a whole game at its start, and another where it was left.
    pub async fn open_replay(replay: Replay<G>) -> Self {
        let mut session = Self::of_replay(replay).await;
        if session.ending().is_some() {
            session.jump_to(0);
        }
        session.into_replay()
    }

    async fn of_replay(replay: Replay<G>) -> Self {
        let mut session = Self::on_board(replay.setup, replay.board);
        for round in &replay.rounds {
            for step in &round.moves {
                // Every move of a replay has been checked, so none is refused.
                _ = session.play(step.clone());
            }
            end_slice().await;
        }
        session.jump_to(replay.notes.moment.unwrap_or(Moment::MAX));
        session.notes = replay.notes;
        session.has_new_moves = false;
        session.tries_begun = 0;
        session
    }

    fn on_board(setup: G::Setup, board: HiddenBoard<G>) -> Self {
        Self {
            id: SaveId::unused(),
            history: History::new(board.opening(&setup)),
            setup,
            board,
            notes: Notes::default(),
            purpose: Purpose::Watching,
            revision: Revision::unused(),
            decisions: Vec::new(),
            has_new_moves: false,
            has_hint_after_win: false,
            tries_begun: 0,
            has_begun: false,
        }
    }

    /// Makes it a game that has been opened only to be looked at.
    pub fn into_replay(mut self) -> Self {
        self.purpose = Purpose::Replaying;
        self
    }

    /// Makes it a mission that is there to be watched, until the player takes it over.
    pub fn leave_to_autopilot(&mut self) {
        self.purpose = Purpose::LeftToAutopilot;
    }

    pub fn is_left_to_autopilot(&self) -> bool {
        self.purpose == Purpose::LeftToAutopilot
    }

    /// Makes it the player's own game.
    pub fn take_over(&mut self) {
        self.purpose = Purpose::Playing;
    }

    /// Whether it is the player's own game: they have acted in it, or taken it over.
    pub fn is_played(&self) -> bool {
        self.purpose == Purpose::Playing
    }

    /// Whether it was opened to be looked at, and the player has not taken it over.
    pub fn is_replay(&self) -> bool {
        self.purpose == Purpose::Replaying
    }

    /// The game at the present moment.
    pub fn game(&self) -> &G {
        self.history.game()
    }

    /// For asking a strategy, which rolls the dice. Moves must go through [`Session::play`].
    pub fn game_mut(&mut self) -> &mut G {
        self.history.game_mut()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// How the last move ended the game, if it did, wherever the timeline stands now.
    pub fn ending(&self) -> Option<Ending> {
        let mut last_events = self.history.notable_events_of_last_move();
        last_events.find_map(|event| G::ending(&self.setup, event))
    }

    /// Whether nothing is left to play for. Going back from a loss opens the game again, but going
    /// back from a win is only looking.
    pub fn is_finished(&self) -> bool {
        self.game().is_over() || self.ending() == Some(Ending::Won)
    }

    /// Whether the game was won in this session, so that it belongs in the player's records.
    pub fn is_newly_won(&self) -> bool {
        self.has_new_moves && !self.is_left_to_autopilot() && self.ending() == Some(Ending::Won)
    }

    /// Whether the player's next move would begin another try.
    pub fn is_between_tries(&self) -> bool {
        self.history.is_in_past() || !self.has_begun
    }

    pub fn tries_begun(&self) -> u32 {
        self.tries_begun
    }

    /// Whether any of the moves was made here, so that its ending is the player's own.
    pub fn has_new_moves(&self) -> bool {
        self.has_new_moves
    }

    /// Makes a new move, or says why not. Made in the past, it replaces the moves after it.
    pub fn play(&mut self, step: G::Move) -> Result<(), HistoryError<G::Refusal>> {
        let from = self.history.now();
        let was_in_past = self.history.is_in_past();
        let begins_try = self.is_between_tries();
        let is_decision = self.game().is_players_decision(&self.setup, &step);
        self.history.play(step)?;

        let earlier_decisions = self.decisions.partition_point(|&moment| moment < from);
        self.decisions.truncate(earlier_decisions);
        if is_decision {
            self.tries_begun += u32::from(begins_try);
            self.has_begun = true;
            self.decisions.push(from);
        }
        self.notes.rewound |= was_in_past && G::has_player(&self.setup);
        self.notes.hinted |= self.has_hint_after_win;
        self.has_new_moves = true;
        self.revision = Revision::unused();
        Ok(())
    }

    /// Makes a move that the player has left to an AI. That is help, and undo does not stop at it.
    pub fn play_for_player(&mut self, step: G::Move) -> Result<(), HistoryError<G::Refusal>> {
        let from = self.history.now();
        self.play(step)?;
        self.decisions.pop_if(|moment| *moment == from);
        self.notes.hinted = true;
        Ok(())
    }

    /// Notes that the player had help. It takes nothing from a game that they have already won.
    pub fn mark_hinted(&mut self) {
        if self.ending() == Some(Ending::Won) {
            self.has_hint_after_win = true;
        } else {
            self.notes.hinted = true;
        }
    }

    /// Makes the next recorded move again, and tells whether there was one.
    pub fn redo_move(&mut self) -> bool {
        let has_moved = self.history.redo();
        if has_moved {
            self.revision = Revision::unused();
        }
        has_moved
    }

    /// Only looks, so it costs no record. A new move in the past does.
    pub fn jump_to(&mut self, moment: Moment) {
        self.history.seek(moment);
        self.revision = Revision::unused();
    }

    /// Goes back to a moment, and forgets all that came after it.
    pub fn cut_back_to(&mut self, moment: Moment) {
        self.jump_to(moment);
        self.history.forget_future();
        self.decisions.retain(|&decision| decision < moment);
    }

    /// Goes back to the player's last decision, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(moment) = self.previous_decision() else {
            return false;
        };
        self.jump_to(moment);
        true
    }

    /// The moment of the player's first move, once they have made one.
    pub fn first_decision(&self) -> Option<Moment> {
        self.decisions.first().copied()
    }

    /// The player's last decision; in a game that is only watched, the start of the last round.
    /// A what-if that has just been made is undone by itself.
    pub fn undo_point(&self) -> Moment {
        if let Some(before) = self.history.now().checked_sub(1)
            && self.history.move_at(before).is_some_and(G::is_edit)
        {
            return before;
        }
        self.previous_decision()
            .unwrap_or_else(|| self.history.previous_round())
    }

    /// The player's next decision; in a game that is only watched, the start of the next round.
    pub fn redo_point(&self) -> Moment {
        if self.decisions.is_empty() {
            return self.history.next_round();
        }
        let now = self.history.now();
        let later = self.decisions.iter().find(|&&moment| moment > now);
        later.copied().unwrap_or(self.history.end())
    }

    fn previous_decision(&self) -> Option<Moment> {
        let now = self.history.now();
        let earlier = self.decisions.iter().rfind(|&&moment| moment < now);
        earlier.copied()
    }

    /// The whole game, to be written down.
    pub fn recorded(&mut self) -> Replay<G> {
        let notes = self.notes.clone();
        Replay::of(&self.setup, &self.board, notes, &mut self.history)
    }
}
