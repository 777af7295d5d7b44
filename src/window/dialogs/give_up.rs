//! Asks before a game is given up.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::modal::{modal, while_open};
use crate::window::events::GiveUp;
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon, primary};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::GiveUp, show_give_up),
    );
}

/// Shows the question.
fn show_give_up(mut gui: Gui) -> Result {
    modal(&mut gui, "Give up?", 320.0, |gui, ui| {
        ui.paragraph("This ends the game.", theme::TEXT);
        gui.button(ui, primary(icon::FLAG, "Give up"), "End the game", GiveUp);
    })
}
