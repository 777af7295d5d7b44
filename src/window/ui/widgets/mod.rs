//! The few widgets that every panel is made of.

mod action;
mod buttons;
mod fields;
mod focus;
mod form;
mod gui;
mod lists;
mod tips;

use bevy_egui::egui::{
    self, Align, Align2, Color32, Layout, Pos2, Rect, Response, RichText, Sense, Sides, StrokeKind,
    Ui, vec2,
};

use crate::rover::Stars;
use crate::window::ui::theme::{self, icon};

pub use self::action::{Action, Emphasis};
pub use self::buttons::{NO_ICON, button, primary};
pub use self::fields::{by_typing, count_field};
pub use self::focus::{LastInput, focus_first, is_entered, keep_in_view, scroll_by_pages};
pub use self::form::Form;
pub use self::gui::Gui;
pub use self::lists::{List, menu};
pub use self::tips::{WithTip, keys_or_tab};

/// Methods that the panels add to egui's `Ui`.
pub trait Widgets {
    fn tick_box(&mut self, is_on: &mut bool, label: &str) -> Response;
    fn section(&mut self, title: &str);
    fn paragraph(&mut self, text: impl Into<String>, colour: Color32);
    /// A name on the left, and its value on the right.
    fn fact(&mut self, name: &str, value: impl ToString);

    /// Text on one line, which is cut short if there is no room for it.
    fn line(&mut self, text: impl ToString, font: egui::FontId, colour: Color32) -> Response;
    /// The same, but it takes at least this width, so that what follows it stays in a column.
    fn column_of(&mut self, width: f32, text: impl ToString, font: egui::FontId, colour: Color32);
    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R;
    /// Shows some parts in columns if there is room, and otherwise one under the other.
    fn side_by_side(&mut self, has_room: bool, parts: usize, show: impl FnMut(&mut Ui, usize));
    /// A large figure with a remark beside it, and more widgets from the right edge inwards.
    fn headline(&mut self, figure: &str, remark: &str, on_the_right: impl FnOnce(&mut Ui));
    /// A row against the right edge, which Tab goes through from the left. Gives the room before
    /// it.
    fn at_right(&mut self, contents: impl FnOnce(&mut Ui)) -> Rect;
    fn meter(&mut self, fraction: f32, colour: Color32);
    /// A full-width row that can be clicked or tabbed to. The caller paints its contents.
    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response;
    /// The same with widgets in it, from left to right.
    fn row_of(
        &mut self,
        height: f32,
        fill: Color32,
        is_selected: bool,
        contents: impl FnOnce(&mut Ui),
    ) -> Response;
    /// Paints text on a board or a picture, where there is no layout.
    fn paint_text(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    );
}

impl Widgets for Ui {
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
        let title = RichText::new(title.to_uppercase()).font(theme::bold(11.0));
        self.label(title.color(theme::MUTED));
    }

    fn paragraph(&mut self, text: impl Into<String>, colour: Color32) {
        self.add(egui::Label::new(RichText::new(text).size(13.0).color(colour)).wrap());
    }

    fn fact(&mut self, name: &str, value: impl ToString) {
        Sides::new().height(15.0).shrink_right().show(
            self,
            |ui| ui.line(name, theme::plain(13.0), theme::MUTED),
            |ui| ui.line(value, theme::bold(13.0), theme::TEXT),
        );
    }

    fn line(&mut self, text: impl ToString, font: egui::FontId, colour: Color32) -> Response {
        let text = RichText::new(text.to_string()).font(font).color(colour);
        let label = egui::Label::new(text).truncate();
        self.add(label.show_tooltip_when_elided(false))
    }

    fn column_of(&mut self, width: f32, text: impl ToString, font: egui::FontId, colour: Color32) {
        let taken = self.line(text, font, colour).rect.width();
        self.add_space((width - taken).max(0.0));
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

    fn side_by_side(&mut self, has_room: bool, parts: usize, mut show: impl FnMut(&mut Ui, usize)) {
        if has_room {
            self.columns(parts, |columns| {
                for (nth, ui) in columns.iter_mut().enumerate() {
                    show(ui, nth);
                }
            });
        } else {
            (0..parts).for_each(|nth| show(self, nth));
        }
    }

    fn headline(&mut self, figure: &str, remark: &str, on_the_right: impl FnOnce(&mut Ui)) {
        let on_the_left = |ui: &mut Ui| {
            // A long number gets a smaller font. No digit is wider than 0.7 of the font's size.
            let size = 0.6 * ui.available_width() / (0.7 * figure.len() as f32);
            ui.line(
                figure,
                theme::bold(size.floor().clamp(13.0, 29.0)),
                theme::ACCENT,
            );
            ui.line(remark, theme::plain(15.0), theme::MUTED);
        };
        Sides::new()
            .height(36.0)
            .shrink_left()
            .show(self, on_the_left, on_the_right);
    }

    fn at_right(&mut self, contents: impl FnOnce(&mut Ui)) -> Rect {
        let slot = self.id().with("width");
        let room = self.available_rect_before_wrap();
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
        // Egui draws the round end of a bar even when it is empty.
        let fill = if fraction > 0.0 {
            colour
        } else {
            theme::RAISED
        };
        self.scope(|ui| {
            ui.visuals_mut().extreme_bg_color = theme::RAISED;
            ui.add(
                egui::ProgressBar::new(fraction)
                    .desired_width(ui.available_width())
                    .desired_height(7.0)
                    .fill(fill),
            );
        });
    }

    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response {
        let (rect, response) =
            self.allocate_exact_size(vec2(self.available_width(), height), Sense::click());
        paint_row(self, rect, &response, fill, is_selected);
        response
    }

    fn row_of(
        &mut self,
        height: f32,
        fill: Color32,
        is_selected: bool,
        contents: impl FnOnce(&mut Ui),
    ) -> Response {
        let rect = Rect::from_min_size(self.cursor().min, vec2(self.available_width(), height));
        let row = egui::UiBuilder::new()
            .sense(Sense::click())
            .max_rect(rect.shrink2(vec2(6.0, 0.0)))
            .layout(Layout::left_to_right(Align::Center));
        let shown = self.scope_builder(row, |ui| {
            paint_row(ui, rect, &ui.response(), fill, is_selected);
            contents(ui);
            ui.expand_to_include_rect(rect);
        });
        shown.response
    }

    fn paint_text(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    ) {
        self.painter().text(at, anchor, text, font, colour);
    }
}

fn paint_row(ui: &Ui, rect: Rect, response: &Response, fill: Color32, is_selected: bool) {
    let outline = match (response.has_focus(), is_selected) {
        (true, _) => theme::TEXT,
        (_, true) => theme::ACCENT,
        _ => Color32::TRANSPARENT,
    };
    let fill = if response.hovered() {
        theme::RAISED
    } else {
        fill
    };
    ui.painter()
        .rect(rect, 6.0, fill, (1.5, outline), StrokeKind::Inside);
}

/// Three stars, from `left` on. Those not earned are small as well as dim.
pub fn paint_stars(ui: &Ui, left: Pos2, size: f32, earned: Stars) {
    for nth in 0..3 {
        let (size_now, colour) = if nth < earned as u8 {
            (size, theme::ACCENT)
        } else {
            (size * 0.6, theme::MUTED.gamma_multiply(0.45))
        };
        let centre = left + vec2((f32::from(nth) + 0.5) * (size + 2.0), 0.0);
        let font = theme::icons(size_now);
        ui.paint_text(centre, Align2::CENTER_CENTER, icon::STAR, font, colour);
    }
}
