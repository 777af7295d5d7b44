//! A histogram whose bars can be pressed: by the mouse, by a finger, or by Tab and Enter.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use crate::game::Seed;
use crate::lab::Bin;
use crate::window::board::tag;
use crate::window::ui::theme;
use crate::window::ui::widgets::{Widgets, WithTip};
use crate::words::counted;

/// Room for the words above the bars, and for the numbers under them, in points.
const MARGIN: f32 = 20.0;

/// Gives a game from the bar that was pressed.
pub fn histogram(
    ui: &mut Ui,
    bins: &[Bin],
    own_value: i64,
    measure: &str,
    height: f32,
) -> Option<Seed> {
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let plot = whole.shrink2(vec2(12.0, MARGIN));
    let low = own_value.min(*bins.first()?.values.start());
    let high = own_value.max(*bins.last()?.values.end()) + 1;
    let x_of = |value: i64| plot.left() + plot.width() * (value - low) as f32 / (high - low) as f32;
    let tallest = bins.iter().map(|bin| bin.count).max()? as f32;
    let mut pressed = None;
    let mut numbered_up_to = f32::MIN;
    for bin in bins {
        let (first, last) = (*bin.values.start(), *bin.values.end());
        let column = Rect::from_x_y_ranges(x_of(first)..=x_of(last + 1), plot.y_range());
        if column.left() > numbered_up_to {
            let foot = column.left_bottom() + vec2(0.0, 4.0);
            ui.paint_text(
                foot,
                Align2::CENTER_TOP,
                first,
                theme::plain(11.5),
                theme::MUTED,
            );
            numbered_up_to = column.left() + 44.0;
        }
        let Some(seed) = bin.example else {
            continue;
        };
        // The whole column takes the press, so that the lowest bar is as easy to hit as any.
        let tip = format!(
            "{} with a {measure} of {first} to {last}. Watch one",
            counted(bin.count, "game")
        );
        let response = ui
            .interact(column, id.with(first), Sense::click())
            .with_tip(&tip);
        let is_lit = response.hovered() || response.has_focus();
        let bar_height = (plot.height() * bin.count as f32 / tallest).max(2.0);
        let bar = column
            .with_min_y(plot.bottom() - bar_height)
            .shrink2(vec2(1.0, 0.0));
        ui.painter()
            .rect_filled(bar, 2.0, if is_lit { theme::TEXT } else { theme::GREEDY });
        if response.clicked() {
            pressed = Some(seed);
        }
    }
    let own_x = x_of(own_value).midpoint(x_of(own_value + 1));
    ui.painter()
        .vline(own_x, plot.y_range(), (2.0, theme::ACCENT));
    let painter = ui.painter().with_clip_rect(whole);
    tag(
        &painter,
        pos2(own_x, whole.top() + MARGIN / 2.0),
        "This game",
        12.0,
        theme::ACCENT,
    );
    pressed
}
