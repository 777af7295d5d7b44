//! The few widgets that every panel is made of.

mod buttons;
mod fields;
mod focus;
mod form;
mod gui;
mod lists;
mod tips;

use bevy_egui::egui::{
    self, Align, Align2, Color32, Layout, Rect, Response, RichText, Sense, StrokeKind, Ui, vec2,
};
pub use egui_phosphor::fill as icon;

pub use self::buttons::{NO_ICON, button, primary};
pub use self::fields::{by_typing, count_field, number_field, text_field};
pub use self::focus::{
    LastInput, focus_first, is_entered, keep_in_view, plot_cursor, scroll_by_pages,
};
pub use self::form::Form;
pub use self::gui::Gui;
pub use self::lists::{List, menu};
pub use self::tips::{WithTip, keys_or_tab};
use super::theme;

/// Methods that the panels add to egui's `Ui`.
pub trait Widgets {
    fn tick_box(&mut self, is_on: &mut bool, label: &str) -> Response;
    fn section(&mut self, title: &str);
    fn paragraph(&mut self, text: impl Into<String>, colour: Color32);
    /// A name on the left, and its value on the right.
    fn fact(&mut self, name: &str, value: impl ToString);
    /// A line of the inspector: a component's real name, and what it holds in plain words.
    fn component<C>(&mut self, value: impl ToString);
    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R;
    /// Shows some parts in columns if there is room, and otherwise one under the other.
    fn side_by_side(&mut self, has_room: bool, parts: usize, show: impl FnMut(&mut Ui, usize));
    /// A large figure, with a remark beside it.
    fn headline(&mut self, figure: &str, remark: &str);
    /// A row against the right edge, which Tab goes through from the left. Gives the room before
    /// it.
    fn at_right(&mut self, contents: impl FnOnce(&mut Ui)) -> Rect;
    fn meter(&mut self, fraction: f32, colour: Color32);
    /// A full-width row that can be clicked or tabbed to. The caller paints its contents.
    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response;
    /// Paints text that takes no room in the layout, and gives the rectangle that it covers.
    fn paint_text(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    ) -> Rect;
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
        self.label(
            RichText::new(title.to_uppercase())
                .font(theme::bold(11.0))
                .color(theme::MUTED),
        );
    }

    fn paragraph(&mut self, text: impl Into<String>, colour: Color32) {
        self.add(egui::Label::new(RichText::new(text).size(13.0).color(colour)).wrap());
    }

    fn fact(&mut self, name: &str, value: impl ToString) {
        name_and_value(self, name, theme::plain(13.0), value);
    }

    fn component<C>(&mut self, value: impl ToString) {
        // The full name is like `gridloot::chase::Bag<gridloot::chase::Jewel>`.
        let path = std::any::type_name::<C>()
            .split('<')
            .next()
            .unwrap_or_default();
        let name = path.rsplit("::").next().unwrap_or_default();
        name_and_value(self, name, egui::FontId::monospace(12.5), value);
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

    fn headline(&mut self, figure: &str, remark: &str) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 32.0));
        let remark = self.paint_text(
            rect.right_bottom() - vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            remark,
            theme::plain(13.0),
            theme::MUTED,
        );
        // A long number gets a smaller font. No digit is wider than 0.7 of the font's size.
        let size = ((remark.left() - rect.left() - 8.0) / (0.7 * figure.len() as f32))
            .floor()
            .min(30.0);
        self.paint_text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            figure,
            theme::bold(size.max(11.0)),
            theme::ACCENT,
        );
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

    fn paint_text(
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

fn name_and_value(ui: &mut Ui, name: &str, name_font: egui::FontId, value: impl ToString) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 15.0));
    ui.paint_text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        name,
        name_font,
        theme::MUTED,
    );
    ui.paint_text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        value,
        theme::bold(13.0),
        theme::TEXT,
    );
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
