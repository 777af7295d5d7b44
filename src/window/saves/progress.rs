//! Which games are in progress, and what a save holds of them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::unfinished::{UnfinishedGame, UnfinishedGames};
use crate::chase::Chase;
use crate::record::{Ending, Notes, Replay, Session};
use crate::rover::Mission;
use crate::setup::Setup;
use crate::window::session::Playable;

/// Whether the player has put something into a game and not finished it. Such a game is saved.
pub fn is_in_progress<G: Playable>(session: &Session<G>) -> bool {
    let notes = &session.notes;
    let has_begun = session.history.end() > 0 || !notes.draft.is_empty() || !notes.flags.is_empty();
    is_open_puzzle(session) || session.is_played() && has_begun && !session.is_finished()
}

/// Whether it is the player's puzzle, neither solved nor given up. The work on one begins before its
/// first move, and goes on after a loss.
pub fn is_open_puzzle<G: Playable>(session: &Session<G>) -> bool {
    let setup = G::any_setup(session.setup.clone());
    let is_puzzle = matches!(setup, Setup::Chase(setup) if setup.is_puzzle());
    let is_open = !session.is_finished() || session.ending() == Some(Ending::Lost);
    is_puzzle && is_open && !session.is_replay()
}

/// A game's notes, with where its timeline stands.
pub fn notes_of<G: Playable>(session: &Session<G>) -> Notes {
    Notes {
        moment: session.history.is_in_past().then(|| session.history.now()),
        ..session.notes.clone()
    }
}

/// The game as a save holds it, so that it can go on exactly as it is now.
pub fn replay_of<G: Playable>(session: &mut Session<G>) -> Replay<G> {
    Replay {
        notes: notes_of(session),
        ..session.recorded()
    }
}

/// The games in the two scenes, and those that are set aside.
#[derive(SystemParam)]
pub struct GamesInProgress<'w> {
    chase: ResMut<'w, Session<Chase>>,
    rover: ResMut<'w, Session<Mission>>,
    pub unfinished: ResMut<'w, UnfinishedGames>,
}

impl GamesInProgress<'_> {
    pub fn all(&mut self) -> Vec<UnfinishedGame> {
        let in_hand = [
            UnfinishedGame::in_hand(&mut self.chase),
            UnfinishedGame::in_hand(&mut self.rover),
        ];
        in_hand
            .into_iter()
            .flatten()
            .chain(self.unfinished.games.iter().cloned())
            .collect()
    }
}
