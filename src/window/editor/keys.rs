//! The editor's keys.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::EDITOR;
use super::changes::{EditorInput, Tool};
use super::state::Editor;
use super::switching::{LeaveEditor, OpenEditor, TryDrawing};
use crate::grid::Heading;
use crate::rover::Tile;
use crate::setup::Piece;
use crate::window::app::{GamePhase, Scene};
use crate::window::saves::SAVE_AND_SHARE;
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Named, Scope, Symbol, bind};

pub fn plugin(app: &mut App) {
    let is_city = |editor: Res<Editor>| editor.scene() == Scene::Chase;
    app.add_keys(&CITY_TOOLS, in_state(EDITOR).and_then(is_city));
    app.add_keys(&MARS_TOOLS, in_state(EDITOR).and_then(not(is_city)));
    app.add_keys(&EDITING, in_state(EDITOR));
    app.add_keys(&SAVE_AND_SHARE, in_state(EDITOR));
    app.add_keys(&TO_THE_EDITOR, state_exists::<GamePhase>);
}

#[rustfmt::skip]
static CITY_TOOLS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Symbol('w')], &EditorInput::Choose(Tool::Put(Piece::Building)), "Building"),
    bind(&[Symbol('j')], &EditorInput::Choose(Tool::Put(Piece::Jewel)), "Jewel"),
    bind(&[Symbol('r')], &EditorInput::Choose(Tool::Put(Piece::Robber)), "Robber, greedy robber"),
    bind(&[Symbol('g')], &EditorInput::Choose(Tool::Put(Piece::GreedyRobber)), "Robber, greedy robber"),
    bind(&[Symbol('p')], &EditorInput::Choose(Tool::Put(Piece::Officer)), "Officer"),
]};

#[rustfmt::skip]
static MARS_TOOLS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Symbol('r')], &EditorInput::Choose(Tool::Put(Piece::Rover(Heading::North))), "Rover"),
    bind(&[Symbol('g')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Gold))), "Gold, hill, trap"),
    bind(&[Symbol('h')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Hill))), "Gold, hill, trap"),
    bind(&[Symbol('x')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Trap))), "Gold, hill, trap"),
    bind(&[Symbol('s')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Sand))), "Sand, pad, mast"),
    bind(&[Symbol('p')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Pad))), "Sand, pad, mast"),
    bind(&[Symbol('m')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Mast))), "Sand, pad, mast"),
]};

#[rustfmt::skip]
static EDITING: KeyGroup = KeyGroup { scope: Scope::Scene, bindings: &[
    bind(&[Symbol('v')], &EditorInput::Choose(Tool::Move), "Move"),
    bind(&[Symbol('e')], &EditorInput::Choose(Tool::Put(Piece::Nothing)), "Erase"),
    bind(&[Named(Key::ArrowUp)], &EditorInput::SelectNeighbour(Heading::North), "Select a cell").repeating(),
    bind(&[Named(Key::ArrowLeft)], &EditorInput::SelectNeighbour(Heading::West), "Select a cell").repeating(),
    bind(&[Named(Key::ArrowDown)], &EditorInput::SelectNeighbour(Heading::South), "Select a cell").repeating(),
    bind(&[Named(Key::ArrowRight)], &EditorInput::SelectNeighbour(Heading::East), "Select a cell").repeating(),
    bind(&[Named(Key::Space)], &EditorInput::UseTool, "Paint there; or pick up, and put down"),
    bind(&[Named(Key::Backspace)], &EditorInput::EraseSelected, "Erase there"),
    bind(&[Symbol('t')], &EditorInput::AlterSelected, "Make greedy or ordinary; turn the rover"),
    bind(&[Ctrl('y')], &EditorInput::Redo, "Redo").repeating(),
    bind(&[Ctrl('z')], &EditorInput::Undo, "Undo").repeating(),
    bind(&[Ctrl('g')], &LeaveEditor, "Back to the game"),
    bind(&[Symbol('b')], &TryDrawing, "Try the board"),
]};

#[rustfmt::skip]
static TO_THE_EDITOR: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Symbol('b')], &OpenEditor::OnShownGame, "Edit the board"),
]};
