//! Fields for numbers, which work by mouse as well as by keys.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, DragValue, Response, Sense, Ui, vec2};

use super::{LastInput, WithTip};

const HEIGHT: f32 = 26.0;
const STEP_BUTTON_WIDTH: f32 = 24.0;
const GAP: f32 = 2.0;

/// The keys for a field's tip.
pub fn by_typing() -> String {
    "Tab, then type".into()
}

/// A number that can be dragged, or clicked and typed.
///
/// It changes only when the drag or the typing is finished, so 10 is never taken for 1.
pub fn number_field(ui: &mut Ui, number: &mut u32, width: f32) -> Response {
    let slot = ui.next_auto_id().with("dragged to");
    let mut shown = ui.data(|data| data.get_temp(slot)).unwrap_or(*number);
    // A larger number changes faster, so that one drag can double it.
    let speed = (f64::from(shown) / 100.0).max(0.1);
    let field = DragValue::new(&mut shown)
        .speed(speed)
        .update_while_editing(false);
    let response = ui.add_sized([width, HEIGHT], field);
    if response.dragged() {
        ui.data_mut(|data| data.insert_temp(slot, shown));
    } else {
        ui.data_mut(|data| data.remove::<u32>(slot));
        *number = shown;
    }
    // A phone opens its keyboard only while the finger is still on the field.
    if response.contains_pointer() && !response.dragged() {
        ui.output_mut(|output| output.mutable_text_under_cursor = true);
    }
    response
}

/// A number with buttons for one less and one more.
pub fn count_field(ui: &mut Ui, count: &mut u32, width: f32) -> Response {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.y = 0.0;
        let response = number_field(ui, count, width - 2.0 * (STEP_BUTTON_WIDTH + GAP));
        ui.spacing_mut().button_padding.x = 0.0;
        for (symbol, change, tip) in [("−", -1, "One less"), ("+", 1, "One more")] {
            // These are for the mouse alone, so Tab passes them by.
            let button = egui::Button::new(symbol).sense(Sense::CLICK);
            let step = ui.add_sized([STEP_BUTTON_WIDTH, HEIGHT], button);
            if step.with_tip_and(tip, || "or type it".into()).clicked() {
                *count = count.saturating_add_signed(change);
            }
        }
        response
    };
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.horizontal(row).inner
}

/// A line of text, all of which is selected when Tab reaches it.
pub fn text_field(ui: &mut Ui, text: &mut String, width: f32) -> Response {
    let field = egui::TextEdit::singleline(text)
        .char_limit(200)
        .margin(vec2(7.0, 5.0));
    let response = ui.add_sized([width, HEIGHT], field);
    if response.gained_focus() && LastInput::of(ui.ctx()) == LastInput::TabOrArrow {
        let mut state = egui::TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        let everything = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(everything));
        state.store(ui.ctx(), response.id);
    }
    response
}
