//! The results: the swept curve, outcome shares, a histogram and a heat map.

mod axes;
mod curve;
mod heat_map;
mod histogram;
mod shares;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::question::Question;
use super::{Lab, panel};
use crate::game::Seed;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::theme;
use crate::window::widgets::{Widgets, scroll_by_pages};

pub fn show(mut gui: Gui, mut lab: ResMut<Lab>) -> Result {
    let rect = gui.layout.centre;
    let mut ui = gui.region("lab-plots", rect, theme::NIGHT, vec2(14.0, 10.0))?;
    let Lab {
        run,
        runs,
        focus,
        question,
    } = &mut *lab;
    let Some(run) = run else {
        let middle = egui::Rect::from_center_size(rect.center(), vec2(420.0, 320.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(middle), |ui| {
            welcome(ui, question)
        });
        return Ok(());
    };
    let (experiment, results) = (run.experiment(), run.results());
    let (subject, has_curve) = (experiment.subject, experiment.variants.len() > 1);
    let height = ((rect.height() - 240.0) / if has_curve { 2.0 } else { 1.2 }).max(105.0);
    egui::ScrollArea::vertical()
        .id_salt(*runs)
        .auto_shrink(false)
        .show(&mut ui, |ui| {
            scroll_by_pages(ui, egui::Modifiers::NONE);
            let shown = if has_curve {
                ui.card(|ui| curve::show(ui, experiment, &results.summaries, focus, height))
            } else {
                0
            };
            let (variant, summary) = (&experiment.variants[shown], &results.summaries[shown]);
            let watch = |seed: Seed| Action::Start(Box::new(variant.on_seed(seed)));
            ui.columns_const(|[left, right]| {
                left.card(|ui| {
                    shares::show(ui, subject, summary, &watch);
                    let height = (height + 44.0 - 28.0 * subject.outcomes.len() as f32).max(90.0);
                    histogram::show(ui, subject, summary, &mut focus.measure, height, &watch);
                });
                right.card(|ui| {
                    heat_map::show(
                        ui,
                        variant,
                        subject,
                        summary,
                        &mut focus.places,
                        height + 58.0,
                    )
                });
            });
        });
    Ok(())
}

fn welcome(ui: &mut Ui, question: &mut Question) {
    let about = "The lab plays thousands of games and plots how they end. \
                 Pick a question, or set up your own on the right.";
    ui.heading("How often? What if?");
    ui.note(about, theme::MUTED);
    ui.add_space(8.0);
    panel::ready_questions(ui, question, 44.0);
}
