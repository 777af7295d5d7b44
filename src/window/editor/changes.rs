//! Changes to the blueprint, and the saving and sharing of it.

use bevy::prelude::*;

use super::desk::{Desk, Gesture};
use super::switching::show_blueprint;
use super::{Editable, is_editing};
use crate::grid::Position;
use crate::setup::{Blueprint, Piece};
use crate::window::events::{Dismiss, EditorInput, Save, Share, Target, Tool};
use crate::window::files::FileDialog;
use crate::window::notices::Notices;
use crate::window::profile::KeptDrawings;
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
    mut desk: ResMut<Desk<G>>,
    mut selection: ResMut<Selection<G>>,
    mut kept: ResMut<KeptDrawings>,
    mut commands: Commands,
) {
    let selected = selection.cell(session.game());
    let before = desk.blueprint.clone();
    let mut blueprint = before.clone();
    let mut gesture = None;
    let mut has_changed = false;
    match input.clone() {
        EditorInput::Choose(tool) => {
            desk.tool = tool;
            desk.carried = None;
        }
        EditorInput::Paint { from, to } => {
            // A stroke has no earlier cell when it begins.
            desk.gesture = desk.gesture.filter(|_| from.is_some());
            gesture = Some(Gesture::Stroke);
            for at in line(from.unwrap_or(to), to) {
                paint(&mut blueprint, at, desk.tool);
            }
            selection.target = Some(Target::Cell(to));
        }
        EditorInput::Carry { from, to } => {
            blueprint.swap(from, to);
            selection.target = Some(Target::Cell(to));
        }
        EditorInput::UseTool => match (selected, desk.tool, desk.carried.take()) {
            (None, ..) => selection.target = Some(Target::Cell(blueprint.size().centre())),
            (Some(to), Tool::Move, Some(from)) => blueprint.swap(from, to),
            (Some(at), Tool::Move, None) => desk.carried = Some(at),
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
            // A number that is dragged passes through small sizes, which must not cut cells off.
            if let (Some(Gesture::Resizing), Some(whole)) = (desk.gesture, desk.earlier.last()) {
                blueprint = whole.clone();
            }
            gesture = Some(Gesture::Resizing);
            blueprint.resize(size);
            selection.target = None;
        }
        EditorInput::SetRules(rules) => {
            gesture = Some(Gesture::Rules);
            blueprint.rules = *rules;
        }
        EditorInput::Clear => blueprint.clear(),
        EditorInput::Undo => has_changed = desk.undo(),
        EditorInput::Redo => has_changed = desk.redo(),
    }
    if has_changed || desk.replace(blueprint, gesture) {
        kept.keep(G::NAME, &before, &desk.blueprint);
        commands.queue(show_blueprint::<G>);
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
fn on_dismiss<G: Editable>(_: On<Dismiss>, mut desk: ResMut<Desk<G>>) {
    desk.carried = None;
}

/// Saves the blueprint as a scenario or a map, if that could be opened again.
fn on_save<G: Editable>(
    _: On<Save>,
    desk: Res<Desk<G>>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
) {
    if let Some(fault) = desk.faults.first() {
        return notices.tell(format!("This cannot be saved yet. {}", fault.words));
    }
    let text = desk.blueprint.setup().file_text(None);
    dialog.save_as(G::FILE_NAME, || Ok(text.into_bytes()));
}

/// Copies the blueprint's code, if that could be played.
fn on_share<G: Editable>(_: On<Share>, desk: Res<Desk<G>>, mut copier: Copier) {
    match desk.faults.first() {
        Some(fault) => copier
            .notices
            .tell(format!("This cannot be shared yet. {}", fault.words)),
        None => copier.share(&desk.blueprint.setup()),
    }
}
