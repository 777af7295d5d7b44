//! The results: the swept curve, outcome shares, a histogram and a heat map.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};
use egui_plot::{
    AxisHints, Bar, BarChart, FilledArea, GridInput, GridMark, Line, Plot, Points, VLine,
};

use super::question::Metric;
use super::{Focus, Lab, heat_map, panel};
use crate::game::Seed;
use crate::lab::{Estimate, Experiment, Subject, Summary};
use crate::window::action::Action;
use crate::window::dialogs::menu;
use crate::window::layout::Gui;
use crate::window::theme;
use crate::window::widgets::{Widgets, button, icon, paint_meter};

pub fn show(mut gui: Gui, mut lab: ResMut<Lab>) -> Result {
    let rect = gui.layout.centre;
    let mut ui = gui.region("lab-plots", rect, theme::NIGHT, vec2(14.0, 10.0))?;
    let Lab { run, focus, question } = &mut *lab;
    let Some(run) = run else {
        ui.scope_builder(egui::UiBuilder::new().max_rect(egui::Rect::from_center_size(rect.center(), vec2(420.0, 320.0))), |ui| {
            ui.heading("How often? What if?");
            ui.note("The lab plays thousands of games and plots how they end. Pick a question, or set up your own on the right.", theme::MUTED);
            ui.add_space(8.0);
            panel::ready_questions(ui, question, 44.0);
        });
        return Ok(());
    };
    let (experiment, results) = (run.experiment(), run.results());
    let has_curve = experiment.variants.len() > 1;
    let plot_height = ((rect.height() - 240.0) / if has_curve { 2.0 } else { 1.2 }).max(130.0);
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let shown = if has_curve {
            ui.card(|ui| curve(ui, experiment, &results.summaries, focus, plot_height))
        } else {
            0
        };
        let (variant, summary) = (&experiment.variants[shown], &results.summaries[shown]);
        let watch = |seed: Seed| Action::Start(Box::new(variant.on_seed(seed)));
        ui.columns_const(|[left, right]| {
            left.card(|ui| {
                shares(ui, experiment.subject, summary, &watch);
                let height = plot_height + 44.0 - 28.0 * experiment.subject.outcomes.len() as f32;
                histogram(ui, experiment.subject, summary, focus, height.max(90.0), &watch);
            });
            right.card(|ui| {
                heat_map::show(
                    ui,
                    variant,
                    experiment.subject,
                    summary,
                    &mut focus.places,
                    plot_height + 58.0,
                )
            });
        });
    });
    Ok(())
}

fn fixed_plot(name: &str, height: f32) -> Plot<'_> {
    let plot = Plot::new(name)
        .height(height)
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

