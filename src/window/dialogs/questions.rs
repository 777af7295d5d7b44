//! Asks before a game is given up, or a replay is taken over.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::modal::{modal, while_open};
use crate::window::events::{GiveUp, TakeOver};
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon, primary};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            while_open(Dialog::GiveUp, show_give_up),
            while_open(Dialog::TakeOver, show_take_over),
        ),
    );
}

/// Asks whether to give up.
fn show_give_up(mut gui: Gui) -> Result {
    modal(&mut gui, "Give up?", 320.0, |gui, ui| {
        ui.paragraph("This ends the game.", theme::TEXT);
        gui.button(ui, primary(icon::FLAG, "Give up"), "End the game", GiveUp);
    })
}

/// Asks whether to play on from this moment of a replay.
fn show_take_over(mut gui: Gui) -> Result {
    modal(&mut gui, "Take over from here?", 360.0, |gui, ui| {
        let words = "This is a replay. If you take over, your first move drops the rest of it. \
                     Its file stays as it is.";
        ui.paragraph(words, theme::TEXT);
        let take_over = primary(icon::GAME_CONTROLLER, "Take over");
        gui.button(ui, take_over, "Play on from this move", TakeOver);
    })
}
