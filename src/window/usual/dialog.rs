//! The dialog: a sentence, a histogram, and the shares of the endings.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::histogram::histogram;
use super::sample::{FIRST_SEED, MOST_GAMES, Sample};
use crate::game::Seed;
use crate::lab::Subject;
use crate::setup::{CodeError, Setup};
use crate::window::app::{Dialog, LoadGame, Navigate, Notices, UpdateSet, platform};
use crate::window::rover::{WatchMission, points};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Gui, Widgets, WithTip, button};
use crate::window::ui::{Briefing, FINGER, WindowShape, close_dialog_on, modal, while_open};
use crate::words::{capitalised, counted, grouped};

pub const HOW_USUAL: Dialog = Dialog::named("how usual");
const QUESTION: &str = "How usual was this?";

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_question
            .in_set(UpdateSet::Amend)
            .run_if(resource_exists::<Sample>),
    );
    app.add_systems(EguiPrimaryContextPass, while_open(HOW_USUAL, show_answer));
    app.add_observer(on_watch);
    app.add_observer(close_dialog_on::<Watch>);
    app.add_observer(on_copy_command);
}

/// Shows the game of the sample that has this seed.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Watch(Seed);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct CopyCommand;

/// Puts the question on the end card.
fn offer_question(sample: Res<Sample>, mut briefing: ResMut<Briefing>) {
    if sample.has_variety() {
        let ask = Action::new(
            QUESTION,
            "Set this game among others like it",
            Navigate::ToDialog(HOW_USUAL),
        );
        briefing.extras.push(ask.with_icon(icon::FLASK));
    }
}

/// Shows what the games so far add up to.
fn show_answer(mut gui: Gui, sample: Option<Res<Sample>>) -> Result {
    let Some(sample) = sample else {
        gui.trigger(Navigate::CloseDialog);
        return Ok(());
    };
    modal(&mut gui, QUESTION, 560.0, |gui, ui| {
        // The sentence keeps its height as its numbers grow, so that nothing under it moves.
        ui.scope(|ui| {
            ui.set_min_height(if gui.layout.is_narrow() { 50.0 } else { 34.0 });
            ui.paragraph(sentence(&sample), theme::TEXT);
        });
        let measure = Subject::of(&sample.setup).headline;
        let bins = sample
            .summary
            .values(measure)
            .histogram(if gui.layout.is_narrow() { 12 } else { 24 });
        let height = if gui.layout.shape == WindowShape::Sideways {
            110.0
        } else {
            170.0
        };
        if let Some(seed) = histogram(ui, &bins, sample.own_value, measure, height) {
            gui.trigger(Watch(seed));
        }
        ui.section("Press a bar or an ending to watch such a game");
        for &outcome in Subject::of(&sample.setup).outcomes {
            ending(gui, ui, &sample, outcome);
        }
        if let Ok(command) = command_line(&sample) {
            ui.section("For anything more");
            // A drawn board's code can be thousands of letters long.
            ui.paragraph(command.chars().take(200).collect::<String>(), theme::MUTED);
            let copy = button(icon::TERMINAL_WINDOW, "Copy the command");
            gui.button(
                ui,
                copy,
                "It plays these same games in a terminal",
                CopyCommand,
            );
        }
    })
}

/// It gives counts, which are true however few the games are so far.
fn sentence(sample: &Sample) -> String {
    let summary = &sample.summary;
    if summary.games == 0 {
        return "Playing the first game…".into();
    }
    let measure = Subject::of(&sample.setup).headline;
    let own = match sample.setup {
        Setup::Chase(_) => format!("${}", grouped(sample.own_value)),
        Setup::Rover(_) => points(sample.own_value),
    };
    let players = sample
        .stand_in
        .as_ref()
        .map(|stand_in| format!(", played by {stand_in}"));
    let lower = summary.values(measure).count_below(sample.own_value);
    format!(
        "Of {} with these settings{}, {} ended with a lower {measure} than this one's {own}.",
        counted(summary.games, "game"),
        players.unwrap_or_default(),
        grouped(lower),
    )
}

fn ending(gui: &mut Gui, ui: &mut Ui, sample: &Sample, outcome: &'static str) {
    let needs_bribe = matches!(&sample.setup, Setup::Chase(setup) if setup.settings.must_bribe);
    let name = match outcome {
        // Where only the bribe wins, "escaped" would sound like a win for the robbers.
        "escaped" if needs_bribe => "Out of time".into(),
        _ => capitalised(outcome),
    };
    let count = sample.summary.count(outcome);
    let share = sample.summary.share(outcome).value;
    let is_extreme = count > 0 && count < sample.summary.games && !(0.1..=99.9).contains(&share);
    let digits = if is_extreme { 3 } else { 1 };
    let height = if gui.layout.is_small() { FINGER } else { 28.0 };
    let row = ui.row_of(height, theme::CARD, false, |ui| {
        ui.column_of(78.0, name, theme::bold(13.0), theme::TEXT);
        ui.column_of(
            62.0,
            format!("{share:.digits$} %"),
            theme::plain(13.0),
            theme::TEXT,
        );
        ui.column_of(46.0, grouped(count), theme::plain(12.0), theme::MUTED);
        ui.meter(share as f32 / 100.0, theme::GREEDY);
    });
    let example = sample.summary.example(outcome);
    let row = row.with_tip(if example.is_some() {
        "Watch such a game"
    } else {
        "None has ended so"
    });
    if let Some(seed) = example.filter(|_| row.clicked()) {
        gui.trigger(Watch(seed));
    }
}

fn command_line(sample: &Sample) -> Result<String, CodeError> {
    sample
        .setup
        .on_seed(FIRST_SEED)
        .batch_line(&["--games".into(), MOST_GAMES.to_string()])
}

/// Copies the `batch` command.
fn on_copy_command(
    _: On<CopyCommand>,
    sample: Res<Sample>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
) {
    if let Ok(command) = command_line(&sample) {
        platform::copy(&command, &mut clipboard);
        notices.tell("Copied the command.");
    }
}

/// Starts one of the sample's games, to be watched.
fn on_watch(watch: On<Watch>, sample: Res<Sample>, mut commands: Commands) {
    match sample.setup.on_seed(watch.0) {
        Setup::Rover(mission) => commands.trigger(WatchMission(mission)),
        chase => commands.trigger(LoadGame::of(chase)),
    }
}
