//! The games that the player has left half way. One leaves this list only when they continue it
//! or discard it.

use bevy::prelude::*;

use super::events::{Discard, TakeBack};
use super::session::{Playable, Revision, Session};
use super::states::Scene;
use super::system_sets::UpdateSet;
use crate::chase::Chase;
use crate::record::{AnyReplay, Recorded, Records, Replay, SaveId};
use crate::rover::Mission;
use crate::setup::{ChaseSetup, Setup};
use crate::words::counted;

pub fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>();
    app.add_systems(Update, note_solved_puzzles.before(UpdateSet::Prepare));
    app.add_observer(on_discard);
    app.add_observer(on_take_back);
}

#[derive(Resource, Default)]
pub struct UnfinishedGames {
    /// The one that was left last comes first.
    pub games: Vec<UnfinishedGame>,
    /// These are no longer saved, but can be taken back for as long as the window is open.
    pub discarded: Vec<UnfinishedGame>,
    /// Whether the banner offers them. The Start dialog always lists them.
    pub is_offered: bool,
}

/// Only its replay is kept, which takes far less memory than a whole session.
pub struct UnfinishedGame {
    pub id: SaveId,
    pub revision: Revision,
    pub replay: AnyReplay,
    /// Whether it is a try of a puzzle that has been solved. It is then kept, but not listed.
    is_solved: bool,
}

impl UnfinishedGames {
    pub fn listed(&self) -> impl Iterator<Item = &UnfinishedGame> {
        self.games.iter().filter(|game| !game.is_solved)
    }

    pub fn in_scene(&self, scene: Scene) -> impl Iterator<Item = &UnfinishedGame> {
        self.games.iter().filter(move |game| game.scene() == scene)
    }

    pub fn get(&self, id: SaveId) -> Option<&UnfinishedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn remove(&mut self, id: SaveId) {
        self.games.retain(|game| game.id != id);
        self.discarded.retain(|game| game.id != id);
    }
}

impl UnfinishedGame {
    pub fn new(id: SaveId, replay: AnyReplay) -> Self {
        Self {
            id,
            revision: Revision::unused(),
            replay,
            is_solved: false,
        }
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.replay)
    }

    /// Its setup, if it is a case or one of the generated puzzles.
    pub fn puzzle(&self) -> Option<&ChaseSetup> {
        match &self.replay {
            AnyReplay::Chase(replay) if Chase::is_puzzle(&replay.setup) => Some(&replay.setup),
            _ => None,
        }
    }

    /// A case or a day's puzzle with no move in it can be opened again from its own list.
    pub fn is_worth_keeping(&self) -> bool {
        let is_in_a_list = |setup: &ChaseSetup| setup.puzzle().is_none_or(|id| id.day().is_some());
        let has_moves =
            matches!(&self.replay, AnyReplay::Chase(replay) if !replay.rounds.is_empty());
        has_moves || !self.puzzle().is_some_and(is_in_a_list)
    }

    /// Whether it is that game before its first move.
    pub fn is_only_start_of(&self, setup: &Setup) -> bool {
        match (&self.replay, setup) {
            (AnyReplay::Chase(replay), Setup::Chase(setup)) => {
                replay.rounds.is_empty() && replay.setup == *setup
            }
            _ => false,
        }
    }

    /// Such as "Duel · seed 5, after 3 turns".
    pub fn title(&self) -> String {
        fn title<G: Playable>(replay: &Replay<G>, round: &str) -> String {
            let rounds = counted(replay.rounds.len(), round);
            format!("{}, after {rounds}", G::title(&replay.setup))
        }
        match &self.replay {
            AnyReplay::Chase(replay) => title(replay, Chase::ROUND),
            AnyReplay::Rover(replay) => title(replay, Mission::ROUND),
        }
    }
}

/// Looks each unfinished puzzle up in the records.
fn note_solved_puzzles(records: Res<Records>, mut unfinished: ResMut<UnfinishedGames>) {
    for game in &mut unfinished.games {
        game.is_solved = game.puzzle().is_some_and(|setup| records.has_solved(setup));
    }
}

/// Moves a game to the discarded ones. `saving` then removes its file.
fn on_discard(discard: On<Discard>, unfinished: ResMut<UnfinishedGames>) {
    let UnfinishedGames {
        games, discarded, ..
    } = unfinished.into_inner();
    discarded.extend(games.extract_if(.., |game| game.id == discard.0));
}

/// Moves a discarded game back. `saving` then writes it again.
fn on_take_back(take_back: On<TakeBack>, unfinished: ResMut<UnfinishedGames>) {
    let UnfinishedGames {
        games, discarded, ..
    } = unfinished.into_inner();
    games.extend(discarded.extract_if(.., |game| game.id == take_back.0));
}

/// The game in one of the scenes as a save would hold it, if it is in progress.
pub fn shown_game<G: Playable>(world: &mut World) -> Option<AnyReplay> {
    world.resource_scope(|world, mut session: Mut<Session<G>>| {
        let controls = world.resource::<G::Controls>();
        let is_in_progress = session.is_in_progress(controls);
        is_in_progress.then(|| G::any_replay(session.replay(controls)))
    })
}
