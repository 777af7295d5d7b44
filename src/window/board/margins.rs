//! What egui adds round either board: the row and column numbers, and the zoom buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};

use super::{BoardView, Effects};
use crate::grid::Position;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::table::{Staged, Table};
use crate::window::theme;
use crate::window::widgets::{Widgets, button, icon};

pub fn show<G: Staged>(
    mut gui: Gui,
    view: Res<BoardView>,
    effects: Res<Effects>,
    table: Res<Table<G>>,
) -> Result {
    let area = gui.layout.board;
    let mut ui = gui.region(
        "board-margins",
        area,
        Color32::TRANSPARENT,
        vec2(10.0, 10.0),
    )?;
    rulers(&ui, &view, area);
    effects.write_captions(ui.painter(), &view);
    if view.is_vast() || table.lens.zoom > 1.0 {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Max), |ui| {
            ui.control(
                button(icon::MAGNIFYING_GLASS_PLUS, ""),
                "Zoom in, or use the wheel",
                Action::Zoom(1.5, None),
            );
            ui.control(
                button(icon::MAGNIFYING_GLASS_MINUS, ""),
                "Zoom out",
                Action::Zoom(1.0 / 1.5, None),
            );
            ui.control(
                button(icon::CORNERS_OUT, ""),
                "Fit the whole board",
                Action::Fit,
            );
            let follow = button(
                icon::CROSSHAIR,
                if table.lens.follows {
                    "Following"
                } else {
                    "Follow"
                },
            )
            .selected(table.lens.follows);
            ui.control(
                follow,
                "Keep what you select, or steer, in view",
                Action::ToggleFollow,
            );
        });
    }
    Ok(())
}

/// The numbers keep to the board's edge, or to the window's when that edge is out of sight.
fn rulers(ui: &Ui, view: &BoardView, area: Rect) {
    let corner = view.rect.min.max(view.port.min);
    let covered = area.intersect(view.rect.expand(6.0));
    if view.rect.top() < corner.y - 1.0 {
        ui.painter()
            .rect_filled(covered.with_max_y(corner.y - 5.0), 0.0, theme::NIGHT);
    }
    if view.rect.left() < corner.x - 1.0 {
        ui.painter()
            .rect_filled(covered.with_max_x(corner.x - 5.0), 0.0, theme::NIGHT);
    }
    let [rows, cols] = view.visible_span();
    let room = if rows.end.max(cols.end) > 100 {
        28.0
    } else {
        19.0
    };
    let every = [1, 2, 5, 10, 20, 50, 100]
        .into_iter()
        .find(|&every| f32::from(every) * view.cell >= room)
        .unwrap_or(200);
    for row in rows.filter(|row| row % every == 0) {
        let y = view.centre_of(Position::new(row, 0)).y;
        if y >= corner.y {
            ui.write(
                pos2(corner.x - 11.0, y),
                Align2::RIGHT_CENTER,
                row,
                theme::plain(12.0),
                theme::MUTED,
            );
        }
    }
    for col in cols.filter(|col| col % every == 0) {
        let x = view.centre_of(Position::new(0, col)).x;
        if (corner.x..view.port.right()).contains(&x) {
            ui.write(
                pos2(x, corner.y - 9.0),
                Align2::CENTER_BOTTOM,
                col,
                theme::plain(12.0),
                theme::MUTED,
            );
        }
    }
}
