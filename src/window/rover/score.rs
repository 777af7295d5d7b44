//! How the score comes about, and whether it can set a record.

use bevy_egui::egui::{RichText, Ui};

use super::caution::has_record_at_stake;
use super::par::ParState;
use super::words;
use crate::game::Game;
use crate::rover::{GOLD_REWARD, Mission, Mode, Tally};
use crate::window::events::TogglePar;
use crate::window::session::Session;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, icon};
use crate::words::{counted, grouped};

pub fn score(gui: &mut Gui, ui: &mut Ui, session: &Session<Mission>, tally: Tally, par: &ParState) {
    let mode = session.setup.mode;
    ui.section("Score");
    ui.paragraph(arithmetic(tally, mode), theme::MUTED);
    // On an ordinary map, par is there before anyone could ask to stop it.
    if par.known().is_none()
        && !session.setup.settings.buried
        && session.game().mapper().size().area() > 2000
    {
        let label = if par.is_declined {
            "Work out par"
        } else {
            "Stop working out par"
        };
        let tip = "Par takes several whole missions by the autopilot";
        gui.button(ui, button(NO_ICON, label), tip, TogglePar);
    }
    record_badge(ui, session);
}

/// Such as "3 gold × 50 − 4 sequences × 5 − 31 commands".
fn arithmetic(tally: Tally, mode: Mode) -> String {
    let fee = mode.sequence_fee();
    let parts = [
        Some(format!("{} gold × {GOLD_REWARD}", grouped(tally.gold))),
        (fee > 0).then(|| format!("{} × {fee}", counted(tally.sequences, "sequence"))),
        Some(counted(tally.commands, "command")),
        (tally.sand > 0).then(|| format!("{} in sand", grouped(tally.sand))),
    ];
    // No-break spaces keep each part on one line.
    let unbroken = |part: String| part.replace(' ', "\u{a0}");
    parts
        .into_iter()
        .flatten()
        .map(unbroken)
        .collect::<Vec<_>>()
        .join(" − ")
}

fn record_badge(ui: &mut Ui, session: &Session<Mission>) {
    let (symbol, text, colour) = match words::marks(&session.notes) {
        Some(marks) => (icon::PROHIBIT, format!("No record: {marks}"), theme::MUTED),
        None if session.game().is_over() || !has_record_at_stake(session) => return,
        None if session.history.is_in_past() => (
            icon::EYE,
            "Looking back. Driving from here sets no record".into(),
            theme::ACCENT,
        ),
        None if session.setup.campaign_mission().is_some() => {
            (icon::STAR, "Counts for stars".into(), theme::GOOD)
        }
        None => (icon::STAR, "Counts for your best score".into(), theme::GOOD),
    };
    ui.horizontal(|ui| {
        ui.label(RichText::new(symbol).font(theme::icons(14.0)).color(colour));
        ui.paragraph(text, colour);
    });
}
