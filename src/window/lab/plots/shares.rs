//! How often each outcome came up.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::lab::{Subject, Summary};
use crate::setup::Setup;
use crate::window::events::LoadGame;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip, paint_meter};

pub fn show(gui: &mut Gui, ui: &mut Ui, setup: &Setup, summary: &Summary) {
    let subject = Subject::of(setup);
    let must_bribe = matches!(setup, Setup::Chase(setup) if setup.settings.must_bribe);
    for (outcome, colour) in
        subject
            .outcomes
            .iter()
            .zip([theme::GOOD, theme::POLICE, theme::ACCENT])
    {
        let share = summary.share(outcome);
        let tip = format!(
            "{} games; 95 % interval {:.3} to {:.3} %\nWatch one",
            summary.count(outcome),
            share.low,
            share.high
        );
        let response = ui.row(22.0, theme::CARD, false).with_tip(&tip);
        let rect = response.rect;
        // Where only the bribe wins, "escaped" would sound like a win for the robbers.
        let name = if must_bribe && *outcome == "escaped" {
            "time up"
        } else {
            outcome
        };
        let digits = if share.value > 0.0 && share.value < 1.0 {
            3
        } else {
            1
        };
        ui.paint_text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            theme::plain(13.0),
            theme::TEXT,
        );
        ui.paint_text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            format!("{:.digits$} %", share.value),
            theme::bold(13.0),
            theme::TEXT,
        );
        paint_meter(
            ui,
            rect.shrink2(vec2(62.0, 7.0)),
            share.value as f32 / 100.0,
            colour,
        );
        if let Some(seed) = summary.example(outcome).filter(|_| response.clicked()) {
            gui.trigger(LoadGame::new(setup.on_seed(seed)));
        }
    }
}
