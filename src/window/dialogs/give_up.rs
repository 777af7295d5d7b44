//! Asks before a game is given up.

use bevy::prelude::*;

use super::modal;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::theme;
use crate::window::widgets::{Widgets, icon, is_entered, primary};

pub fn show(mut gui: Gui) -> Result {
    modal(&mut gui, "Give up?", 320.0, |ui| {
        ui.note("This ends the game.", theme::TEXT);
        ui.control(
            primary(icon::FLAG, "Give up"),
            "End the game",
            Action::GiveUp,
        );
        if is_entered(ui) {
            ui.ask(Action::GiveUp);
        }
    })
}
