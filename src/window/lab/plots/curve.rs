//! One figure for each value of the swept setting.

use bevy_egui::egui::Ui;
use egui_plot::{Bar, BarChart, FilledArea, GridMark, Line, PlotUi, Points};

use super::answer;
use super::fixed_plot::{fixed_plot, show_plot};
use crate::lab::{Estimate, Experiment, Interval, Summary};
use crate::setup::value_label;
use crate::window::lab::ShownResults;
use crate::window::lab::question::{Metric, label_of};
use crate::window::theme;
use crate::window::widgets::{WithTip, menu, plot_cursor};

const MOST_WHISKERS: usize = 60;
const FEWEST_GAMES_FOR_AN_ANSWER: u64 = 10;

/// Gives the variant that the other plots are to show.
pub fn show(
    ui: &mut Ui,
    experiment: &Experiment,
    summaries: &[Summary],
    shown: &mut ShownResults,
    height: f32,
) -> usize {
    let subject = experiment.subject;
    let swept: Vec<_> = experiment.swept.iter().map(|name| label_of(name)).collect();
    let swept = swept.join(", ");
    let labels: Vec<String> = experiment
        .variants
        .iter()
        .map(|variant| value_label(&variant.values.join(", ")))
        .collect();
    let estimates: Vec<Estimate> = summaries
        .iter()
        .map(|summary| shown.metric.of(summary))
        .collect();
    let (answering, sentence) = answer::of_sweep(shown.metric, &swept, &labels, &estimates);
    let focused = shown.variant.unwrap_or(answering);
    let is_too_soon = summaries
        .iter()
        .any(|summary| summary.games < FEWEST_GAMES_FOR_AN_ANSWER);
    let sentence = if is_too_soon {
        "Too few games to say. The whiskers show what is still possible.".into()
    } else {
        sentence
    };
    answer::show(ui, sentence);

    let mut chosen = plot(ui, &labels, &estimates, focused, height);
    ui.horizontal_wrapped(|ui| {
        let metrics = Metric::all(subject);
        let names: Vec<_> = metrics.iter().map(|metric| metric.name()).collect();
        let mut metric = metrics
            .iter()
            .position(|&metric| metric == shown.metric)
            .unwrap_or(0);
        menu(ui, "metric", 150.0, &names, &mut metric)
            .with_tip("What the curve shows, with its 95 % interval");
        shown.metric = metrics[metric];
        ui.colored_label(theme::MUTED, format!("by {swept}. Details for"));
        // A menu does not wrap by itself.
        if ui.available_size_before_wrap().x < 100.0 {
            ui.end_row();
        }
        menu(ui, "variant", 90.0, &labels, &mut chosen)
            .with_tip("The value that the plots below are about");
    });
    if chosen != focused {
        shown.variant = Some(chosen);
    }
    focused
}

/// Gives the variant that is chosen now.
fn plot(
    ui: &mut Ui,
    labels: &[String],
    estimates: &[Estimate],
    focused: usize,
    height: f32,
) -> usize {
    // Numbers are drawn to scale and joined by a line. Names have no order, and get bars.
    let numbers: Option<Vec<f64>> = labels.iter().map(|label| label.parse().ok()).collect();
    let is_numeric = numbers.is_some();
    let xs = numbers.unwrap_or_else(|| (0..labels.len()).map(|nth| nth as f64).collect());
    let mut points: Vec<_> = xs.iter().copied().zip(estimates.iter().copied()).collect();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut frame = fixed_plot("curve", height);
    if !is_numeric {
        let name =
            |mark: GridMark, _: &_| labels.get(mark.value as usize).cloned().unwrap_or_default();
        frame = frame
            .x_grid_spacer(|_| {
                xs.iter()
                    .map(|&value| GridMark {
                        value,
                        step_size: 1.0,
                    })
                    .collect()
            })
            .x_axis_formatter(name);
    }
    let plot = show_plot(ui, frame, |plot| {
        if is_numeric {
            line(plot, &points)
        } else {
            bars(plot, &points)
        }
        // Many whiskers would run together into a solid block, so then the band stands alone.
        let with_whiskers = points.iter().filter(|_| points.len() <= MOST_WHISKERS);
        for &(x, estimate) in with_whiskers {
            let Interval { low, high } = extent(estimate);
            let whisker = Line::new("", vec![[x, low], [x, high]]);
            plot.line(whisker.color(theme::ACCENT).width(1.5));
        }
        // A ring marks the chosen value. A line would hide its whisker.
        let chosen = Points::new("", vec![[xs[focused], estimates[focused].value]]);
        plot.points(chosen.radius(9.0).filled(false).color(theme::TEXT));
    });
    let nearest_to =
        |x: f64| (0..xs.len()).min_by(|&a, &b| (xs[a] - x).abs().total_cmp(&(xs[b] - x).abs()));
    let by_pointer = plot.pointed_x().and_then(nearest_to);

    let by_keys = plot_cursor(ui, &plot.response, [xs.len(), 1], [focused, 0]).map(|[nth, _]| nth);
    let Some(nth) = by_keys.or(by_pointer) else {
        return focused;
    };
    let estimate = in_figures(estimates[nth]);
    let tip = format!("{}: {estimate}. See it below", labels[nth]);
    let is_pressed = plot
        .response
        .with_tip_and(&tip, || "Tab, then the arrows".into())
        .clicked();
    if is_pressed || by_keys.is_some() {
        nth
    } else {
        focused
    }
}

/// An estimate with no interval is drawn as a point.
fn extent(estimate: Estimate) -> Interval {
    estimate.interval.unwrap_or(Interval {
        low: estimate.value,
        high: estimate.value,
    })
}

fn in_figures(Estimate { value, interval }: Estimate) -> String {
    match interval {
        Some(Interval { low, high }) => format!("{value:.1} ({low:.1} to {high:.1})"),
        None => format!("{value:.1}"),
    }
}

fn line(plot: &mut PlotUi<'_>, points: &[(f64, Estimate)]) {
    let part = |of: fn(&(f64, Estimate)) -> f64| points.iter().map(of).collect::<Vec<_>>();
    let band = FilledArea::new(
        "",
        &part(|at| at.0),
        &part(|at| extent(at.1).low),
        &part(|at| extent(at.1).high),
    );
    plot.add(band.fill_color(theme::ACCENT.gamma_multiply(0.2)));
    let values: Vec<_> = points
        .iter()
        .map(|&(x, estimate)| [x, estimate.value])
        .collect();
    let curve = Line::new("", values.clone());
    plot.line(curve.color(theme::ACCENT).width(2.0));
    plot.points(Points::new("", values).radius(4.0).color(theme::ACCENT));
}

fn bars(plot: &mut PlotUi<'_>, points: &[(f64, Estimate)]) {
    let bar = |&(x, estimate): &(f64, Estimate)| {
        Bar::new(x, estimate.value)
            .width(0.6)
            .fill(theme::ACCENT.gamma_multiply(0.3))
            .stroke((1.0, theme::ACCENT))
    };
    plot.bar_chart(BarChart::new("", points.iter().map(bar).collect()).allow_hover(false));
}
