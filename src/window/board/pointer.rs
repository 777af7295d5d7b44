//! The pointer over a board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Sense, Ui};

use super::view::BoardView;
use crate::grid::Position;
use crate::window::app::CameraInput;
use crate::window::ui::widgets::{Gui, LastInput};

/// How far the present press, or the one that has just ended, has come as a hold.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Hold {
    #[default]
    None,
    JustBegun,
    Lasting,
}

pub struct Pointer {
    pub response: egui::Response,
    pub point: Option<Pos2>,
    pub cell: Option<Position>,
    /// A finger gets no tips, and nor does the screen for playing, where they would hide cells.
    takes_tips: bool,
    hold: Hold,
}

impl Pointer {
    pub fn is_clicked(&self) -> bool {
        self.response.clicked() && self.hold == Hold::None
    }

    /// Whether a finger has just now been down for long enough to be holding.
    pub fn has_begun_to_hold(&self) -> bool {
        self.hold == Hold::JustBegun
    }

    pub fn is_right_clicked(&self) -> bool {
        self.response.secondary_clicked()
    }

    /// `footnote` says how to find out more.
    pub fn show_tip(&self, text: &str, footnote: &str) {
        let response = &self.response;
        if !response.dragged()
            && self.takes_tips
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
    let mut ui = board_painter(gui, view, "board")?;
    let area = gui.layout.board;
    // The pointer is followed beside the board too, where nothing is painted.
    let clip = ui.clip_rect();
    ui.set_clip_rect(area);
    let response = ui.interact(area, ui.id().with("pointer"), Sense::CLICK | Sense::DRAG);
    ui.set_clip_rect(clip);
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

    let cell = point.and_then(|point| view.cell_at(point));
    let hold = follow_hold(&ui, &response, gui.finger.is_holding());
    let pointer = Pointer {
        response,
        point,
        cell,
        takes_tips: !is_finger && !gui.layout.is_playing(),
        hold,
    };
    Ok((ui, pointer))
}

fn follow_hold(ui: &Ui, response: &egui::Response, is_finger_holding: bool) -> Hold {
    let before = ui
        .data(|data| data.get_temp(response.id))
        .unwrap_or_default();
    let is_new_press = ui.input(|input| input.pointer.any_pressed());
    let is_resting = response.is_pointer_button_down_on()
        && ui.input(|input| input.pointer.could_any_button_be_click())
        && ui.ctx().multi_touch().is_none();
    let hold = match before {
        Hold::JustBegun | Hold::Lasting if !is_new_press => Hold::Lasting,
        _ if is_resting && is_finger_holding => Hold::JustBegun,
        _ => Hold::None,
    };
    ui.data_mut(|data| data.insert_temp(response.id, hold));
    hold
}

/// Gives a `Ui` for drawing on the board, for a system that leaves the pointer to the scene.
pub fn board_painter(gui: &mut Gui, view: &BoardView, name: &str) -> Result<Ui> {
    let area = gui.layout.board;
    let mut ui = gui.region(name, area, Color32::TRANSPARENT, egui::Vec2::ZERO)?;
    if !view.shows_whole_board() {
        ui.set_clip_rect(view.visible_board());
    }
    Ok(ui)
}
