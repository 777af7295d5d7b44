//! How often each outcome came up.

use bevy_egui::egui::{Align, Color32, Layout, RichText, Ui, UiBuilder};

use crate::chase::Goal;
use crate::lab::{Estimate, Interval, Subject, Summary};
use crate::setup::Setup;
use crate::window::events::LoadGame;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip};

const COLOURS: [Color32; 3] = [theme::GOOD, theme::POLICE, theme::ACCENT];

/// Shows a row for each outcome. Pressing one leads to a game that ended so.
pub fn show(gui: &mut Gui, ui: &mut Ui, setup: &Setup, summary: &Summary) {
    let needs_bribe = matches!(setup, Setup::Chase(setup) if setup.rules().goal() == Goal::Bribe);
    let colours = COLOURS.into_iter().cycle();
    for (&outcome, colour) in Subject::of(setup).outcomes.iter().zip(colours) {
        // Where only the bribe wins, "escaped" would sound like a win for the robbers.
        let name = match outcome {
            "escaped" if needs_bribe => "time up",
            _ => outcome,
        };
        let share = summary.share(outcome);
        let example = summary.example(outcome);
        let mut tip = format!("{} games.", summary.count(outcome));
        if share.interval.is_some() {
            tip += " The range is the 95 % interval.";
        }
        if example.is_some() {
            tip += "\nWatch one";
        }
        let row = ui.row(22.0, theme::CARD, false).with_tip(&tip);
        let inside = UiBuilder::new()
            .max_rect(row.rect)
            .layout(Layout::right_to_left(Align::Center));
        fill_row(&mut ui.new_child(inside), name, share, colour);
        if let Some(seed) = example.filter(|_| row.clicked()) {
            gui.trigger(LoadGame::OfLab(Box::new(setup.on_seed(seed))));
        }
    }
}

/// Lays the figures out from the right. The name and the meter take the room that is left.
fn fill_row(ui: &mut Ui, name: &str, share: Estimate, colour: Color32) {
    let is_rare = share.value > 0.0 && share.value < 1.0;
    let digits = if is_rare { 3 } else { 1 };
    if let Some(Interval { low, high }) = share.interval {
        let interval = RichText::new(format!("{low:.digits$}–{high:.digits$}"));
        column(ui, 72.0, interval.size(12.0).color(theme::MUTED));
    }
    let value = RichText::new(format!("{:.digits$} %", share.value));
    column(ui, 54.0, value.font(theme::bold(13.0)).color(theme::TEXT));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        column(ui, 56.0, RichText::new(name).size(13.0).color(theme::TEXT));
        ui.meter(share.value as f32 / 100.0, colour);
    });
}

/// A label that takes at least this width, so that the meters of all the rows line up.
fn column(ui: &mut Ui, width: f32, text: RichText) {
    ui.scope(|ui| {
        ui.set_min_width(width);
        ui.label(text);
    });
}
