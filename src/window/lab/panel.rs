//! The lab's form, and the bar that shows how a run is going.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Ui, vec2};

use super::Lab;
use super::question::{GameForm, Question, READY};
use crate::window::action::Action;
use crate::window::dialogs::menu;
use crate::window::layout::Gui;
use crate::window::panels::side_panel;
use crate::window::theme;
use crate::window::widgets::{NO_ICON, Widgets, button, icon, primary};

pub fn side(mut gui: Gui, mut lab: ResMut<Lab>) -> Result {
    let has_results = lab.run.is_some();
    let question = &mut lab.question;
    side_panel(&mut gui, "lab-side", |ui| {
        if has_results {
            ui.section("Ready questions");
            ready_questions(ui, question, 30.0);
        }
        ui.section("Your own question");
        ui.horizontal(|ui| {
            let is_chase = matches!(question.game, GameForm::Chase(_));
            if ui
                .add(button(NO_ICON, "Chase").selected(is_chase))
                .on_hover_text("Start from the classic chase")
                .clicked()
            {
                *question = Question::default();
            }
            if ui
                .add(button(NO_ICON, "Rover").selected(!is_chase))
                .on_hover_text("Missions by the autopilot")
                .clicked()
            {
                *question = Question::on_rover();
            }
            ui.control(primary(icon::FLASK, "Run"), "Play the games", Action::RunLab);
        });
        sweep(ui, question);
        ui.section("Settings");
        match &mut question.game {
            GameForm::Chase(form) => form.show(ui, 1, &["play"]),
            GameForm::Rover(form) => form.show(ui, 1, &[]),
        }
    })
}

pub fn ready_questions(ui: &mut Ui, question: &mut Question, height: f32) {
    for (words, ready) in READY {
        if ui
            .control(
                button(NO_ICON, words).min_size(vec2(ui.available_width(), height)),
                "Set this up and run it",
                Action::RunLab,
            )
            .clicked()
        {
            *question = ready();
        }
    }
}

fn sweep(ui: &mut Ui, question: &mut Question) {
    let (variables, width) = (question.variables(), ui.available_width() - 76.0);
    let field = |ui: &mut Ui, label: &str, text: &mut String, tip: &str| {
        ui.colored_label(theme::MUTED, label);
        ui.add_sized(
            [width, 26.0],
            egui::TextEdit::singleline(text).char_limit(200).margin(vec2(8.0, 5.0)),
        )
        .on_hover_text(tip);
        ui.end_row();
    };
    egui::Grid::new("sweep").min_row_height(28.0).spacing([12.0, 4.0]).show(ui, |ui| {
        field(ui, "Games", &mut question.games, "How many seeds to play under each value");
        ui.colored_label(theme::MUTED, "Vary");
        let names: Vec<_> =
            ["nothing"].into_iter().chain(variables.iter().map(|variable| variable.0)).collect();
        let before = names.iter().position(|&name| Some(name) == question.varied).unwrap_or(0);
        let mut chosen = before;
        menu(ui, "varied", width, &names, &mut chosen).on_hover_text("The setting to sweep");
        ui.end_row();
        if chosen != before {
            let variable = chosen.checked_sub(1).map(|nth| variables[nth].clone());
            (question.varied, question.values) =
                variable.map_or((None, String::new()), |(name, values)| (Some(name), values));
        }
        if question.varied.is_some() {
            field(
                ui,
                "Values",
                &mut question.values,
                "A list such as 1,2,5, or a range such as 200..450:25",
            );
        }
    });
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
            ui.control(button(icon::STOP, "Stop"), "Keep what is finished", Action::StopLab)
        });
        let finished = run.results().finished;
        ui.colored_label(theme::MUTED, format!("{finished} of {}", run.total()));
        ui.meter(finished as f32 / run.total() as f32, theme::ACCENT);
    });
    Ok(())
}
