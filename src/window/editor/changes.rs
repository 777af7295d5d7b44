//! Changes to the blueprint, and the saving and sharing of it.

use bevy::prelude::*;

use super::state::{Editor, Gesture};
use super::switching::show_blueprint;
use super::{Editable, is_editing, is_empty};
use crate::grid::Position;
use crate::record::SaveId;
use crate::setup::{Blueprint, Piece};
use crate::window::blueprints::Blueprints;
use crate::window::events::{Dismiss, EditorInput, Save, Share, Target, Tool};
use crate::window::files::FileDialog;
use crate::window::notices::Notices;
use crate::window::session::{Selection, Session};
use crate::window::sharing::Copier;

pub fn game_plugin<G: Editable>(app: &mut App) {
    app.add_observer(on_editor_input::<G>.run_if(is_editing::<G>()));
    app.add_observer(on_dismiss::<G>.run_if(is_editing::<G>()));
    app.add_observer(on_save::<G>.run_if(is_editing::<G>()));
    app.add_observer(on_share::<G>.run_if(is_editing::<G>()));
}

/// Makes a change, keeps the result for the next run, and shows it.
fn on_editor_input<G: Editable>(
    input: On<EditorInput>,
    session: Res<Session<G>>,
    mut editor: ResMut<Editor<G>>,
    mut selection: ResMut<Selection<G>>,
    mut blueprints: ResMut<Blueprints>,
    mut commands: Commands,
) {
    let selected = selection.cell(session.game());
    let mut blueprint = editor.blueprint.clone();
    let mut gesture = None;
    let mut has_changed = false;
    match input.clone() {
        EditorInput::Choose(tool) => {
            editor.tool = tool;
            editor.carried = None;
        }
        EditorInput::Paint { from, to } => {
            // A stroke has no earlier cell when it begins.
            editor.gesture = editor.gesture.filter(|_| from.is_some());
            gesture = Some(Gesture::Stroke);
            for at in line(from.unwrap_or(to), to) {
                paint(&mut blueprint, at, editor.tool);
            }
            selection.target = Some(Target::Cell(to));
        }
        EditorInput::Carry { from, to } => {
            blueprint.swap(from, to);
            selection.target = Some(Target::Cell(to));
        }
        EditorInput::UseTool => match (selected, editor.tool, editor.carried.take()) {
            (None, ..) => selection.target = Some(Target::Cell(blueprint.size().centre())),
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
            selection.target = None;
        }
        EditorInput::SetRules(rules) => blueprint.rules = *rules,
        EditorInput::Clear => blueprint.clear(),
        EditorInput::Undo => has_changed = editor.undo(),
        EditorInput::Redo => has_changed = editor.redo(),
    }
    if has_changed || editor.change_to(blueprint, gesture) {
        keep_copy_if_cleared(&input, &mut editor, &mut blueprints);
        blueprints.keep(editor.id, editor.blueprint.clone());
        commands.queue(show_blueprint::<G>);
    }
}

/// Clear is pressed in order to start on another drawing, so the old one stays in the list. Once
/// the Clear is undone, that copy would only be the same drawing twice.
fn keep_copy_if_cleared<G: Editable>(
    input: &EditorInput,
    editor: &mut Editor<G>,
    blueprints: &mut Blueprints,
) {
    match (input, editor.earlier.last(), editor.copy_before_clear) {
        (EditorInput::Clear | EditorInput::Redo, Some(old), _) if is_empty(&editor.blueprint) => {
            let copy = SaveId::unused();
            blueprints.keep(copy, old.clone());
            editor.copy_before_clear = Some(copy);
        }
        (EditorInput::Undo, _, Some(copy)) if blueprints.get(copy) == Some(&editor.blueprint) => {
            blueprints.remove(copy);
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

/// Puts down the piece that was picked up.
fn on_dismiss<G: Editable>(_: On<Dismiss>, mut editor: ResMut<Editor<G>>) {
    editor.carried = None;
}

/// Saves the blueprint as a scenario or a map, if that could be opened again.
fn on_save<G: Editable>(
    _: On<Save>,
    editor: Res<Editor<G>>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
) {
    if let Some(fault) = editor.faults.first() {
        return notices.tell(format!("This cannot be saved yet. {}", fault.words));
    }
    let text = editor.blueprint.setup().file_text(None);
    dialog.save_as(G::FILE_NAME, || Ok(text.into_bytes()));
}

/// Copies the blueprint's code, if that could be played.
fn on_share<G: Editable>(_: On<Share>, editor: Res<Editor<G>>, mut copier: Copier) {
    match editor.faults.first() {
        Some(fault) => copier
            .notices
            .tell(format!("This cannot be shared yet. {}", fault.words)),
        None => copier.share(&editor.blueprint.setup()),
    }
}
