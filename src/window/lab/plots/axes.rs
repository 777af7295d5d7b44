//! The look that the plots share: fixed in place, with marks on round numbers.

use bevy_egui::egui::Sense;
use egui_plot::{AxisHints, GridInput, GridMark, Plot};

use crate::window::theme;

pub fn fixed_plot(name: &str, height: f32) -> Plot<'_> {
    let plot = Plot::new(name)
        .height(height)
        .sense(Sense::click())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    // Left alone, labels fade as they get closer, and can no longer be read.
    let plot = plot
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(30.0..=31.0)])
        .custom_y_axes(vec![AxisHints::new_y().label_spacing(14.0..=15.0)]);
    plot.y_grid_spacer(round_marks)
        .x_grid_spacer(round_marks)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(theme::MUTED)
        .grid_spacing(10.0..=2000.0)
}

/// Three to six marks on round numbers.
fn round_marks(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let steps = (-3..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let Some(step_size) = steps.into_iter().find(|step| (high - low) / step <= 6.0) else {
        return Vec::new();
    };
    let first = (low / step_size).ceil();
    (0..7)
        .map(|nth| GridMark { value: (first + f64::from(nth)) * step_size + 0.0, step_size })
        .filter(|mark| mark.value <= high)
        .collect()
}
