//! The lab's form, and the bar that shows how a run is going.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Ui, vec2};

use super::Lab;
use super::question::{GameForm, Question, READY};
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::panels::side_panel;
use crate::window::theme;
use crate::window::widgets::{
    BY_TAB, Entry, Explain, NO_ICON, Widgets, button, entry_field, icon, is_entered, menu, primary,
};

pub fn side(mut gui: Gui, mut lab: ResMut<Lab>) -> Result {
    let has_results = lab.run.is_some();
    let question = &mut lab.question;
    side_panel(&mut gui, "lab-side", |ui| {
        let was_typing = ui.ctx().text_edit_focused();
        ui.section("Your own question");
        ui.horizontal(|ui| {
            let is_chase = matches!(question.game, GameForm::Chase(_));
            if ui
                .add(button(NO_ICON, "Chase").selected(is_chase))
                .explain("Start from the classic chase", BY_TAB)
                .clicked()
            {
                *question = Question::default();
            }
            if ui
                .add(button(NO_ICON, "Rover").selected(!is_chase))
                .explain("Missions by the autopilot", BY_TAB)
                .clicked()
            {
                *question = Question::on_rover();
            }
            ui.control(
                primary(icon::FLASK, "Run"),
                "Play the games",
                Action::RunLab,
            );
        });
        sweep(ui, question);
        ui.section("Settings");
        match &mut question.game {
            GameForm::Chase(form) => form.show(ui, 1, &["play"]),
            GameForm::Rover(form) => form.show(ui, 1, &[]),
        }
        if was_typing && is_entered(ui) {
            ui.ask(Action::RunLab);
        }
        // They come last, so that nothing moves when they appear.
        if has_results {
            ui.section("Ready questions");
            ready_questions(ui, question, 30.0);
        }
    })
}

pub fn ready_questions(ui: &mut Ui, question: &mut Question, height: f32) {
    for (words, ready) in READY {
        let choice = ui.add(button(NO_ICON, words).min_size(vec2(ui.available_width(), height)));
        if choice.explain("Set this up and run it", BY_TAB).clicked() {
            *question = ready();
            ui.ask(Action::RunLab);
        }
    }
}

fn sweep(ui: &mut Ui, question: &mut Question) {
    let (variables, width) = (question.variables(), ui.available_width() - 76.0);
    egui::Grid::new("sweep")
        .min_row_height(28.0)
        .spacing([12.0, 4.0])
        .show(ui, |ui| {
            ui.colored_label(theme::MUTED, "Games");
            entry_field(ui, &mut question.games, Entry::Number, width)
                .explain("How many seeds to play under each value", "Tab, then type");
            ui.end_row();

            ui.colored_label(theme::MUTED, "Vary");
            let names: Vec<_> = ["Nothing"]
                .into_iter()
                .chain(variables.iter().map(|variable| variable.label))
                .collect();
            let varied = variables
                .iter()
                .position(|variable| Some(variable.name) == question.varied);
            let before = varied.map_or(0, |nth| nth + 1);
            let mut chosen = before;
            menu(ui, "varied", width, &names, &mut chosen).explain("The setting to sweep", BY_TAB);
            ui.end_row();

            let variable = chosen.checked_sub(1).map(|nth| &variables[nth]);
            question.varied = variable.map(|variable| variable.name);
            let Some(variable) = variable else { return };
            if chosen != before {
                question.values.clone_from(&variable.suggestion);
            }
            ui.colored_label(theme::MUTED, "Values");
            if variable.choices.is_empty() {
                entry_field(ui, &mut question.values, Entry::Numbers, width).explain(
                    "A list such as 1,2,5, or a range such as 200..450:25",
                    "Tab, then type",
                );
            } else {
                ui.vertical(|ui| tick_values(ui, variable.choices, &mut question.values));
            }
            ui.end_row();
        });
}

/// The last one that is ticked stays so.
fn tick_values(ui: &mut Ui, choices: &[&str], values: &mut String) {
    let is_ticked = |choice: &&str| {
        let mut is_on = values.split(',').any(|value| value == *choice);
        ui.tick_box(&mut is_on, choice)
            .explain("Play the games with this value too", BY_TAB);
        is_on
    };
    let ticked: Vec<_> = choices.iter().copied().filter(is_ticked).collect();
    if !ticked.is_empty() {
        *values = ticked.join(",");
    }
}

pub fn bottom(mut gui: Gui, lab: Res<Lab>) -> Result {
    let rect = gui.layout.bottom;
    let mut ui = gui.region("lab-bottom", rect, theme::PANEL, vec2(14.0, 0.0))?;
    let Some(run) = &lab.run else { return Ok(()) };
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        ui.control(
            button(icon::TERMINAL_WINDOW, "Copy command"),
            "Copy the command line that repeats this run",
            Action::Share,
        );
        ui.control(
            button(icon::EXPORT, "CSV"),
            "Export one row for each game so far",
            Action::Save,
        );
        ui.add_enabled_ui(run.is_running(), |ui| {
            ui.control(
                button(icon::STOP, "Stop"),
                "Keep what is finished",
                Action::StopLab,
            )
        });
        let finished = run.results().finished;
        ui.colored_label(theme::MUTED, format!("{finished} of {}", run.total()));
        ui.meter(finished as f32 / run.total() as f32, theme::ACCENT);
    });
    Ok(())
}
