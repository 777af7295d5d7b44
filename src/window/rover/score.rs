//! The top of the side panel: gold, score, record, and what the rover's instruments say.

use bevy_egui::egui::{Color32, RichText, Ui};

use super::caution::has_record_at_stake;
use super::clues::Clues;
use super::par::ParState;
use super::words;
use crate::art::Art;
use crate::game::Game;
use crate::rover::{Battery, GOLD_REWARD, Mission, Mode, Tally};
use crate::window::events::{ToggleClues, TogglePar};
use crate::window::session::Session;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, icon};
use crate::words::{counted, grouped};

pub fn gold(gui: &mut Gui, ui: &mut Ui, found: u32, total: u32) {
    ui.section(&format!("Gold: {} of {}", grouped(found), grouped(total)));
    if total > 16 {
        return ui.meter(found as f32 / total as f32, theme::ACCENT);
    }
    let side = (ui.available_width() / total as f32).min(28.0).floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for nth in 0..total {
            let tint = if nth < found {
                Color32::WHITE
            } else {
                Color32::from_gray(70).gamma_multiply(0.7)
            };
            gui.tinted_art(ui, Art::Gold, side, tint);
        }
    });
}

pub fn score(gui: &mut Gui, ui: &mut Ui, session: &Session<Mission>, tally: Tally, par: &ParState) {
    let mode = session.setup.mode;
    let remark = match par.known() {
        Some(par) => format!("par {}", words::points(par.score())),
        None if par.is_declined => "no par".into(),
        None => "working out par…".into(),
    };
    ui.section("Score");
    ui.headline(&words::points(tally.score(mode)), &remark);
    ui.paragraph(arithmetic(tally, mode), theme::MUTED);
    // On an ordinary map, par is there before anyone could ask to stop it.
    if par.known().is_none() && session.game().mapper().size().area() > 2000 {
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

pub fn instruments(
    gui: &mut Gui,
    ui: &mut Ui,
    mission: &Mission,
    battery: Option<&Battery>,
    clues: &Clues,
) {
    ui.card(|ui| {
        let traps = grouped(mission.mapper().unseen_traps());
        ui.fact("Traps still hidden", traps);
        if let Some(&Battery { charge, capacity }) = battery {
            let colour = if charge <= capacity / 4 {
                theme::DANGER
            } else {
                theme::GOOD
            };
            ui.fact("Battery", format!("{charge} of {capacity}"));
            ui.meter(charge as f32 / capacity as f32, colour);
        }
        if mission.status().detector.is_some() {
            let signal = clues.signal.map(|signal| counted(signal.distance, "step"));
            ui.fact("Nearest hidden gold", signal.unwrap_or("none left".into()));
            let eye = if clues.is_hidden {
                icon::EYE_SLASH
            } else {
                icon::EYE
            };
            let shading = button(eye, "Shade what is ruled out").selected(!clues.is_hidden);
            if !clues.is_hidden {
                let legend = "It is on a cell marked ?. Blue cells hold no gold.";
                ui.paragraph(legend, theme::MUTED);
            }
            let tip = "Switch it off to work the readings out yourself";
            gui.button(ui, shading, tip, ToggleClues);
        }
    });
}
