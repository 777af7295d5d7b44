//! The keys that run, pause and rewind either game, and that choose what to inspect.
//!
//! Each row is a key, the event that it triggers, and its words on the help page. A key does nothing
//! itself: observers answer the events, just as they do for the buttons. `ui/keys/mod.rs` says how
//! keys are named.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::grid::Heading;
use crate::record::Moment;
use crate::window::app::{
    AskForNewGame, GamePhase, JumpInTime, NextGame, PlaybackInput, Select, StartSuggestedGame,
};
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Named, Scope, Shift, Symbol, bind};

pub fn plugin(app: &mut App) {
    app.add_keys(&IN_A_GAME, state_exists::<GamePhase>);
    app.add_keys(&ON_THE_END_CARD, in_state(GamePhase::Over));
}

#[rustfmt::skip]
static IN_A_GAME: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Named(Key::Space)], &PlaybackInput::TogglePause, "Run or pause"),
    bind(&[Symbol(',')], &JumpInTime::OneMoveBack, "One move back, or on").repeating(),
    bind(&[Symbol('.')], &PlaybackInput::StepMove, "One move back, or on").repeating(),
    bind(&[Symbol('t')], &PlaybackInput::StepRound, "One turn or sequence on").repeating(),
    bind(&[Named(Key::Home)], &JumpInTime::To(0), "The first move, or the last"),
    bind(&[Named(Key::End)], &JumpInTime::To(Moment::MAX), "The first move, or the last"),
    bind(&[Symbol('+'), Symbol('=')], &PlaybackInput::Faster, "Faster"),
    bind(&[Symbol('-')], &PlaybackInput::Slower, "Slower"),
    bind(&[Ctrl('y')], &JumpInTime::Redo, "Redo").repeating(),
    bind(&[Ctrl('z')], &JumpInTime::Undo, "Undo").repeating(),
    bind(&[Symbol('n')], &AskForNewGame, "A new game"),
    bind(&[Ctrl('r'), Ctrl('a')], &NextGame::Same, "The same game again"),
    bind(&[Symbol('i')], &Select::NextFigure, "Inspect the next figure").repeating(),
    bind(&[Shift(Key::ArrowUp)], &Select::NeighbouringCell(Heading::North), "Inspect a cell").repeating(),
    bind(&[Shift(Key::ArrowLeft)], &Select::NeighbouringCell(Heading::West), "Inspect a cell").repeating(),
    bind(&[Shift(Key::ArrowDown)], &Select::NeighbouringCell(Heading::South), "Inspect a cell").repeating(),
    bind(&[Shift(Key::ArrowRight)], &Select::NeighbouringCell(Heading::East), "Inspect a cell").repeating(),
]};

#[rustfmt::skip]
static ON_THE_END_CARD: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Named(Key::Enter)], &StartSuggestedGame, "Press the yellow button"),
]};
