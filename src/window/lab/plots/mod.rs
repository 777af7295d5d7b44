//! The results: the swept curve, outcome shares, a histogram and a heat map.

mod answer;
mod curve;
mod fixed_plot;
mod heat_map;
mod histogram;
mod shares;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, vec2};

use super::question::{OpenGames, Question};
use super::{Lab, panel};
use crate::setup::{Configurable, Setup};
use crate::window::states::Scene;
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip, menu, scroll_by_pages};

/// The heat map of fewer missions would show where one seed has its gold, which could then be
/// collected for a record.
const FEWEST_MISSIONS_FOR_A_MAP: u64 = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_plots
            .in_set(GuiSet::Board)
            .run_if(in_state(Scene::Lab)),
    );
}

/// Shows the results so far, or before the first run, the ready questions.
fn show_plots(mut gui: Gui, mut lab: ResMut<Lab>, games: OpenGames) -> Result {
    let rect = gui.layout.centre;
    let mut ui = gui.region("lab-plots", rect, theme::NIGHT, vec2(14.0, 10.0))?;
    let Lab {
        run,
        runs,
        shown,
        question,
    } = &mut *lab;
    let Some(run) = run else {
        let column = egui::Rect::from_center_size(rect.center(), vec2(580.0, 540.0))
            .intersect(ui.max_rect());
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| welcome(&mut gui, ui, question, &games));
        });
        return Ok(());
    };
    let experiment = run.experiment();
    let subject = experiment.subject;
    let results = run.results();
    let has_curve = experiment.variants.len() > 1;
    let height = ((rect.height() - 260.0) / if has_curve { 2.0 } else { 1.2 }).max(105.0);
    let scroll_area = egui::ScrollArea::vertical()
        .id_salt(*runs)
        .auto_shrink(false);
    scroll_area.show(&mut ui, |ui| {
        scroll_by_pages(ui, egui::Modifiers::NONE);
        let mut variant = 0;
        if has_curve {
            variant = ui.card(|ui| curve::show(ui, experiment, &results.summaries, shown, height));
        } else {
            let only = &experiment.variants[0];
            let sentence = answer::of_variant(only, &results.summaries[0], run.own_value);
            ui.card(|ui| answer::show(ui, sentence));
        }
        let setup = &experiment.variants[variant].setup;
        let summary = &results.summaries[variant];
        let has_hidden_maps = matches!(setup, Setup::Rover(setup) if !setup.is_drawn());
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, nth| {
            ui.card(|ui| {
                if nth == 0 {
                    shares::show(&mut gui, ui, setup, summary);
                    let height = (height + 44.0 - 28.0 * subject.outcomes.len() as f32).max(90.0);
                    let measure = &mut shown.measure;
                    histogram::show(&mut gui, ui, setup, summary, measure, run.own_value, height);
                } else if has_hidden_maps && summary.games < FEWEST_MISSIONS_FOR_A_MAP {
                    let words = format!(
                        "The map is shown from {FEWEST_MISSIONS_FOR_A_MAP} games on. \
                         Fewer would give their gold away."
                    );
                    ui.paragraph(words, theme::MUTED);
                } else {
                    let tip = "What the map counts";
                    menu(ui, "places", 190.0, &subject.places, &mut shown.places).with_tip(tip);
                    let map = &results.heat_maps[variant][shown.places];
                    heat_map::show(ui, map, summary.games, height + 58.0);
                }
            });
        });
    });
    Ok(())
}

fn welcome(gui: &mut Gui, ui: &mut Ui, question: &mut Question, games: &OpenGames) {
    let about = "The lab plays thousands of games and plots how they end. \
                 Pick a question, or set up your own in the panel.";
    ui.heading("How often? What if?");
    ui.paragraph(about, theme::MUTED);
    ui.add_space(8.0);
    panel::ready_questions(gui, ui, question, games);
}
