//! The look that the plots share: fixed in place, and one stop for the Tab key.

use bevy_egui::egui::{Response, Sense, Ui};
use egui_plot::{AxisHints, Plot, PlotTransform, PlotUi};

use crate::window::widgets::LastInput;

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

pub fn fixed_plot<'a>(
    ui: &mut Ui,
    plot: Plot<'a>,
    contents: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> ShownPlot {
    // By default, labels that stand close together fade until they cannot be read.
    let y_axis = AxisHints::new_y()
        .label_spacing(19.0..=20.0)
        .min_thickness(36.0);
    let plot = plot
        .show_grid([false, true])
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .grid_spacing(20.0..=120.0)
        .custom_y_axes(vec![y_axis]);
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