/// Gives the variant that the other plots are to show.
fn curve(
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

    let xs: Vec<f64> = (0..labels.len()).map(|nth| nth as f64).collect();
    let part = |of: fn(&Estimate) -> f64| estimates.iter().map(of).collect::<Vec<_>>();
    let points: Vec<[f64; 2]> =
        xs.iter().zip(&estimates).map(|(&x, estimate)| [x, estimate.value]).collect();
    let is_numeric = labels.iter().all(|label| label.parse::<u32>().is_ok());
    let every = labels.len().div_ceil(12);
    let plot = fixed_plot("curve", height)
        .include_x(-0.5)
        .include_x(labels.len() as f64 - 0.5)
        .x_grid_spacer(|_| {
            xs.iter().step_by(every).map(|&value| GridMark { value, step_size: 100.0 }).collect()
        })
        .x_axis_formatter(|mark, _| labels.get(mark.value as usize).cloned().unwrap_or_default());
    let shown = plot.show(ui, |plot| {
        plot.vline(VLine::new("", focused as f64).color(theme::MUTED));
        // Names have no order, so only numbers are joined by a line.
        if is_numeric {
            plot.add(
                FilledArea::new(
                    "",
                    &xs,
                    &part(|estimate| estimate.low),
                    &part(|estimate| estimate.high),
                )
                .fill_color(theme::ACCENT.gamma_multiply(0.2)),
            );
            plot.line(Line::new("", points.clone()).color(theme::ACCENT).width(2.0));
        }
        for (&x, estimate) in xs.iter().zip(&estimates) {
            plot.line(
                Line::new("", vec![[x, estimate.low], [x, estimate.high]])
                    .color(theme::ACCENT)
                    .width(1.5),
            );
        }
        plot.points(Points::new("", points.clone()).radius(4.0).color(theme::ACCENT));
        plot.pointer_coordinate().map(|pointer| (pointer.x.round() as usize).min(labels.len() - 1))
    });
    if let Some(nth) = shown.inner.filter(|_| shown.response.hovered()) {
        let Estimate { value, low, high } = estimates[nth];
        if shown
            .response
            .on_hover_text_at_pointer(format!(
                "{swept} {}: {value:.1} ({low:.1} to {high:.1})\nClick to see it below",
                labels[nth]
            ))
            .clicked()
        {
            focus.variant = Some(nth);
        }
    }

    ui.horizontal(|ui| {
        let metrics = Metric::all(subject);
        let names: Vec<_> = metrics.iter().map(|metric| metric.name(subject)).collect();
        let mut chosen = metrics.iter().position(|&metric| metric == focus.metric).unwrap_or(0);
        menu(ui, "metric", 150.0, &names, &mut chosen)
            .on_hover_text("What the curve shows, with its 95 % interval");
        focus.metric = metrics[chosen];
        ui.colored_label(theme::MUTED, format!("by {swept}. Details for"));
        let mut chosen = focused;
        menu(ui, "variant", 90.0, &labels, &mut chosen)
            .on_hover_text("The value that the plots below are about");
        if chosen != focused {
            focus.variant = Some(chosen);
        }
    });
    focused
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

fn shares(ui: &mut Ui, subject: &Subject, summary: &Summary, watch: &dyn Fn(Seed) -> Action) {
    for (outcome, colour) in
        subject.outcomes.iter().zip([theme::GOOD, theme::POLICE, theme::ACCENT])
    {
        let share = summary.share(outcome);
        let tip = format!(
            "{} games; 95 % interval {:.3} to {:.3} %\nClick to watch one",
            summary.count(outcome),
            share.low,
            share.high
        );
        let response = ui.row(22.0, theme::CARD, false).on_hover_text(tip);
        let rect = response.rect;
        let digits = if share.value < 1.0 { 3 } else { 1 };
        ui.write(rect.left_center(), Align2::LEFT_CENTER, outcome, theme::plain(13.0), theme::TEXT);
        ui.write(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            format!("{:.digits$} %", share.value),
            theme::bold(13.0),
            theme::TEXT,
        );
        paint_meter(ui, rect.shrink2(vec2(62.0, 7.0)), share.value as f32 / 100.0, colour);
        if let Some(seed) = summary.example(outcome).filter(|_| response.clicked()) {
            ui.ask(watch(seed));
        }
    }
}

fn histogram(
    ui: &mut Ui,
    subject: &Subject,
    summary: &Summary,
    focus: &mut Focus,
    height: f32,
    watch: &dyn Fn(Seed) -> Action,
) {
    ui.horizontal_wrapped(|ui| {
        menu(ui, "measure", 100.0, subject.measures, &mut focus.measure)
            .on_hover_text("What the histogram counts");
        let mean = summary.measures[focus.measure].mean();
        ui.colored_label(
            theme::MUTED,
            format!("mean {:.1} ± {:.1}", mean.value, mean.high - mean.value),
        )
        .on_hover_text("With its 95 % interval. The bars count games");
    });
    let (name, values) = (subject.measures[focus.measure], &summary.measures[focus.measure]);
    let bins = values.histogram(24);
    let ends = |range: &std::ops::RangeInclusive<i64>| (*range.start() as f64, *range.end() as f64);
    let bars = bins.iter().map(|bin| {
        let (low, high) = ends(&bin.values);
        Bar::new(low.midpoint(high), bin.count as f64)
            .width((high - low + 1.0) * 0.9)
            .fill(theme::GREEDY)
            .stroke(egui::Stroke::NONE)
    });
    let shown = fixed_plot("histogram", height).show(ui, |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        plot.pointer_coordinate().and_then(|pointer| {
            bins.iter().find(|bin| bin.values.contains(&(pointer.x.round() as i64)))
        })
    });
    if let Some((bin, seed)) = shown.inner.and_then(|bin| Some((bin, bin.example?))) {
        let tip = format!(
            "{name} {} to {}: {} games\nClick to watch one",
            bin.values.start(),
            bin.values.end(),
            bin.count
        );
        if shown.response.on_hover_text_at_pointer(tip).clicked() {
            ui.ask(watch(seed));
        }
    }
    ui.horizontal_wrapped(|ui| {
        for ((value, seed), which) in
            values.extremes().into_iter().flatten().zip(["Smallest", "Biggest"])
        {
            ui.control(
                button(icon::EYE, &format!("{which} {name}")),
                &format!("Watch the game with {value}"),
                watch(seed),
            );
        }
    });
}
