//! What egui draws over a drawing, and the pointer that paints and drags.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, PointerButton, Ui};

use super::EDITOR;
use super::changes::{EditorInput, Tool};
use super::panel::look_of;
use super::state::Editor;
use crate::grid::Position;
use crate::setup::{Blueprint, Piece};
use crate::window::app::{CameraInput, GuiSet};
use crate::window::board::{BoardView, Pointer, ShownCells, drawing_board_ui, outline};
use crate::window::chase::{SMALLEST_LABELLED_CELL, tag_with_number, write_values};
use crate::window::ui::theme;
use crate::window::ui::widgets::Gui;

/// Of a fault with more cells in view than this, only so many are crossed out.
const MOST_CROSSES: usize = 4000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_board.in_set(GuiSet::Board).run_if(in_state(EDITOR)),
    );
}

/// What the pointer is doing while its button is down.
#[derive(Clone, Copy, Default)]
enum Drag {
    #[default]
    Panning,
    /// It holds the cell that was painted last.
    Painting(Option<Position>),
    Carrying(Position),
}

/// Shows the faults and the selection, and turns the pointer's work into events.
fn show_board(
    mut gui: Gui,

    editor: Res<Editor>,
    view: Res<BoardView>,
    shown: Res<ShownCells>,
    mut drag: Local<Drag>,
) -> Result {
    let (ui, pointer) = drawing_board_ui(&mut gui, &view)?;
    if view.cell >= SMALLEST_LABELLED_CELL {
        let jewels = shown
            .iter()
            .filter(|&at| editor.blueprint.piece_at(at) == Piece::Jewel);
        write_values(&ui, editor.blueprint.size(), jewels, &view);
        number_figures(&ui, &editor.blueprint, &view);
    }
    let at_fault = editor.faults.iter().flat_map(|fault| &fault.cells);
    for &at in at_fault
        .filter(|&&at| view.is_visible(at))
        .take(MOST_CROSSES)
    {
        cross_out(&ui, &view, at);
    }
    let selected = editor.selected;
    for (cell, colour) in [(selected, theme::TEXT), (editor.carried, theme::ACCENT)] {
        if let Some(at) = cell {
            outline(&ui, view.rect_of(at), colour);
        }
    }

    follow_pointer(&mut gui, &pointer, &view, &editor, &mut drag);
    let is_selecting =
        pointer.is_right_clicked() || pointer.is_clicked() && editor.tool == Tool::Move;
    if let Some(at) = pointer.cell.filter(|_| is_selecting) {
        gui.trigger(EditorInput::Select(at));
    }

    // A faint copy shows what would be put on the cell.
    let in_hand = match (*drag, editor.tool, editor.carried) {
        (Drag::Carrying(from), ..) => pointer.cell.zip(Some(editor.blueprint.piece_at(from))),
        (.., Some(from)) => selected.zip(Some(editor.blueprint.piece_at(from))),
        (_, Tool::Put(piece), _) => pointer.cell.zip(Some(piece)),
        (_, Tool::Move, None) => None,
    };
    if let Some((at, piece)) = in_hand.filter(|&(at, piece)| editor.blueprint.piece_at(at) != piece)
    {
        outline(&ui, view.rect_of(at), theme::ACCENT);
        if let (Some(art), _) = look_of(piece) {
            let faint = Color32::from_white_alpha(130);
            gui.paint_art(&ui, art, view.centre_of(at), 0.8 * view.cell, faint);
        }
    }
    Ok(())
}

/// Writes the number that each robber and officer will have, where a side has several.
fn number_figures(ui: &Ui, blueprint: &Blueprint, view: &BoardView) {
    let robbers = [
        blueprint.cells_of(Piece::Robber),
        blueprint.cells_of(Piece::GreedyRobber),
    ]
    .concat();
    let sides = [
        (robbers, theme::DANGER),
        (blueprint.cells_of(Piece::Officer), theme::POLICE),
    ];
    for (cells, colour) in sides.into_iter().filter(|(cells, _)| cells.len() > 1) {
        for (number, at) in (1..).zip(cells).filter(|&(_, at)| view.is_visible(at)) {
            tag_with_number(ui, view.rect_of(at), number, colour);
        }
    }
}

/// The cell is crossed, so that it can be told without seeing colour.
fn cross_out(ui: &Ui, view: &BoardView, at: Position) {
    let rect = view.rect_of(at);
    let cross = rect.shrink(0.3 * view.cell);
    ui.painter()
        .rect_filled(rect, 0.0, theme::NIGHT.gamma_multiply(0.45));
    outline(ui, rect, theme::DANGER);
    for ends in [
        [cross.min, cross.max],
        [cross.left_bottom(), cross.right_top()],
    ] {
        ui.painter().line_segment(ends, (3.0, theme::DANGER));
    }
}

fn follow_pointer(
    gui: &mut Gui,
    pointer: &Pointer,
    view: &BoardView,
    editor: &Editor,
    drag: &mut Drag,
) {
    let response = &pointer.response;
    let is_painting = editor.tool != Tool::Move;
    if let Some(to) = pointer.cell.filter(|_| pointer.is_clicked() && is_painting) {
        gui.trigger(EditorInput::Paint { from: None, to });
    }

    if response.drag_started_by(PointerButton::Primary) {
        // Egui calls it a drag only once the pointer has come some way, perhaps to another cell.
        let origin = response.ctx.input(|input| input.pointer.press_origin());
        let first_cell = origin.and_then(|point| view.cell_at(point));
        *drag = match first_cell {
            _ if response.ctx.multi_touch().is_some() => Drag::Panning,
            Some(to) if is_painting => {
                gui.trigger(EditorInput::Paint { from: None, to });
                Drag::Painting(Some(to))
            }
            Some(from) if editor.blueprint.piece_at(from) != Piece::Nothing => Drag::Carrying(from),
            _ => Drag::Panning,
        };
    }

    match (*drag, pointer.cell) {
        _ if response.ctx.multi_touch().is_some() => *drag = Drag::Panning,
        (Drag::Painting(from), Some(to)) if from != Some(to) => {
            gui.trigger(EditorInput::Paint { from, to });
            *drag = Drag::Painting(Some(to));
        }
        (Drag::Painting(_), None) => *drag = Drag::Painting(None),
        (Drag::Carrying(from), Some(to)) if response.drag_stopped() => {
            gui.trigger(EditorInput::Carry { from, to })
        }
        (Drag::Panning, _) if response.dragged() => {
            gui.trigger(CameraInput::Pan(response.drag_delta()))
        }
        _ => {}
    }
    if !response.dragged() {
        *drag = Drag::Panning;
    }
}
