//! The lab's form, and the bar that shows how a run is going.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Label, RichText, Ui, UiBuilder, vec2};
use indicatif::HumanDuration;

use super::Lab;
use super::question::{GameForm, OpenGames, Question, READY_QUESTIONS, ReadyQuestion};
use crate::lab::read_range;
use crate::setup::{PRESETS, value_label};
use crate::window::events::{LabInput, Save, Share};
use crate::window::panels::side_panel;
use crate::window::states::Scene;
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{
    Gui, NO_ICON, Widgets, WithTip, button, by_typing, icon, is_entered, menu, number_field,
    primary, text_field,
};
use crate::words::grouped;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_question.in_set(GuiSet::SidePanel),
            show_progress.in_set(GuiSet::BottomBar),
        )
            .run_if(in_state(Scene::Lab)),
    );
}

/// Shows the form for a question of the player's own.
fn show_question(mut gui: Gui, mut lab: ResMut<Lab>, games: OpenGames) -> Result {
    let has_results = lab.run.is_some();
    let question = &mut lab.question;
    side_panel(&mut gui, "lab-side", |gui, ui| {
        let was_typing = ui.ctx().text_edit_focused();
        ui.section("Your own question");
        ui.horizontal(|ui| {
            let is_chase = matches!(question.game, GameForm::Chase(_));
            let chase = ui.add(button(NO_ICON, "Chase").selected(is_chase));
            if chase.with_tip("Start from the classic chase").clicked() {
                *question = Question::default();
            }
            let rover = ui.add(button(NO_ICON, "Rover").selected(!is_chase));
            if rover.with_tip("Missions by the autopilot").clicked() {
                *question = Question::on_rover();
            }
            let run = primary(icon::FLASK, "Run");
            gui.button(ui, run, "Play the games", LabInput::Run);
        });
        let width = ui.available_width() - 76.0;
        let grid = egui::Grid::new("sweep")
            .min_row_height(28.0)
            .spacing([12.0, 4.0]);
        grid.show(ui, |ui| sweep_rows(ui, question, width));

        ui.section("Settings");
        match &mut question.game {
            GameForm::Chase(form) => form.show(ui, 1, &["play"]),
            GameForm::Rover(form) => form.show(ui, 1, &[]),
        }
        if was_typing && is_entered(ui) {
            gui.trigger(LabInput::Run);
        }
        // These come last, so that nothing moves when they appear.
        if has_results {
            ui.section("Ready questions");
            ready_questions(gui, ui, question, &games);
        }
    })
}

/// Shows one card for each.
pub fn ready_questions(gui: &mut Gui, ui: &mut Ui, question: &mut Question, games: &OpenGames) {
    let is_wide = ui.available_width() > 480.0;
    for ready in READY_QUESTIONS {
        let height = if is_wide { 56.0 } else { 36.0 };
        let card = ui.row(height, theme::CARD, false).with_tip(ready.about);
        let inside = UiBuilder::new()
            .max_rect(card.rect.shrink2(vec2(8.0, 0.0)))
            .layout(egui::Layout::left_to_right(Align::Center));
        let ui = &mut ui.new_child(inside);
        gui.art(ui, ready.art, 0.75 * height);
        card_words(ui, &ready, is_wide);
        if card.clicked() {
            *question = (ready.question)(games);
            gui.trigger(LabInput::Run);
        }
    }
}

/// The question, and under it what it is about if there is room.
fn card_words(ui: &mut Ui, ready: &ReadyQuestion, is_wide: bool) {
    let question = RichText::new(ready.words).color(theme::TEXT);
    if !is_wide {
        ui.add(Label::new(question.size(13.0)).truncate());
        return;
    }
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(10.0);
        ui.label(question.font(theme::bold(15.0)));
        let about = RichText::new(ready.about).size(12.0).color(theme::MUTED);
        ui.add(Label::new(about).truncate());
    });
}

/// Starts the question afresh from a preset.
fn preset_row(ui: &mut Ui, question: &mut Question, width: f32) {
    let GameForm::Chase(form) = &question.game else {
        return;
    };
    let mut names: Vec<_> = PRESETS.iter().map(|preset| preset.title.as_str()).collect();
    let current = PRESETS
        .iter()
        .position(|preset| preset.setup.source == form.base.source);
    if current.is_none() {
        names.push("Your board");
    }
    let before = current.unwrap_or(PRESETS.len());
    let mut chosen = before;
    ui.colored_label(theme::MUTED, "Start");
    menu(ui, "preset", width, &names, &mut chosen).with_tip("The settings to start from");
    ui.end_row();
    if let Some(preset) = PRESETS.get(chosen).filter(|_| chosen != before) {
        *question = Question::on_chase(preset.name);
    }
}

