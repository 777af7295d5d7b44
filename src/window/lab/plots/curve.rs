//! One figure for each value of the swept setting, and the answer in a sentence.

use bevy_egui::egui::{RichText, Ui};
use egui_plot::{FilledArea, GridMark, Line, PlotUi, Points, VLine};

use super::axes::fixed_plot;
use crate::lab::{Estimate, Experiment, Subject, Summary};
use crate::window::lab::Focus;
use crate::window::lab::question::Metric;
use crate::window::theme;
use crate::window::widgets::{BY_TAB, Explain, Hand, cursor, menu};

/// Gives the variant that the other plots are to show.
pub fn show(
    ui: &mut Ui,
    experiment: &Experiment,
    summaries: &[Summary],
    focus: &mut Focus,
    height: f32,
) -> usize {
    let (subject, swept) = (experiment.subject, experiment.swept.join(", "));
    let labels: Vec<String> =
        experiment.variants.iter().map(|variant| variant.values.join(", ")).collect();
    let estimates: Vec<Estimate> =
        summaries.iter().map(|summary| focus.metric.of(subject, summary)).collect();
    let (answering, sentence) = answer(focus.metric, subject, &swept, &labels, &estimates);
    let focused = focus.variant.unwrap_or(answering);
    ui.label(RichText::new(sentence).font(theme::bold(15.0)).color(theme::ACCENT));

    let mut chosen = plot(ui, &labels, &estimates, focused, height);
    ui.horizontal(|ui| {
        let metrics = Metric::all(subject);
        let names: Vec<_> = metrics.iter().map(|metric| metric.name(subject)).collect();
        let mut metric = metrics.iter().position(|&metric| metric == focus.metric).unwrap_or(0);
        menu(ui, "metric", 150.0, &names, &mut metric)
            .explain("What the curve shows, with its 95 % interval", BY_TAB);
        focus.metric = metrics[metric];
        ui.colored_label(theme::MUTED, format!("by {swept}. Details for"));
        menu(ui, "variant", 90.0, &labels, &mut chosen)
            .explain("The value that the plots below are about", BY_TAB);
    });
    if chosen != focused {
        focus.variant = Some(chosen);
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
    let (count, every) = (labels.len(), labels.len().div_ceil(12));
    let mark = |nth: usize| GridMark { value: nth as f64, step_size: 100.0 };
    let plot = fixed_plot("curve", height)
        .include_x(-0.5)
        .include_x(count as f64 - 0.5)
        .x_grid_spacer(|_| (0..count).step_by(every).map(mark).collect())
        .x_axis_formatter(|mark, _| labels.get(mark.value as usize).cloned().unwrap_or_default())
        .show(ui, |plot| {
            plot.vline(VLine::new("", focused as f64).color(theme::MUTED));
            // Names have no order, so only numbers are joined by a line.
            draw(plot, estimates, labels.iter().all(|label| label.parse::<u32>().is_ok()));
            plot.pointer_coordinate().map(|pointer| (pointer.x.round() as usize).min(count - 1))
        });
    let by_keys = cursor(ui, &plot.response, [count, 1], [focused, 0]).map(|[nth, _]| nth);
    let is_pointing = Hand::of(ui.ctx()) == Hand::Pointing;
    let Some(nth) = (if is_pointing { plot.inner } else { by_keys }) else { return focused };
    let Estimate { value, low, high } = estimates[nth];
    let tip = format!("{}: {value:.1} ({low:.1} to {high:.1})\nSee it below", labels[nth]);
    let is_pressed = plot.response.explain(&tip, "Tab, then the arrows").clicked();
    if is_pressed || !is_pointing { nth } else { focused }
}

fn draw(plot: &mut PlotUi<'_>, estimates: &[Estimate], is_joined: bool) {
    let xs: Vec<f64> = (0..estimates.len()).map(|nth| nth as f64).collect();
    let points: Vec<_> =
        xs.iter().zip(estimates).map(|(&x, estimate)| [x, estimate.value]).collect();
    if is_joined {
        let (lows, highs): (Vec<_>, Vec<_>) =
            estimates.iter().map(|estimate| (estimate.low, estimate.high)).unzip();
        plot.add(
            FilledArea::new("", &xs, &lows, &highs).fill_color(theme::ACCENT.gamma_multiply(0.2)),
        );
        plot.line(Line::new("", points.clone()).color(theme::ACCENT).width(2.0));
    }
    for (&x, estimate) in xs.iter().zip(estimates) {
        let interval = vec![[x, estimate.low], [x, estimate.high]];
        plot.line(Line::new("", interval).color(theme::ACCENT).width(1.5));
    }
    plot.points(Points::new("", points).radius(4.0).color(theme::ACCENT));
}

/// The curve in one sentence, and the variant that the sentence is about.
fn answer(
    metric: Metric,
    subject: &Subject,
    swept: &str,
    labels: &[String],
    estimates: &[Estimate],
) -> (usize, String) {
    let least = |key: fn(f64) -> f64| {
        (0..estimates.len())
            .min_by(|&a, &b| key(estimates[a].value).total_cmp(&key(estimates[b].value)))
            .unwrap_or(0)
    };
    let (even, lowest, highest) =
        (least(|value| (value - 50.0).abs()), least(|value| value), least(|value| -value));
    let (name, cite) = (metric.name(subject), |nth: usize| {
        format!("{} ({:.1})", labels[nth], estimates[nth].value)
    });
    match metric {
        Metric::Share(_) => (
            even,
            format!(
                "Nearest to even: {swept} {}, with {:.1} {name}",
                labels[even], estimates[even].value
            ),
        ),
        Metric::Mean(_) => {
            (lowest, format!("Lowest {name}: {}. Highest: {}", cite(lowest), cite(highest)))
        }
    }
}
