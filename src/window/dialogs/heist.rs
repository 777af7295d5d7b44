//! The heist from either side, with the best grade at each level.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::modal::{modal, while_open};
use crate::chase::Side;
use crate::game::{Level, Seed};
use crate::record::Records;
use crate::setup::{ChaseSetup, Setup};
use crate::window::events::LoadGame;
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Action, Gui, Widgets, focus_first};

/// Robbers who move by dice never gather the bribe, so the police have no easy game.
const GAMES: [(Side, &[Level]); 2] = [
    (Side::Robbers, &Level::ALL),
    (Side::Police, &[Level::Normal, Level::Hard]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Heist, show_heist),
    );
}

/// Shows a row of levels for each side.
fn show_heist(mut gui: Gui, records: Res<Records>) -> Result {
    modal(&mut gui, "The heist", 420.0, |gui, ui| {
        let about = "Four robbers race to gather a bribe, and two officers try to stop them. \
                     Your best grade with no hint and no undo is kept.";
        ui.paragraph(about, theme::MUTED);
        for (side, levels) in GAMES {
            ui.section(&format!("Play the {side}"));
            let game = |&level: &Level| {
                let label = match records.grade(side, level) {
                    Some(grade) => format!("{} · {grade}", level.label()),
                    None => level.label().into(),
                };
                let setup = ChaseSetup::heist(side, level, Seed::random());
                let tip = format!("Against {level} {}", side.other());
                Action::new(label, tip, LoadGame::new(Setup::Chase(setup)))
            };
            let games: Vec<_> = levels.iter().map(game).collect();
            focus_first(&Action::show_row(&games, gui, ui)[0]);
        }
    })
}
