//! The few widgets that every panel is made of.

mod buttons;
mod fields;
mod form;
mod keyboard;
mod lists;
mod pictures;
#[cfg(test)]
mod tests;
mod tips;

use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Id, Layout, Rect, Response, RichText, Sense, StrokeKind,
    Ui, vec2,
};

pub(crate) use buttons::{NO_ICON, button, primary};
pub(crate) use egui_phosphor::fill as icon;
pub(crate) use fields::{Entry, entry_field};
pub(crate) use form::Form;
pub(crate) use keyboard::{Hand, cursor, is_entered, keep_in_view, scroll_by_pages, suggest};
pub(crate) use lists::{List, menu};
pub(crate) use tips::{BY_TAB, Explain};

use super::action::Action;
use super::theme;
use crate::art::Art;

pub fn ask(ctx: &egui::Context, action: Action) {
    ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<Action>>(Id::NULL)
            .push(action)
    });
}

pub fn take_requests(ctx: &egui::Context) -> Vec<Action> {
    ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)))
}

pub trait Widgets {
    fn ask(&self, action: Action);
    /// A button that asks for an action, with a tip that names its key.
    fn control(&mut self, button: Button<'_>, tip: &str, action: Action) -> Response;
    fn tick_box(&mut self, is_on: &mut bool, label: &str) -> Response;
    fn section(&mut self, title: &str);
    fn note(&mut self, text: impl Into<String>, colour: Color32);
    /// A name on the left, and its value on the right.
    fn fact(&mut self, name: &str, value: impl ToString);
    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R;
    /// A large figure, with a remark beside it.
    fn headline(&mut self, figure: &str, remark: &str);
    /// A row against the right edge, which Tab goes through from the left. Gives the room before it.
    fn at_right(&mut self, contents: impl FnOnce(&mut Ui)) -> Rect;
    fn meter(&mut self, fraction: f32, colour: Color32);
    /// A full-width row that can be clicked or tabbed to. The caller paints its contents.
    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response;
    fn art(&mut self, art: Art, side: f32) -> Response;
    fn paint_art(&self, art: Art, centre: egui::Pos2, side: f32, tint: Color32);
    fn write(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    ) -> Rect;
}

impl Widgets for Ui {
    fn ask(&self, action: Action) {
        ask(self.ctx(), action);
    }

    fn control(&mut self, button: Button<'_>, tip: &str, action: Action) -> Response {
        let response = self
            .add(button)
            .explain(tip, action.key().unwrap_or(BY_TAB));
        if response.clicked() {
            self.ask(action);
        }
        response
    }

    fn tick_box(&mut self, is_on: &mut bool, label: &str) -> Response {
        let outlined = |ui: &mut Ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            widgets.inactive.bg_stroke.color = theme::MUTED;
            for state in [
                &mut widgets.inactive,
                &mut widgets.hovered,
                &mut widgets.active,
            ] {
                state.corner_radius = 3.into();
            }
            ui.checkbox(is_on, label)
        };
        self.scope(outlined).inner
    }

    fn section(&mut self, title: &str) {
        self.add_space(8.0);
        self.label(
            RichText::new(title.to_uppercase())
                .font(theme::bold(11.0))
                .color(theme::MUTED),
        );
    }

    fn note(&mut self, text: impl Into<String>, colour: Color32) {
        self.add(egui::Label::new(RichText::new(text).size(13.0).color(colour)).wrap());
    }

    fn fact(&mut self, name: &str, value: impl ToString) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 15.0));
        self.write(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            theme::plain(13.0),
            theme::MUTED,
        );
        self.write(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            value,
            theme::bold(13.0),
            theme::TEXT,
        );
    }

    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let frame = egui::Frame::new()
            .fill(theme::CARD)
            .corner_radius(8)
            .inner_margin(10);
        let filling = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.with_layout(Layout::top_down(Align::Min), contents).inner
        };
        frame.show(self, filling).inner
    }

    fn headline(&mut self, figure: &str, remark: &str) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 32.0));
        let remark = self.write(
            rect.right_bottom() - vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            remark,
            theme::plain(13.0),
            theme::MUTED,
        );
        // No digit is wider than 0.7 of the size.
        let size = ((remark.left() - rect.left() - 8.0) / (0.7 * figure.len() as f32))
            .floor()
            .min(30.0);
        self.write(
            rect.left_center(),
            Align2::LEFT_CENTER,
            figure,
            theme::bold(size.max(11.0)),
            theme::ACCENT,
        );
    }

    fn at_right(&mut self, contents: impl FnOnce(&mut Ui)) -> Rect {
        let (slot, room) = (self.id().with("width"), self.available_rect_before_wrap());
        let expected: f32 = self.data(|data| data.get_temp(slot)).unwrap_or_default();
        let (before, place) = room.split_left_right_at_x(room.right() - expected);
        let mut row = self.new_child(egui::UiBuilder::new().max_rect(place));
        contents(&mut row);
        if (row.min_rect().width() - expected).abs() > 0.5 {
            self.data_mut(|data| data.insert_temp(slot, row.min_rect().width()));
            self.ctx()
                .request_discard("the width of a row is known only once it is laid out");
        }
        before
    }

    fn meter(&mut self, fraction: f32, colour: Color32) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 8.0));
        paint_meter(self, rect, fraction, colour);
    }

    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response {
        let (rect, response) =
            self.allocate_exact_size(vec2(self.available_width(), height), Sense::click());
        let outline = match (response.has_focus(), is_selected) {
            (true, _) => theme::TEXT,
            (_, true) => theme::ACCENT,
            _ => Color32::TRANSPARENT,
        };
        self.painter().rect(
            rect,
            6.0,
            if response.hovered() {
                theme::RAISED
            } else {
                fill
            },
            (1.5, outline),
            StrokeKind::Inside,
        );

        response
    }

    fn art(&mut self, art: Art, side: f32) -> Response {
        let (rect, response) = self.allocate_exact_size(vec2(side, side), Sense::hover());
        self.paint_art(art, rect.center(), side, Color32::WHITE);
        response
    }

    fn paint_art(&self, art: Art, centre: egui::Pos2, side: f32, tint: Color32) {
        pictures::paint(self, art, centre, side, tint);
    }

    fn write(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    ) -> Rect {
        self.painter().text(at, anchor, text, font, colour)
    }
}

pub fn paint_meter(ui: &Ui, rect: Rect, fraction: f32, colour: Color32) {
    ui.painter().rect_filled(rect, 4.0, theme::RAISED);
    if fraction > 0.0 {
        ui.painter().rect_filled(
            rect.with_max_x(rect.left() + (rect.width() * fraction.min(1.0)).max(rect.height())),
            4.0,
            colour,
        );
    }
}

/// "1 jewel", "2 jewels".
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
