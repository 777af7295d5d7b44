//! Buttons with an icon and a label.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Button, Color32, TextFormat, vec2};

use crate::window::ui::theme;

pub const NO_ICON: &str = "";

pub fn button(icon: &str, text: &str) -> Button<'static> {
    Button::new(caption(icon, text, theme::TEXT)).min_size(vec2(30.0, 30.0))
}

/// The one button in a place that most people will want.
pub fn primary(icon: &str, text: &str) -> Button<'static> {
    Button::new(caption(icon, text, theme::NIGHT))
        .fill(theme::ACCENT)
        .min_size(vec2(30.0, 30.0))
}

fn caption(icon: &str, text: &str, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format = |font_id| TextFormat {
        font_id,
        color: colour,
        valign: Align::Center,
        ..TextFormat::default()
    };
    if !icon.is_empty() {
        job.append(icon, 0.0, format(theme::icons(15.0)));
    }
    if !text.is_empty() {
        let gap = if icon.is_empty() { 0.0 } else { 5.0 };
        job.append(text, gap, format(theme::plain(13.5)));
    }
    job
}
