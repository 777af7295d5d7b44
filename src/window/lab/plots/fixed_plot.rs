//! The look that the plots share: fixed in place, and one stop for the Tab key.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Response, Sense, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotTransform, PlotUi, uniform_grid_spacer};

use crate::grid::round_step;
use crate::window::widgets::LastInput;

/// The least room between two labels on the y axis and on the x axis, in points.
const ROW_GAP: f32 = 20.0;
const COLUMN_GAP: f32 = 60.0;

pub struct ShownPlot {
    pub response: Response,
    pub transform: PlotTransform,
}

impl ShownPlot {
    /// The value on the x axis under the pointer, unless the keys are in use.
    pub fn pointed_x(&self) -> Option<f64> {
        let is_pointing = LastInput::of(&self.response.ctx) == LastInput::Pointer;
        let point = self.response.hover_pos().filter(|_| is_pointing)?;
        Some(self.transform.value_from_position(point).x)
    }
}

/// An empty plot, with round numbers along both axes.
pub fn fixed_plot<'a>(name: &str, height: f32) -> Plot<'a> {
    // By default, labels that stand close together fade until they cannot be read.
    let axis =
        |hints: AxisHints<'a>, gap: f32| hints.label_spacing(gap - 1.0..=gap).formatter(label);
    let y_axis = axis(AxisHints::new_y(), ROW_GAP).min_thickness(36.0);
    let x_axis = axis(AxisHints::new_x(), COLUMN_GAP);
    // The library steps by powers of ten alone, which can leave a small plot with no label but 0.
    // Settings and results are whole numbers, so the x axis never counts in less than ones.
    let x_steps = |grid: GridInput| {
        let least = grid.base_step_size * f64::from(COLUMN_GAP / ROW_GAP);
        [round_step(least.max(1.0)); 3]
    };
    let y_steps = |grid: GridInput| [round_step(grid.base_step_size); 3];
    Plot::new(name)
        .height(height)
        .show_grid([false, true])
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .grid_spacing(ROW_GAP..=120.0)
        .x_grid_spacer(uniform_grid_spacer(x_steps))
        .y_grid_spacer(uniform_grid_spacer(y_steps))
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
}

/// A mark's value, with as many decimals as its step has.
fn label(mark: GridMark, _: &RangeInclusive<f64>) -> String {
    let decimals = (-mark.step_size.log10().floor()).max(0.0) as usize;
    format!("{:.decimals$}", mark.value)
}

pub fn show_plot<'a>(
    ui: &mut Ui,
    plot: Plot<'a>,
    contents: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> ShownPlot {
    // Disabling the plot stops it from being dragged or zoomed, and keeps Tab off its axes.
    let disabled = |ui: &mut Ui| {
        ui.visuals_mut().disabled_alpha = 1.0;
        ui.disable();
        plot.show(ui, contents)
    };
    let shown = ui.scope(disabled).inner;
    ShownPlot {
        response: ui.interact(
            shown.response.rect,
            shown.response.id.with("pick"),
            Sense::click(),
        ),
        transform: shown.transform,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_round_and_their_labels_keep_every_digit() {
        let cases = [
            (0.013, "0.02"),
            (0.3, "0.5"),
            (0.7, "1"),
            (11.0, "20"),
            (170.0, "200"),
            (500.0, "500"),
        ];
        for (least, wanted) in cases {
            let step = round_step(least);
            let first_mark = GridMark {
                value: step,
                step_size: step,
            };
            assert_eq!(label(first_mark, &(0.0..=step)), wanted);
        }
    }
}
