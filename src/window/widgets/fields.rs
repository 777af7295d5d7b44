//! Fields for numbers. Whatever can be typed can also be clicked together, on a keypad.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Popup, PopupCloseBehavior, Response, RichText, Sense, Ui, vec2};

use super::{Explain, Hand, NO_ICON, button, icon};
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
        let field = egui::TextEdit::singleline(text)
            .char_limit(longest)
            .margin(vec2(7.0, 5.0));
        let response = ui.add_sized([room, HEIGHT], field);
        if response.gained_focus() && Hand::of(ui.ctx()) == Hand::Steering {
            select_all(ui, response.id, text);
        }
        for &(symbol, change, tip) in steppers {
            if small_button(ui, symbol)
                .explain(tip, "or type it")
                .clicked()
            {
                let count: u32 = text.trim().parse().unwrap_or(0);
                *text = count.saturating_add_signed(change).to_string();
            }
        }
        let opener = small_button(ui, RichText::new(icon::CALCULATOR).font(theme::icons(14.0)));
        if opener.clicked() {
            ui.data_mut(|data| data.insert_temp(Id::NULL, IsUntouched(entry != Entry::Numbers)));
        }
        Popup::from_toggle_button_response(&opener.explain("Keypad", "or type it"))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| keypad(ui, text, entry, longest));
        response
    };
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.horizontal(row).inner
}

fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = egui::TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(CCursor::new);
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui.ctx(), field);
}

/// It is for the mouse alone, so Tab passes it by.
fn small_button(ui: &mut Ui, symbol: impl Into<RichText>) -> Response {
    ui.add_sized(
        [SMALL_BUTTON, HEIGHT],
        egui::Button::new(symbol.into()).sense(Sense::CLICK),
    )
}

/// As on a calculator, the first digit after a keypad opens replaces the number.
#[derive(Clone, Copy, Default)]
struct IsUntouched(bool);

fn keypad(ui: &mut Ui, text: &mut String, entry: Entry, longest: usize) {
    let press = |ui: &mut Ui, symbol, label, tip, key| {
        let button = button(symbol, label).sense(Sense::CLICK);
        let is_pressed = ui
            .add_sized([38.0, 32.0], button)
            .explain(tip, key)
            .clicked();
        is_pressed.then(|| {
            ui.data_mut(|data| data.remove_temp(Id::NULL))
                .unwrap_or_default()
        })
    };
    let type_in =
        |ui: &mut Ui, text: &mut String, sign, tip| match press(ui, NO_ICON, sign, tip, sign) {
            Some(IsUntouched(true)) => *text = String::from(sign),
            Some(_) if text.len() < longest => text.push_str(sign),
            _ => {}
        };
    egui::Grid::new("keypad")
        .min_col_width(0.0)
        .spacing([4.0, 4.0])
        .show(ui, |ui| {
            for row in [["7", "8", "9"], ["4", "5", "6"], ["1", "2", "3"]] {
                row.into_iter()
                    .for_each(|digit| type_in(ui, text, digit, "Add this digit"));
                ui.end_row();
            }
            if press(ui, icon::TRASH, "", "Empty the field", "Ctrl+A, Delete").is_some() {
                text.clear();
            }
            type_in(ui, text, "0", "Add this digit");
            if press(ui, icon::BACKSPACE, "", "Erase the last one", "Backspace").is_some() {
                text.pop();
            }
            ui.end_row();
            if entry == Entry::Numbers {
                for (sign, tip) in [
                    (",", "Another value"),
                    ("..", "Up to"),
                    (":", "In steps of"),
                ] {
                    type_in(ui, text, sign, tip);
                }
            }
        });
    let done = ui.add_sized([122.0, 30.0], button(NO_ICON, "Done").sense(Sense::CLICK));
    if done.explain("Put the keypad away", "Esc").clicked() {
        ui.close();
    }
}
