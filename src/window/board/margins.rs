//! What egui adds round a board: its frame, the row and column numbers, and the zoom buttons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, StrokeKind, Ui, pos2, vec2};

use super::camera::ShownRig;
use super::shown_board::ShownBoard;
use super::view::BoardView;
use crate::grid::{Position, cells_between_numbers};
use crate::window::app::{CameraInput, GuiSet};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets, button};

const FRAME_WIDTH: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_margins
            .after(GuiSet::OverBoard)
            .before(GuiSet::BoardMargins),
    );
}

/// Draws the frame and the numbers, and the zoom buttons if they are of use.
fn show_margins(
    mut gui: Gui,
    board: Res<ShownBoard>,
    view: Res<BoardView>,
    mut rig: ShownRig,
) -> Result {
    let rig = rig.get();
    let area = gui.layout.board;
    let margin = vec2(10.0, 10.0);
    let mut ui = gui.region("board-margins", area, Color32::TRANSPARENT, margin)?;

    let frame = view.visible_board().expand(FRAME_WIDTH);
    let stroke = (FRAME_WIDTH, board.frame);
    ui.painter()
        .rect_stroke(frame, FRAME_WIDTH, stroke, StrokeKind::Inside);
    if !gui.layout.is_small() {
        numbers(&ui, &view);
    }

    // A player's cells must stay uncovered, and only a desktop leaves room under a vast board.
    let has_room = view.is_vast() && !gui.layout.is_small();
    if has_room || !gui.layout.is_playing() && (view.is_vast() || rig.viewpoint.zoom > 1.0) {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Max), |ui| {
            let follow = if rig.is_following {
                "Following"
            } else {
                "Follow"
            };
            let follow = button(icon::CROSSHAIR, follow).selected(rig.is_following);
            let zoom_in = button(icon::MAGNIFYING_GLASS_PLUS, "");
            let zoom_out = button(icon::MAGNIFYING_GLASS_MINUS, "");
            let fit = button(icon::CORNERS_OUT, "");
            let tip = "Zoom in, or use the wheel";
            gui.button(ui, zoom_in, tip, CameraInput::ZoomIn);
            gui.button(ui, zoom_out, "Zoom out", CameraInput::ZoomOut);
            gui.button(ui, fit, "Fit the whole board", CameraInput::Fit);
            let tip = "Keep what you select, or steer, in view";
            gui.button(ui, follow, tip, CameraInput::ToggleFollow);
        });
    }
    Ok(())
}

/// Numbers every row and column, or as many of them as there is room for.
fn numbers(ui: &Ui, view: &BoardView) {
    let board = view.visible_board();
    let has_three_digits = view.visible_rows().end.max(view.visible_cols().end) > 100;
    let room_needed = if has_three_digits { 28.0 } else { 19.0 };
    let every = cells_between_numbers(room_needed, view.cell);
    let paint = |at, anchor, number: u16| {
        ui.paint_text(at, anchor, number, theme::plain(12.0), theme::MUTED)
    };

    for row in view.visible_rows().filter(|row| row % every == 0) {
        let y = view.centre_of(Position::new(row, 0)).y;
        if board.y_range().contains(y) {
            paint(pos2(board.left() - 11.0, y), Align2::RIGHT_CENTER, row);
        }
    }
    for col in view.visible_cols().filter(|col| col % every == 0) {
        let x = view.centre_of(Position::new(0, col)).x;
        if board.x_range().contains(x) {
            paint(pos2(x, board.top() - 9.0), Align2::CENTER_BOTTOM, col);
        }
    }
}
