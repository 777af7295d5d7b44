//! Fields and menus. Whatever can be typed can also be clicked together, on a keypad.

use bevy_egui::egui::{self, Popup, PopupCloseBehavior, Response, RichText, Sense, Ui, vec2};

use super::{Explain, NO_ICON, button, icon};
use crate::window::theme;

const HEIGHT: f32 = 26.0;
const SMALL_BUTTON: f32 = 21.0;
const GAP: f32 = 2.0;

/// What a field holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// A number whose neighbours are worth trying.
    Count,
    /// A seed, or the like.
    Number,
    /// Numbers and ranges, as `--sweep` takes them.
    Numbers,
}

pub fn entry_field(ui: &mut Ui, text: &mut String, entry: Entry, width: f32) -> Response {
    let steppers: &[_] = match entry {
        Entry::Count => &[("−", -1, "One less"), ("+", 1, "One more")],
        Entry::Number | Entry::Numbers => &[],
    };
    let longest = if entry == Entry::Numbers { 200 } else { 24 };
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        let room = width - (steppers.len() + 1) as f32 * (SMALL_BUTTON + GAP);
        let field = egui::TextEdit::singleline(text).char_limit(longest).margin(vec2(7.0, 5.0));
        let response = ui.add_sized([room, HEIGHT], field);
        for &(symbol, change, tip) in steppers {
            if small_button(ui, symbol).explain(tip, "or type it").clicked() {
                let count: u32 = text.trim().parse().unwrap_or(0);
                *text = count.saturating_add_signed(change).to_string();
            }
        }
        let opener = small_button(ui, RichText::new(icon::CALCULATOR).font(theme::icons(14.0)));
        Popup::from_toggle_button_response(&opener.explain("Keypad", "or type it"))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| keypad(ui, text, entry, longest));
        response
    };
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.horizontal(row).inner
}

/// It is for the mouse alone, so Tab passes it by.
fn small_button(ui: &mut Ui, symbol: impl Into<RichText>) -> Response {
    ui.add_sized([SMALL_BUTTON, HEIGHT], egui::Button::new(symbol.into()).sense(Sense::CLICK))
}

fn keypad(ui: &mut Ui, text: &mut String, entry: Entry, longest: usize) {
    let press = |ui: &mut Ui, symbol, label, tip, key| {
        let button = button(symbol, label).sense(Sense::CLICK);
        ui.add_sized([38.0, 32.0], button).explain(tip, key).clicked()
    };
    let type_in = |ui: &mut Ui, text: &mut String, sign, tip| {
        if press(ui, NO_ICON, sign, tip, sign) && text.len() < longest {
            text.push_str(sign);
        }
    };
    egui::Grid::new("keypad").min_col_width(0.0).spacing([4.0, 4.0]).show(ui, |ui| {
        for row in [["7", "8", "9"], ["4", "5", "6"], ["1", "2", "3"]] {
            row.into_iter().for_each(|digit| type_in(ui, text, digit, "Add this digit"));
            ui.end_row();
        }
        if press(ui, icon::TRASH, "", "Empty the field", "Ctrl+A, Delete") {
            text.clear();
        }
        type_in(ui, text, "0", "Add this digit");
        if press(ui, icon::BACKSPACE, "", "Erase the last one", "Backspace") {
            text.pop();
        }
        ui.end_row();
        if entry == Entry::Numbers {
            for (sign, tip) in [(",", "Another value"), ("..", "Up to"), (":", "In steps of")] {
                type_in(ui, text, sign, tip);
            }
        }
    });
}

/// A drop-down list that sets the index of the chosen name.
pub fn menu(
    ui: &mut Ui,
    id: &str,
    width: f32,
    names: &[impl AsRef<str>],
    chosen: &mut usize,
) -> Response {
    // A list sizes its row by this, and otherwise hangs below its label.
    ui.spacing_mut().interact_size.y = 29.0;
    let shown = names.get(*chosen).map_or("", AsRef::as_ref);
    let list = |ui: &mut Ui| {
        for (nth, name) in names.iter().enumerate() {
            if ui.selectable_value(chosen, nth, name.as_ref()).clicked() {
                ui.close();
            }
        }
    };
    egui::ComboBox::from_id_salt(id)
        .width(width)
        .height(420.0)
        .selected_text(shown)
        .show_ui(ui, list)
        .response
}
