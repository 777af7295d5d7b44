//! Changes to the blueprint, and the saving and sharing of it.

use bevy::prelude::*;

use super::EDITOR;
use super::state::{Editor, Gesture, is_empty};
use crate::grid::{Heading, Position, Size};
use crate::record::SaveId;
use crate::setup::{Blueprint, Piece, Setup};
use crate::window::app::{Dismiss, Notices, Scene};
use crate::window::saves::{Copier, Drawings, FileDialog, SaveAsFile, Share};

pub fn plugin(app: &mut App) {
    app.add_observer(on_editor_input.run_if(in_state(EDITOR)));
    app.add_observer(on_dismiss.run_if(in_state(EDITOR)));
    app.add_observer(on_save.run_if(in_state(EDITOR)));
    app.add_observer(on_share.run_if(in_state(EDITOR)));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum EditorInput {
    Choose(Tool),
    Select(Position),
    SelectNeighbour(Heading),
    /// A stroke of the pointer has come to a cell, from the one before if there was one.
    Paint {
        from: Option<Position>,
        to: Position,
    },
    Carry {
        from: Position,
        to: Position,
    },
    /// Uses the tool on the selected cell.
    UseTool,
    EraseSelected,
    /// Makes a robber greedy or ordinary, or turns the rover.
    AlterSelected,
    Resize(Size),
    SetRules(Box<Setup>),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Put(Piece),
}

/// Makes a change, keeps the result for the next run, and shows it.
fn on_editor_input(
    input: On<EditorInput>,

    mut editor: ResMut<Editor>,

    mut drawings: ResMut<Drawings>,
) {
    let selected = editor.selected;
    let mut blueprint = editor.blueprint.clone();
    let mut gesture = None;
    let mut has_changed = false;
    match input.clone() {
        EditorInput::Choose(tool) => {
            editor.tool = tool;
            editor.carried = None;
        }
        EditorInput::Select(at) => editor.selected = Some(at),
        EditorInput::SelectNeighbour(heading) => {
            let size = blueprint.size();
            let neighbour = |from| size.step(from, heading.offset()).unwrap_or(from);
            editor.selected = Some(selected.map_or(size.centre(), neighbour));
        }
        EditorInput::Paint { from, to } => {
            // A stroke has no earlier cell when it begins.
            editor.gesture = editor.gesture.filter(|_| from.is_some());
            gesture = Some(Gesture::Stroke);
            for at in line(from.unwrap_or(to), to) {
                paint(&mut blueprint, at, editor.tool);
            }
            editor.selected = Some(to);
        }
        EditorInput::Carry { from, to } => {
            blueprint.swap(from, to);
            editor.selected = Some(to);
        }
        EditorInput::UseTool => match (selected, editor.tool, editor.carried.take()) {
            (None, ..) => editor.selected = Some(blueprint.size().centre()),
            (Some(to), Tool::Move, Some(from)) => blueprint.swap(from, to),
            (Some(at), Tool::Move, None) => editor.carried = Some(at),
            (Some(at), tool, _) => paint(&mut blueprint, at, tool),
        },
        EditorInput::EraseSelected => selected
            .into_iter()
            .for_each(|at| blueprint.put(at, Piece::Nothing)),
        EditorInput::AlterSelected => {
            if let Some(at) = selected
                && let Some(piece) = blueprint.piece_at(at).altered()
            {
                blueprint.put(at, piece);
            }
        }
        EditorInput::Resize(size) => {
            // Growing straight after shrinking brings back the cells that were cut off.
            if let (Some(Gesture::Resizing), Some(whole)) = (editor.gesture, editor.earlier.last())
            {
                blueprint = whole.clone();
            }
            gesture = Some(Gesture::Resizing);
            blueprint.resize(size);
            editor.selected = None;
        }
        EditorInput::SetRules(rules) => blueprint.rules = *rules,
        EditorInput::Clear => blueprint.clear(),
        EditorInput::Undo => has_changed = editor.undo(),
        EditorInput::Redo => has_changed = editor.redo(),
    }
    if has_changed || editor.change_to(blueprint, gesture) {
        keep_copy_if_cleared(&input, &mut editor, &mut drawings);
        drawings.keep(editor.id, editor.blueprint.clone());
        editor.selected = editor
            .selected
            .filter(|&at| editor.blueprint.size().contains(at));
        editor.check();
    }
}

/// Clear is pressed in order to start on another drawing, so the old one stays in the list. Once
/// the Clear is undone, that copy would only be the same drawing twice.
fn keep_copy_if_cleared(input: &EditorInput, editor: &mut Editor, drawings: &mut Drawings) {
    match (input, editor.earlier.last(), editor.copy_before_clear) {
        (EditorInput::Clear | EditorInput::Redo, Some(old), _) if is_empty(&editor.blueprint) => {
            let copy = SaveId::unused();
            drawings.keep(copy, old.clone());
            editor.copy_before_clear = Some(copy);
        }
        (EditorInput::Undo, _, Some(copy)) if drawings.get(copy) == Some(&editor.blueprint) => {
            drawings.remove(copy);
        }
        _ => {}
    }
}

fn paint(blueprint: &mut Blueprint, at: Position, tool: Tool) {
    match (tool, blueprint.rover()) {
        // A rover that is put somewhere else goes on facing the same way.
        (Tool::Put(Piece::Rover(_)), Some(rover)) => blueprint.put(at, Piece::Rover(rover.heading)),
        (Tool::Put(piece), _) => blueprint.put(at, piece),
        (Tool::Move, _) => {}
    }
}

/// The cells from one to another, since a quick pointer skips some.
fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let steps = from.king_distance(to).max(1);
    (0..=steps).map(move |step| {
        let share = f32::from(step) / f32::from(steps);
        let between = |a: u16, b: u16| f32::from(a).lerp(f32::from(b), share).round() as u16;
        Position::new(between(from.row, to.row), between(from.col, to.col))
    })
}

/// Puts down the piece that was picked up, and selects nothing.
fn on_dismiss(_: On<Dismiss>, mut editor: ResMut<Editor>) {
    editor.carried = None;
    editor.selected = None;
}

/// Saves the blueprint as a scenario or a map, if that could be opened again.
fn on_save(
    _: On<SaveAsFile>,
    editor: Res<Editor>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
) {
    if let Some(fault) = editor.faults.first() {
        return notices.tell(format!("This cannot be saved yet. {}", fault.words));
    }
    let text = editor.blueprint.setup().file_text(None);
    let name = if editor.scene() == Scene::Chase {
        "scenario.toml"
    } else {
        "map.txt"
    };
    dialog.save_as(name, || Ok(text.into_bytes()));
}

/// Copies the blueprint's code, if that could be played.
fn on_share(_: On<Share>, editor: Res<Editor>, mut copier: Copier) {
    match editor.faults.first() {
        Some(fault) => copier
            .notices
            .tell(format!("This cannot be shared yet. {}", fault.words)),
        None => copier.share(&editor.blueprint.setup()),
    }
}
