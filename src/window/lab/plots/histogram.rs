//! How one measure is spread. Any bar leads to a game like those that it counts.

use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart};

use super::axes::{brief, fixed_plot, label_x_axis, pointed_at, round_marks};
use crate::game::Seed;
use crate::lab::{Bin, Subject, Summary};
use crate::window::action::Action;
use crate::window::theme;
use crate::window::widgets::{BY_TAB, Explain, Widgets, button, cursor, icon, menu};

pub fn show(
    ui: &mut Ui,
    subject: &Subject,
    summary: &Summary,
    measure: &mut usize,
    height: f32,
    watch: &dyn Fn(Seed) -> Action,
) {
    ui.horizontal_wrapped(|ui| {
        menu(ui, "measure", 100.0, subject.measures, measure).explain(
            "The bars count games by this. Its mean has a 95 % interval",
            BY_TAB,
        );
        let mean = summary.measures[*measure].mean();
        ui.colored_label(
            theme::MUTED,
            format!("mean {:.1} ± {:.1}", mean.value, mean.high - mean.value),
        );
    });
    let (name, values) = (subject.measures[*measure], &summary.measures[*measure]);
    if let Some(seed) = bars(ui, name, &values.histogram(24), height) {
        ui.ask(watch(seed));
    }
    ui.horizontal_wrapped(|ui| {
        for ((value, seed), which) in values
            .extremes()
            .into_iter()
            .flatten()
            .zip(["Smallest", "Biggest"])
        {
            ui.control(
                button(icon::EYE, &format!("{which} {name}")),
                &format!("Watch the game with {value}"),
                watch(seed),
            );
        }
    });
}

/// Gives a game from the bar that was pressed.
fn bars(ui: &mut Ui, name: &str, bins: &[Bin], height: f32) -> Option<Seed> {
    // Its middle and its width.
    let place = |bin: &Bin| {
        let (low, high) = (*bin.values.start() as f64, *bin.values.end() as f64);
        (low.midpoint(high), high - low + 1.0)
    };
    let bars = bins.iter().map(|bin| {
        let (middle, width) = place(bin);
        Bar::new(middle, bin.count as f64)
            .width(0.9 * width)
            .fill(theme::GREEDY)
            .stroke(egui::Stroke::NONE)
    });
    let plot = fixed_plot(ui, "histogram", height, |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        let pointer = plot.pointer_coordinate()?;
        bins.iter()
            .position(|bin| bin.values.contains(&(pointer.x.round() as i64)))
    });
    let bounds = plot.transform.bounds();
    let marks = round_marks(
        bounds.min()[0],
        bounds.max()[0],
        plot.response.rect.width() / 36.0,
    );
    label_x_axis(ui, &plot, marks.into_iter().map(|mark| (mark, brief(mark))));

    let tallest = (0..bins.len())
        .max_by_key(|&nth| bins[nth].count)
        .unwrap_or(0);
    let by_keys = cursor(ui, &plot.response, [bins.len(), 1], [tallest, 0]).map(|[nth, _]| nth);
    let bin = bins.get(by_keys.or(pointed_at(&plot))?)?;

    let (middle, width) = place(bin);
    let [left, right] =
        [-0.5, 0.5].map(|side| plot.transform.position_from_point_x(middle + side * width));
    let column = egui::Rect::from_x_y_ranges(left..=right, plot.response.rect.y_range());
    ui.painter()
        .rect_stroke(column, 2.0, (1.5, theme::ACCENT), egui::StrokeKind::Inside);
    let (low, high) = (bin.values.start(), bin.values.end());
    let tip = format!("{name} {low} to {high}: {} games. Watch one", bin.count);
    let is_pressed = plot
        .response
        .explain(&tip, "Tab, then the arrows and Enter")
        .clicked();
    bin.example.filter(|_| is_pressed)
}
