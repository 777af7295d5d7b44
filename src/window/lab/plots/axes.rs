//! The look that the plots share: fixed in place, with marks on round numbers.
//!
//! The axes are labelled here, since each of egui_plot's own is an invisible stop for the Tab key.

use bevy_egui::egui::{self, Align2, Rangef, Sense, Ui, pos2};
use egui_plot::{Plot, PlotResponse, PlotUi};

use crate::window::theme;
use crate::window::widgets::{Hand, Widgets};

/// Room for the labels.
const MARGIN: egui::Margin = egui::Margin {
    left: 42,
    right: 8,
    top: 4,
    bottom: 18,
};

pub fn fixed_plot<'a, R>(
    ui: &mut Ui,
    name: &str,
    height: f32,
    contents: impl FnOnce(&mut PlotUi<'a>) -> R + 'a,
) -> PlotResponse<R> {
    let plot = Plot::new(name)
        .height(height - MARGIN.sum().y)
        .sense(Sense::click())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .show_background(false);
    let shown = egui::Frame::new()
        .inner_margin(MARGIN)
        .show(ui, |ui| plot.show(ui, contents))
        .inner;
    let (frame, bounds) = (shown.response.rect, shown.transform.bounds());
    for mark in round_marks(bounds.min()[1], bounds.max()[1], frame.height() / 20.0) {
        let y = shown.transform.position_from_point_y(mark);
        ui.painter()
            .hline(frame.x_range(), y, (1.0, theme::MUTED.gamma_multiply(0.12)));
        ui.write(
            pos2(frame.left() - 5.0, y),
            Align2::RIGHT_CENTER,
            brief(mark),
            theme::plain(12.0),
            theme::MUTED,
        );
    }
    shown
}

/// Leaves out any label that would run into an earlier one.
pub fn label_x_axis<R>(
    ui: &Ui,
    plot: &PlotResponse<R>,
    labels: impl Iterator<Item = (f64, String)>,
) {
    let mut taken: Vec<Rangef> = Vec::new();
    for (value, label) in labels {
        let galley = ui
            .painter()
            .layout_no_wrap(label, theme::plain(12.0), theme::MUTED);
        let span = Rangef::point(plot.transform.position_from_point_x(value))
            .expand(galley.size().x / 2.0);
        if !taken.iter().any(|other| other.expand(8.0).intersects(span)) {
            ui.painter().galley(
                pos2(span.min, plot.response.rect.bottom() + 3.0),
                galley,
                theme::MUTED,
            );
            taken.push(span);
        }
    }
}

/// The part that a plot's contents found under the pointer, unless the keys are in use.
pub fn pointed_at(plot: &PlotResponse<Option<usize>>) -> Option<usize> {
    plot.inner
        .filter(|_| plot.response.hovered() && Hand::of(&plot.response.ctx) == Hand::Pointing)
}

/// Round numbers from `low` to `high`, with at most about `most` steps between the two.
pub fn round_marks(low: f64, high: f64, most: f32) -> Vec<f64> {
    let mut steps =
        (-3..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let Some(step) = steps.find(|step| (high - low) / step <= most.clamp(3.0, 6.0).into()) else {
        return Vec::new();
    };
    let first = (low / step).ceil();
    (0..7)
        .map(|nth| (first + f64::from(nth)) * step)
        .filter(|&mark| mark <= high)
        .collect()
}

/// A round number in few characters.
pub fn brief(mark: f64) -> String {
    let (mark, unit) = match mark.abs() {
        1e6.. => (mark / 1e6, "M"),
        1e4.. => (mark / 1e3, "k"),
        _ => (mark, ""),
    };
    // Adding zero turns a negative zero into a plain one.
    format!("{}{unit}", (mark * 1e3).round() / 1e3 + 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_round_and_read_as_such() {
        let labels = |low, high| {
            round_marks(low, high, 6.0)
                .into_iter()
                .map(brief)
                .collect::<Vec<_>>()
        };
        assert_eq!(labels(-0.01, 0.35), ["0", "0.1", "0.2", "0.3"]);
        assert_eq!(labels(-9e3, 41e3), ["0", "10k", "20k", "30k", "40k"]);
        assert!(labels(f64::NAN, f64::INFINITY).is_empty());
    }
}
