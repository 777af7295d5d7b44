//! The games that the player has left half way. One leaves this list only when they continue it
//! or discard it.

use bevy::prelude::Res;
use bevy::prelude::*;

use super::progress::{is_in_progress, is_open_puzzle, replay_of};
use crate::chase::Chase;
use crate::game::{Check, run_to_end};
use crate::record::{AnyReplay, Recorded, Records, Replay, Revision, SaveId, Session};
use crate::rover::Mission;
use crate::setup::{ChaseSource, Configurable, MarsSource, PuzzleKey, Setup};
use crate::window::app::{InputEvent, LoadSet, Navigate, Scene};
use crate::window::session::{Arrival, Loading, Playable, arrival_of};
use crate::window::ui::close_dialog_on;
use crate::words::{counted, title_of};

pub fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>();
    app.add_systems(
        First,
        (
            continue_earlier_try.run_if(resource_exists::<Arrival<Chase>>),
            set_old_game_aside::<Chase>.run_if(resource_exists::<Arrival<Chase>>),
            set_old_game_aside::<Mission>.run_if(resource_exists::<Arrival<Mission>>),
        )
            .chain()
            .in_set(LoadSet::Arrival),
    );
    app.add_observer(on_continue_game);
    app.add_observer(close_dialog_on::<ContinueGame>);
    app.add_observer(on_discard);
    app.add_observer(on_take_back);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ContinueGame {
    This(SaveId),
    /// The game that was left last, in this scene if there is one.
    Latest,
}

/// Throws a game or a drawing away.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Discard(pub SaveId);

/// Undoes a [`Discard`].
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeBack(pub SaveId);

#[derive(Resource, Default)]
pub struct UnfinishedGames {
    /// The one that was left last comes first.
    pub games: Vec<UnfinishedGame>,
    /// These are no longer saved, but can be taken back for as long as the window is open.
    pub discarded: Vec<UnfinishedGame>,
    /// Whether the banner offers them.
    pub is_offered: bool,
}

/// Only its replay is kept, which takes far less memory than a whole session.
#[derive(Clone)]
pub struct UnfinishedGame {
    pub id: SaveId,
    pub revision: Revision,
    pub replay: AnyReplay,
    pub setup: Setup,
    pub puzzle: Option<PuzzleKey>,
    name: String,
    /// One check for each round that has been played.
    pub checks: Vec<Check>,
}

impl UnfinishedGames {
    /// A puzzle that has only been opened, or has been solved since, is not worth mentioning.
    pub fn listed<'a>(&'a self, records: &'a Records) -> impl Iterator<Item = &'a UnfinishedGame> {
        self.games.iter().filter(|game| {
            game.puzzle
                .is_none_or(|puzzle| !game.checks.is_empty() && !records.has_solved(puzzle))
        })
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
        fn setup_and_checks<G: Recorded>(replay: &Replay<G>) -> (Setup, Vec<Check>) {
            let checks = replay.rounds.iter().map(|round| round.check);
            (G::any_setup(replay.setup.clone()), checks.collect())
        }
        let (puzzle, (setup, checks)) = match &replay {
            AnyReplay::Chase(replay) => (replay.setup.puzzle_key(), setup_and_checks(replay)),
            AnyReplay::Rover(replay) => (None, setup_and_checks(replay)),
        };
        Self {
            id,
            revision: Revision::unused(),
            replay,
            name: name_of_game(&setup),
            setup,
            puzzle,
            checks,
        }
    }

    /// The game in one of the scenes, if it is in progress.
    pub fn in_hand<G: Playable>(session: &mut Session<G>) -> Option<Self> {
        is_in_progress(session).then(|| Self::new(session.id, G::any_replay(replay_of(session))))
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.setup)
    }

    /// Whether it began as that game does. A code holds all of a start, and nothing else.
    pub fn starts_as(&self, setup: &Setup) -> bool {
        if self.setup.seed() != setup.seed() {
            return false;
        }
        match (self.setup.code(), setup.code()) {
            // The largest drawn boards have no code.
            (Err(_), Err(_)) => self.setup.file_text(None) == setup.file_text(None),
            (own, other) => own.ok() == other.ok(),
        }
    }

    /// Such as "Duel · seed 5, after 3 turns".
    pub fn title(&self) -> String {
        let round = match self.setup {
            Setup::Chase(_) => Chase::ROUND,
            Setup::Rover(_) => Mission::ROUND,
        };
        format!("{}, after {}", self.name, counted(self.checks.len(), round))
    }
}

