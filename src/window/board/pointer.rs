//! The pointer over a board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Sense, Ui};

use super::BoardView;
use crate::grid::Position;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::widgets::{Hand, Widgets};

pub struct Hover {
    response: egui::Response,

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
        if !text.is_empty()
            && !self.response.dragged()
            && Hand::of(&self.response.ctx) == Hand::Pointing
        {
            let tip = egui::Tooltip::always_open(
                self.response.ctx.clone(),
                self.response.layer_id,
                self.response.id,
                egui::PopupAnchor::Pointer,
            );
            tip.gap(18.0)
                .show(|ui| ui.add(egui::Label::new(text).extend()));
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

    Ok((
        ui,
        Hover {
            response,
            point,
            cell: point.and_then(|point| view.cell_at(point)),
        },
    ))
}
