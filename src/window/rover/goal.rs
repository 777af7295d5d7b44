//! The gold that has been found, and what the rover's instruments say.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sides, Ui};

use super::clues::Clues;
use super::words;
use crate::art::Art;
use crate::record::Session;
use crate::rover::{Battery, Mission, Rover, Tally};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};
use crate::words::{counted, grouped};

/// Up to this much gold is shown piece by piece.
const MOST_PIECES_SHOWN: u32 = 6;

/// The gold, the score and the battery are the rover's components, and are queried like any others.
#[derive(SystemParam)]
pub struct Goal<'w, 's> {
    rover: Single<'w, 's, (&'static Tally, Option<&'static Battery>), With<Rover>>,
    session: Res<'w, Session<Mission>>,
    clues: Res<'w, Clues>,
}

impl Goal<'_, '_> {
    pub fn tally(&self) -> Tally {
        *self.rover.0
    }

    pub fn show(&self, gui: &mut Gui, ui: &mut Ui, par: Option<i64>) {
        let (tally, battery) = *self.rover;
        let session = &self.session;
        let mapper = session.game().mapper();
        let total_gold = session.game().status().total_gold();
        let score = words::points(tally.score(session.setup.mode));
        let traps = grouped(mapper.unseen_traps());
        let remark = match par {
            _ if mapper.radar().is_some() => {
                let flags = session.notes.flags.iter();
                let flagged = flags.filter(|&&at| mapper.is_in_doubt(at)).count();
                format!("Traps: {traps}, flagged {}", grouped(flagged))
            }
            Some(par) => format!("Score {score} · par {}", words::points(par)),
            None => format!("Score {score}"),
        };
        Sides::new().height(36.0).shrink_left().show(
            ui,
            |ui| gold(gui, ui, tally.gold, total_gold),
            |ui| ui.line(remark, theme::plain(14.0), theme::TEXT),
        );
        if mapper.radar().is_some() {
            return;
        }

        let one_line = egui::vec2(ui.available_width(), 16.0);
        ui.allocate_ui_with_layout(
            one_line,
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.spacing_mut().item_spacing.x = 12.0;
                let small =
                    |ui: &mut Ui, words: String, colour| ui.line(words, theme::plain(12.5), colour);
                small(ui, format!("Hidden traps: {traps}"), theme::MUTED);
                if let Some(signal) = self.clues.signal {
                    small(
                        ui,
                        format!("Gold in {}", counted(signal.distance, "step")),
                        theme::ACCENT,
                    );
                }
                if let Some(&Battery { charge, capacity }) = battery {
                    let colour = if charge <= capacity / 4 {
                        theme::DANGER
                    } else {
                        theme::GOOD
                    };
                    small(ui, format!("Battery {charge}"), colour);
                    ui.meter(charge as f32 / capacity as f32, colour);
                }
            },
        );
    }
}

fn gold(gui: &mut Gui, ui: &mut Ui, found: u32, total: u32) {
    ui.spacing_mut().item_spacing.x = 2.0;

    if total > MOST_PIECES_SHOWN || ui.available_width() < 28.0 * total as f32 {
        ui.line(grouped(found), theme::bold(29.0), theme::ACCENT);
        ui.line(
            format!(" of {} gold", grouped(total)),
            theme::plain(15.0),
            theme::MUTED,
        );
        return;
    }
    ui.line("Gold ", theme::plain(14.0), theme::MUTED);
    for nth in 0..total {
        let tint = if nth < found {
            Color32::WHITE
        } else {
            Color32::from_gray(130).gamma_multiply(0.7)
        };
        gui.tinted_art(ui, Art::Gold, 26.0, tint);
    }
}