/// Tells a game from the others. A mission is on a new map each time, and a drawing has no title.
fn name_of_game(setup: &Setup) -> String {
    let title = title_of(setup);
    let is_drawn = match setup {
        Setup::Rover(setup) if setup.campaign_mission().is_some() => {
            return format!("{title} · seed {}", setup.seed);
        }
        Setup::Rover(setup) => setup.source == MarsSource::Drawn,
        Setup::Chase(setup) => setup.source == ChaseSource::Drawn && setup.is_drawn(),
    };
    if !is_drawn {
        return title;
    }
    let check = crc32fast::hash(setup.file_text(None).as_bytes());
    format!("{title} · no. {}", check % 10_000)
}

/// However a puzzle is opened, the try that is under way goes on, in place of a new one.
fn continue_earlier_try(
    mut arrival: ResMut<Arrival<Chase>>,
    in_hand: Res<Session<Chase>>,
    unfinished: Res<UnfinishedGames>,
    mut commands: Commands,
) {
    let puzzle = arrival.0.setup.puzzle_key();
    if puzzle.is_none() || arrival.0.is_played() || arrival.0.is_replay() {
        return;
    }
    if is_open_puzzle(&in_hand) && in_hand.setup.puzzle_key() == puzzle {
        commands.remove_resource::<Arrival<Chase>>();
        Navigate::ToScene(Scene::Chase).trigger(&mut commands);
    } else if let Some(game) = unfinished.games.iter().find(|game| game.puzzle == puzzle)
        && let AnyReplay::Chase(replay) = &game.replay
    {
        arrival.0 = run_to_end(Session::continue_saved(game.id, replay.clone()));
    }
}

/// Moves the game that is leaving into the list, if it is in progress, and the one that arrives out.
fn set_old_game_aside<G: Playable>(
    arrival: Res<Arrival<G>>,
    mut old: ResMut<Session<G>>,
    mut unfinished: ResMut<UnfinishedGames>,
) {
    if unfinished.get(arrival.0.id).is_some() {
        unfinished.remove(arrival.0.id);
        // The offer has been taken up here, but may still matter in the other scene.
        let is_any_elsewhere = unfinished.games.iter().any(|game| game.scene() != G::SCENE);
        unfinished.is_offered &= is_any_elsewhere;
    }
    let was_only_opened = is_open_puzzle(&old) && old.first_decision().is_none();
    if let Some(game) = UnfinishedGame::in_hand(&mut old).filter(|_| !was_only_opened) {
        unfinished.games.insert(0, game);
        unfinished.is_offered = true;
    }
}

/// Starts preparing one of the games.
fn on_continue_game(
    wanted: On<ContinueGame>,
    scene: Res<State<Scene>>,
    records: Res<Records>,
    unfinished: Res<UnfinishedGames>,
    mut loading: ResMut<Loading>,
) {
    let game = match *wanted {
        ContinueGame::This(id) => unfinished.get(id),
        ContinueGame::Latest => unfinished
            .listed(&records)
            .min_by_key(|game| *scene != game.scene()),
    };
    let Some((id, replay)) = game.map(|game| (game.id, game.replay.clone())) else {
        return;
    };
    loading.start(async move {
        Ok(match replay {
            AnyReplay::Chase(replay) => arrival_of(Session::continue_saved(id, replay).await),
            AnyReplay::Rover(replay) => arrival_of(Session::continue_saved(id, replay).await),
        })
    });
}

/// Moves a game to the discarded ones. `writing.rs` then removes its file.
fn on_discard(discard: On<Discard>, unfinished: ResMut<UnfinishedGames>) {
    let UnfinishedGames {
        games, discarded, ..
    } = unfinished.into_inner();
    discarded.extend(games.extract_if(.., |game| game.id == discard.0));
}

/// Moves a discarded game back. `writing.rs` then writes it again.
fn on_take_back(take_back: On<TakeBack>, unfinished: ResMut<UnfinishedGames>) {
    let UnfinishedGames {
        games, discarded, ..
    } = unfinished.into_inner();
    games.extend(discarded.extract_if(.., |game| game.id == take_back.0));
}
