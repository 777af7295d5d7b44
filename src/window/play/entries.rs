//! This leaf's keys and its buttons in the top bar, and the games that they start.

use bevy::input::keyboard::Key;
use bevy::prelude::Res;
use bevy::prelude::*;

use super::new_game::NEW_GAME;
use super::screen::ToggleDetails;
use super::start::START;
use crate::game::{Level, Seed};
use crate::setup::{CAMPAIGN, CASES, ChaseSetup, Daily, Ordinal, PuzzleId, Setup};
use crate::window::app::{GamePhase, LoadGame, LoadOnNewSeed, Navigate, Screen, UpdateSet};
use crate::window::play::daily::LoadDaily;
use crate::window::session::{Loading, prepare_game};
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Named, Scope, Symbol, always, bind};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::{Action, Emphasis};
use crate::window::ui::{Offers, close_dialog_on};

pub fn plugin(app: &mut App) {
    app.add_keys(&IN_A_GAME, state_exists::<GamePhase>);
    app.add_keys(&EVERYWHERE, always);
    app.add_systems(Update, offer_play.in_set(UpdateSet::Brief));
    app.add_observer(on_load_puzzle);
    app.add_observer(close_dialog_on::<LoadPuzzle>);
}

#[rustfmt::skip]
static IN_A_GAME: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Symbol('h')], &AskForHint, "Hint"),
    bind(&[Symbol('o')], &ToggleDetails, "The inspector, log and timeline"),
    bind(&[Ctrl('n'), Ctrl('b')], &Navigate::ToDialog(NEW_GAME), "Set up a game"),
]};

#[rustfmt::skip]
static EVERYWHERE: KeyGroup = KeyGroup { scope: Scope::Everywhere, bindings: &[
    bind(&[Named(Key::F2), Ctrl('p')], &Navigate::ToDialog(START), "Choose a game"),
    bind(&[Named(Key::F4), Ctrl('j')], &LoadDaily(Daily::Puzzle, None), "Today's puzzle"),
    bind(&[Named(Key::F6), Ctrl('m')], &LoadDaily(Daily::Mars, None), "Today's Mars"),
]};

/// Answered by the `hint.rs` of each game.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AskForHint;

/// Starts a generated puzzle, which takes a moment to make.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum LoadPuzzle {
    This(PuzzleId),
    /// One on a seed that is left to chance.
    Fresh(Level),
}

pub fn load_case(number: Ordinal) -> LoadGame {
    LoadGame::of(Setup::Chase(CASES[number.index()].setup.clone()))
}

/// Each time, a mission is on a new map.
pub fn load_mission(number: Ordinal) -> LoadOnNewSeed {
    LoadOnNewSeed(Box::new(Setup::Rover(
        CAMPAIGN[number.index()].setup(Seed(0)),
    )))
}

/// Puts Play into the top bar.
fn offer_play(screen: Res<State<Screen>>, mut offers: ResMut<Offers>) {
    let play = Action::new(
        "Play",
        "Puzzles, missions and more",
        Navigate::ToDialog(START),
    );
    let play = play.emphasised_if(*screen == Screen::Watching, Emphasis::Primary);
    offers.top_bar.push(play.with_icon(icon::GAME_CONTROLLER));
}

/// Starts making the puzzle.
fn on_load_puzzle(load: On<LoadPuzzle>, mut loading: ResMut<Loading>) {
    let load = *load;
    loading.start(async move {
        let setup = match load {
            LoadPuzzle::This(id) => id.setup().await,

            LoadPuzzle::Fresh(level) => ChaseSetup::fresh_puzzle(level).await,
        };
        prepare_game(Setup::Chase(setup)).await
    });
}
