//! The pointer over a board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Sense, Ui};

use super::BoardView;
use crate::grid::Position;
use crate::window::events::CameraInput;
use crate::window::widgets::{Gui, LastInput};

pub struct Pointer {
    pub response: egui::Response,
    pub point: Option<Pos2>,
    pub cell: Option<Position>,
    pub is_finger: bool,
    /// Whether a tip here would cover the end card.
    is_by_end_card: bool,
}

impl Pointer {
    pub fn is_clicked(&self) -> bool {
        self.response.clicked()
    }

    /// The right button always inspects, even where the left one would make a move.
    pub fn is_right_clicked(&self) -> bool {
        self.response.secondary_clicked()
    }

    /// `footnote` says how to find out more.
    pub fn show_tip(&self, text: &str, footnote: &str) {
        let response = &self.response;
        if !response.dragged()
            && !self.is_finger
            && !self.is_by_end_card
            && LastInput::of(&response.ctx) == LastInput::Pointer
        {
            let anchor = egui::PopupAnchor::Pointer;
            let tip = egui::Tooltip::always_open(
                response.ctx.clone(),
                response.layer_id,
                response.id,
                anchor,
            );
            tip.gap(18.0).show(|ui| {
                ui.add(egui::Label::new(text).extend());
                ui.add(egui::Label::new(egui::RichText::new(footnote).small().weak()).extend());
            });
        }
    }
}

/// Gives a `Ui` for drawing over the board, and turns the wheel and dragging into camera events.
///
/// The board is one egui widget, so a click or a scroll on a panel can never reach it.
pub fn board_ui(gui: &mut Gui, view: &BoardView) -> Result<(Ui, Pointer)> {
    let (ui, pointer) = drawing_board_ui(gui, view)?;
    if pointer.response.drag_delta() != egui::Vec2::ZERO && ui.ctx().multi_touch().is_none() {
        gui.trigger(CameraInput::Pan(pointer.response.drag_delta()));
    }
    Ok((ui, pointer))
}

/// The same, but the caller decides what a drag does, unless it is by two fingers.
pub fn drawing_board_ui(gui: &mut Gui, view: &BoardView) -> Result<(Ui, Pointer)> {
    let area = gui.layout.board;
    let mut ui = gui.region("board", area, Color32::TRANSPARENT, egui::Vec2::ZERO)?;
    let response = ui.interact(area, ui.id().with("pointer"), Sense::CLICK | Sense::DRAG);
    // A finger is gone from the screen by the time that it has clicked.
    let point = response.hover_pos().or(response.interact_pointer_pos());
    let is_finger = ui.input(|input| {
        let is_touch = |event: &egui::Event| matches!(event, egui::Event::Touch { .. });
        input.any_touches() || input.events.iter().any(is_touch)
    });

    let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp());
    if let Some(point) = point.filter(|_| zoom != 1.0) {
        gui.trigger(CameraInput::ZoomAt(zoom, point));
    }
    if let Some(fingers) = ui.ctx().multi_touch().filter(|_| point.is_some()) {
        gui.trigger(CameraInput::Pan(fingers.translation_delta));
    }

    if !view.shows_whole_board() {
        ui.set_clip_rect(view.visible_board());
    }
    let cell = point.and_then(|point| view.cell_at(point));
    let card = gui.layout.card;
    let is_by_end_card =
        card.height() > 0.0 && point.is_some_and(|point| point.y > card.top() - 80.0);
    let pointer = Pointer {
        response,
        point,
        cell,
        is_finger,
        is_by_end_card,
    };
    Ok((ui, pointer))
}
