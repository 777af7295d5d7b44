//! What egui adds to either board: the pointer, the row and column numbers, and the zoom buttons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Sense, StrokeKind, Ui, pos2, vec2,
};

use super::{BoardView, Effects};
use crate::chase::Chase;
use crate::grid::Position;
use crate::rover::Mission;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::table::{Staged, Table};
use crate::window::widgets::{Widgets, button, icon};
use crate::window::{Pane, Scene, theme};

pub fn plugin(app: &mut App) {
    let finishing = (
        finish::<Chase>.run_if(resource_equals(Scene::Chase)),
        finish::<Mission>.run_if(resource_equals(Scene::Rover)),
    );
    app.add_systems(EguiPrimaryContextPass, finishing.after(Pane::Board).before(Pane::TopBar));
}

/// The pointer over the board.
pub struct Hover {
    response: egui::Response,
    /// Whether the keys have been used since the pointer last moved.
    is_resting: bool,
    pub point: Option<Pos2>,
    pub cell: Option<Position>,
}

impl Hover {
    pub fn is_clicked(&self) -> bool {
        self.response.clicked()
    }

    /// The other button always inspects, even where a click would make a move.
    pub fn is_inspecting(&self) -> bool {
        self.response.secondary_clicked()
    }

    pub fn tip(&self, text: &str) {
        if !text.is_empty() && !self.response.dragged() && !self.is_resting {
            let tip = egui::Tooltip::always_open(
                self.response.ctx.clone(),
                self.response.layer_id,
                self.response.id,
                egui::PopupAnchor::Pointer,
            );
            tip.gap(18.0).show(|ui| ui.add(egui::Label::new(text).extend()));
        }
    }
}

/// The board is one egui widget, so a click or a scroll on a panel can never reach it.
pub fn board_ui(gui: &mut Gui, view: &BoardView) -> Result<(Ui, Hover)> {
    let area = gui.layout.board;
    let ui = gui.region("board", area, Color32::TRANSPARENT, egui::Vec2::ZERO)?;
    let response = ui.interact(area, ui.id().with("pointer"), Sense::CLICK | Sense::DRAG);
    let point = response.hover_pos();
    let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp());
    if point.is_some() && zoom != 1.0 {
        ui.ask(Action::Zoom(zoom, point));
    }
    if response.drag_delta() != egui::Vec2::ZERO {
        ui.ask(Action::Pan(response.drag_delta()));
    }
    let (is_typing, is_pointing) = ui.input(|input| {
        (
            input.events.iter().any(|event| matches!(event, egui::Event::Key { .. })),
            input.pointer.delta() != egui::Vec2::ZERO,
        )
    });
    let is_resting = ui.data_mut(|data| {
        let is_resting: &mut bool = data.get_temp_mut_or_default(response.id);
        *is_resting = (*is_resting || is_typing) && !is_pointing;
        *is_resting
    });
    Ok((
        ui,
        Hover { response, is_resting, point, cell: point.and_then(|point| view.cell_at(point)) },
    ))
}

pub fn outline(ui: &Ui, rect: Rect, colour: Color32) {
    // A cell of a pixel or two still gets a mark that can be found.
    let rect = Rect::from_center_size(rect.center(), rect.size().max(egui::Vec2::splat(14.0)));
    ui.painter().rect_stroke(
        rect.shrink(1.0),
        (rect.width() * 0.1).min(7.0),
        (2.0, colour),
        StrokeKind::Inside,
    );
}

/// Words on a dark pill, which can be read over anything.
pub fn tag(painter: &Painter, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), theme::bold(size.round()), colour);
    let pill = Rect::from_center_size(
        centre,
        (galley.size() + vec2(size * 0.7, 1.0)).max(egui::Vec2::splat(galley.size().y)),
    );
    let room = painter.clip_rect();
    let nudge = if room.expand(40.0).contains(centre) {
        (room.min - pill.min).max(egui::Vec2::ZERO) + (room.max - pill.max).min(egui::Vec2::ZERO)
    } else {
        egui::Vec2::ZERO
    };
    painter.rect_filled(pill.translate(nudge), size, theme::NIGHT.gamma_multiply(0.92));
    painter.galley(centre + nudge - galley.size() / 2.0, galley, colour);
}

fn finish<G: Staged>(
    mut gui: Gui,
    view: Res<BoardView>,
    effects: Res<Effects>,
    table: Res<Table<G>>,
) -> Result {
    let area = gui.layout.board;
    let mut ui = gui.region("board-finish", area, Color32::TRANSPARENT, vec2(10.0, 10.0))?;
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
            ui.control(button(icon::CORNERS_OUT, ""), "Fit the whole board", Action::Fit);
            let follow =
                button(icon::CROSSHAIR, if table.lens.follows { "Following" } else { "Follow" })
                    .selected(table.lens.follows);
            ui.control(follow, "Keep what is selected in view", Action::ToggleFollow);
        });
    }
    Ok(())
}

/// The numbers keep to the board's edge, or to the window's when that edge is out of sight.
fn rulers(ui: &Ui, view: &BoardView, area: Rect) {
    let corner = view.rect.min.max(view.port.min);
    if view.rect.top() < corner.y - 1.0 {
        ui.painter().rect_filled(area.with_max_y(corner.y - 5.0), 0.0, theme::NIGHT);
    }
    if view.rect.left() < corner.x - 1.0 {
        ui.painter().rect_filled(area.with_max_x(corner.x - 5.0), 0.0, theme::NIGHT);
    }
    let [rows, cols] = view.visible_span();
    let room = if rows.end.max(cols.end) > 100 { 28.0 } else { 19.0 };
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
        if x >= corner.x {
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
