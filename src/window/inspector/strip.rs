//! A row of chips, one for each step of something: the systems of a move, or a generator's stages.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets, WithTip};

const CAPTION_HEIGHT: f32 = 15.0;
const GAP: f32 = 3.0;

pub struct Chip {
    pub label: String,
    pub tip: String,
    pub look: ChipLook,
    /// Neighbours with the same caption stand under one line, which has these words above it.
    pub caption: Option<String>,
}

/// Each has its own shape as well as its own colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChipLook {
    /// It did something: it is filled, and its label is bold.
    Done,
    /// It did nothing.
    Idle,
    /// It did not run: it is hollow.
    Skipped,
}

/// Shows the chips, on as many lines as they need, and gives the one that was pressed.
pub fn chips(gui: &Gui, ui: &mut Ui, chips: &[Chip], chosen: Option<usize>) -> Option<usize> {
    // On a phone they are narrower, so that fewer lines are needed, and higher, for a finger.
    let (height, padding, font_size) = match gui.layout.is_small() {
        true => (34.0, 3.0, 11.0),
        false => (26.0, 7.0, 12.5),
    };
    let has_captions = chips.iter().any(|chip| chip.caption.is_some());
    let room_above = if has_captions { CAPTION_HEIGHT } else { 0.0 };
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
        for (nth, chip) in chips.iter().enumerate() {
            // Every chip is as wide as it would be in bold, so none moves from one move to the next.
            let painter = ui.painter();
            let label =
                painter.layout_no_wrap(chip.label.clone(), theme::bold(font_size), theme::TEXT);
            let size = vec2(label.size().x + 2.0 * padding, room_above + height);
            let (place, response) = ui.allocate_exact_size(size, Sense::click());
            let rect = place.with_min_y(place.top() + room_above);
            paint_chip(ui, rect, chip, font_size, &response, chosen == Some(nth));
            let is_first = nth == 0 || chips[nth - 1].caption != chip.caption;
            if let Some(caption) = &chip.caption {
                paint_caption(ui, rect, is_first.then_some(caption));
            }
            if response.with_tip(&chip.tip).clicked() {
                pressed = Some(nth);
            }
        }
    });
    pressed
}

fn paint_chip(ui: &Ui, rect: Rect, chip: &Chip, size: f32, response: &Response, is_chosen: bool) {
    let green = theme::PANEL.lerp_to_gamma(theme::GOOD, 0.18);
    let (fill, ink, font) = match chip.look {
        ChipLook::Done => (green, theme::GOOD, theme::bold(size)),
        ChipLook::Idle => (theme::RAISED, theme::TEXT, theme::plain(size)),
        ChipLook::Skipped => (Color32::TRANSPARENT, theme::MUTED, theme::plain(size)),
    };
    let outline = if response.has_focus() {
        Stroke::new(1.5, theme::TEXT)
    } else if is_chosen {
        Stroke::new(2.0, theme::ACCENT)
    } else if response.hovered() {
        Stroke::new(1.5, theme::MUTED)
    } else {
        Stroke::new(1.0, theme::RAISED)
    };
    ui.painter()
        .rect(rect, 6.0, fill, outline, StrokeKind::Inside);
    ui.paint_text(rect.center(), Align2::CENTER_CENTER, &chip.label, font, ink);
}

/// The first chip of a group has the words, and the others only carry its line on.
fn paint_caption(ui: &Ui, chip: Rect, words: Option<&String>) {
    let left = chip.left() - if words.is_some() { 0.0 } else { GAP };
    let line = (1.0, theme::MUTED.gamma_multiply(0.6));
    ui.painter()
        .hline(left..=chip.right(), chip.top() - 2.5, line);
    if let Some(words) = words {
        let corner = chip.left_top() - vec2(0.0, 3.0);
        let font = theme::plain(10.5);
        ui.paint_text(corner, Align2::LEFT_BOTTOM, words, font, theme::MUTED);
    }
}
