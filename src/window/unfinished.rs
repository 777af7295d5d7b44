//! The games that the player has left half way. One leaves this list only when they continue it
//! or discard it.

use bevy::prelude::*;

use super::events::{Discard, TakeBack};
use super::session::{Playable, Revision};
use super::states::Scene;
use crate::chase::Chase;
use crate::record::{AnyReplay, Recorded, Replay, SaveId};
use crate::rover::Mission;
use crate::setup::Setup;
use crate::words::counted;

pub fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>();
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
}

impl UnfinishedGames {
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
        }
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.replay)
    }

    /// Whether it is that game before its first move, with no hint taken either.
    pub fn is_only_start_of(&self, setup: &Setup) -> bool {
        match (&self.replay, setup) {
            (AnyReplay::Chase(replay), Setup::Chase(setup)) => {
                replay.rounds.is_empty() && !replay.notes.hinted && replay.setup == *setup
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
