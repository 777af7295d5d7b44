//! How often each outcome came up.

use bevy_egui::egui::{Align2, Ui, pos2, vec2};

use crate::lab::{Estimate, Subject, Summary};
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
            "{} games. The range is the 95 % interval.\nWatch one",
            summary.count(outcome)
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
        let Estimate { value, low, high } = share;
        let right = rect.right_center();
        let interval = format!("{low:.digits$}–{high:.digits$}");
        let interval = ui.paint_text(
            right,
            Align2::RIGHT_CENTER,
            interval,
            theme::plain(12.0),
            theme::MUTED,
        );
        let right = pos2((interval.left() - 8.0).min(right.x - 72.0), right.y);
        let rate = format!("{value:.digits$} %");
        ui.paint_text(
            right,
            Align2::RIGHT_CENTER,
            rate,
            theme::bold(13.0),
            theme::TEXT,
        );
        let meter = rect.shrink2(vec2(62.0, 7.0)).with_max_x(right.x - 60.0);
        if meter.width() > 10.0 {
            paint_meter(ui, meter, value as f32 / 100.0, colour);
        }
        if let Some(seed) = summary.example(outcome).filter(|_| response.clicked()) {
            gui.trigger(LoadGame::OfLab(Box::new(setup.on_seed(seed))));
        }
    }
}