fn sweep_rows(ui: &mut Ui, question: &mut Question, width: f32) {
    preset_row(ui, question, width);
    ui.colored_label(theme::MUTED, "Games");
    number_field(ui, &mut question.games, width)
        .with_tip_and("How many seeds to play under each value", by_typing);
    ui.end_row();

    ui.colored_label(theme::MUTED, "Vary");
    let variables = question.variables();
    let mut names = vec!["Nothing"];
    names.extend(variables.iter().map(|variable| variable.label));
    let varied = variables
        .iter()
        .position(|variable| Some(variable.name) == question.varied);
    let before = varied.map_or(0, |nth| nth + 1);
    let mut chosen = before;
    menu(ui, "varied", width, &names, &mut chosen).with_tip("The setting to sweep");
    ui.end_row();

    let variable = chosen.checked_sub(1).map(|nth| &variables[nth]);
    question.varied = variable.map(|variable| variable.name);
    let Some(variable) = variable else {
        return;
    };
    if chosen != before {
        question.values.clone_from(&variable.suggestion);
    }
    ui.colored_label(theme::MUTED, "Values");
    ui.vertical(|ui| {
        if variable.choices.is_empty() {
            let tip = "A list such as 1,2,5, or a range such as 200..450:25";
            text_field(ui, &mut question.values, width).with_tip_and(tip, by_typing);
            range_fields(ui, &mut question.values, width);
        } else {
            tick_values(ui, &variable.choices, &mut question.values);
        }
    });
    ui.end_row();
}

/// Lets the mouse change the values too, while they are one range.
fn range_fields(ui: &mut Ui, values: &mut String, width: f32) {
    let Some(mut range) = read_range(values) else {
        return;
    };
    let before = range;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (number, tip) in range.iter_mut().zip(["From", "Up to", "In steps of"]) {
            number_field(ui, number, (width - 4.0) / 3.0).with_tip_and(tip, by_typing);
        }
    });
    if range != before {
        let [from, to, step] = range;
        *values = format!("{from}..{to}:{step}");
    }
}

/// Shows a tick box for each value. The last one that is ticked cannot be unticked.
fn tick_values(ui: &mut Ui, choices: &[&str], values: &mut String) {
    let is_ticked = |choice: &&str| {
        let mut is_on = values.split(',').any(|value| value == *choice);
        ui.tick_box(&mut is_on, &value_label(choice))
            .with_tip("Play the games with this value too");
        is_on
    };
    let ticked: Vec<_> = choices.iter().copied().filter(is_ticked).collect();
    if !ticked.is_empty() {
        *values = ticked.join(",");
    }
}

/// Shows how far the run has come, and the buttons that stop and export it.
fn show_progress(mut gui: Gui, lab: Res<Lab>) -> Result {
    let area = gui.layout.bottom;
    let mut ui = gui.region("lab-bottom", area, theme::PANEL, vec2(14.0, 0.0))?;
    let Some(run) = &lab.run else { return Ok(()) };
    let is_narrow = gui.layout.bottom.width() < 600.0;
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        let labelled = |symbol, label| button(symbol, if is_narrow { "" } else { label });
        let copy = labelled(icon::TERMINAL_WINDOW, "Copy command");
        let tip = "Copy the command line that repeats this run";
        gui.button(ui, copy, tip, Share);
        let tip = "Export one row for each game so far";
        gui.button(ui, labelled(icon::EXPORT, "CSV"), tip, Save);
        ui.add_enabled_ui(run.is_running(), |ui| {
            let stop = labelled(icon::STOP, "Stop");
            gui.button(ui, stop, "Keep what is finished", LabInput::Stop);
        });
        let finished = run.results().finished;
        let count = format!("{} of {}", grouped(finished), grouped(run.total()));
        let progress = match run.time_left().map(HumanDuration) {
            Some(left) if is_narrow => format!("{left} left"),
            Some(left) => format!("{count}, {left} left"),
            None => count,
        };
        ui.colored_label(theme::MUTED, progress);
        ui.meter(finished as f32 / run.total() as f32, theme::ACCENT);
    });
    Ok(())
}
