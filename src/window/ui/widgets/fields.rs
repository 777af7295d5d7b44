//! Fields for numbers, which work by keys, by mouse and by finger.
//!
//! A field holds its number as text, so that whatever is typed can be shown and refused with a
//! reason. It changes only when the typing is finished, so 10 is never taken for 1.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Key, Response, Sense, TextEdit, Ui, vec2};

use super::tips::WithTip;

const HEIGHT: f32 = 26.0;
const STEP_BUTTON_WIDTH: f32 = 24.0;
const GAP: f32 = 2.0;

/// The keys for a field's tip.
pub fn by_typing() -> String {
    "Tab, then type".into()
}

/// What a field shows for as long as it has the keyboard.
#[derive(Clone)]
struct Typing {
    text: String,
    /// Until the first key, all of the text is selected, so that typing replaces it.
    is_untouched: bool,
}

/// The value is changed by Enter, Tab or a press elsewhere. Esc leaves it as it was.
pub fn text_field(ui: &mut Ui, value: &mut String, width: f32) -> Response {
    let id = ui.next_auto_id().with("field");
    let earlier: Option<Typing> = ui.data(|data| data.get_temp(id));
    let mut typing = earlier.clone().unwrap_or(Typing {
        text: value.clone(),
        is_untouched: true,
    });
    if typing.is_untouched {
        select_all(ui, id, &typing.text);
    }
    let field = TextEdit::singleline(&mut typing.text)
        .id(id)
        .char_limit(200)
        .margin(vec2(7.0, 5.0));
    let response = ui.add_sized([width, HEIGHT], field);
    if response.has_focus() {
        let has_moved_cursor = earlier.is_some()
            && ui.input(|input| {
                [Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End]
                    .into_iter()
                    .any(|key| input.key_pressed(key))
            });
        typing.is_untouched &= !response.changed() && !has_moved_cursor;
        ui.data_mut(|data| data.insert_temp(id, typing));
    } else if earlier.is_some() {
        ui.data_mut(|data| data.remove::<Typing>(id));
        // Egui has taken the focus away as soon as Esc went down.
        if response.lost_focus() && !ui.input(|input| input.key_pressed(Key::Escape)) {
            *value = typing.text;
        }
    }
    response
}

fn select_all(ui: &Ui, field: egui::Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let everything = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(everything));
    state.store(ui.ctx(), field);
}

/// A number with buttons for one less and one more. A mouse can drag it too, but a finger that
/// swipes over it only scrolls.
pub fn count_field(ui: &mut Ui, count: &mut String, width: f32) -> Response {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        let response = text_field(ui, count, width - 2.0 * (STEP_BUTTON_WIDTH + GAP));
        follow_mouse_drag(ui, &response, count);
        for (symbol, change, tip) in [("−", -1, "One less"), ("+", 1, "One more")] {
            // These are for the pointer alone, so Tab passes them by.
            let button = egui::Button::new(symbol).sense(Sense::CLICK);
            let step = ui.add_sized([STEP_BUTTON_WIDTH, HEIGHT], button);
            if step.with_tip_and(tip, || "or type it".into()).clicked() {
                *count = changed_by(count, change);
            }
        }
        response
    };
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.horizontal(row).inner
}

/// A drag counts as typing, which is finished when the button is let go.
fn follow_mouse_drag(ui: &Ui, field: &Response, count: &str) {
    if ui.input(|input| input.has_touch_screen()) {
        return;
    }
    if let Some(distance) = field.total_drag_delta() {
        // A larger number changes faster, so that one drag can double it.
        let speed = (count.parse().unwrap_or(0.0) / 100.0_f32).max(0.1);
        let typing = Typing {
            text: changed_by(count, (speed * distance.x) as i32),
            is_untouched: true,
        };
        ui.data_mut(|data| data.insert_temp(field.id, typing));
    }
    let typing: Option<Typing> = ui.data(|data| data.get_temp(field.id));
    if field.drag_stopped() && typing.is_some_and(|typing| typing.text != count) {
        field.surrender_focus();
        ui.ctx().request_repaint();
    }
}

fn changed_by(count: &str, change: i32) -> String {
    let count: u32 = count.trim().parse().unwrap_or(0);
    count.saturating_add_signed(change).to_string()
}
