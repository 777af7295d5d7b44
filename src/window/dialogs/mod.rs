//! The dialogs. One is open at a time, and the game behind it waits.

mod choose;
mod give_up;
mod help;
mod modal;
mod new_game;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::modal::modal;
use super::Pane;
use super::action::Dialog;
use super::front::OpenDialog;

pub fn plugin(app: &mut App) {
    app.add_plugins(new_game::plugin);
    let is_open = |dialog| resource_equals(OpenDialog(Some(dialog)));
    let dialogs = (
        help::show.run_if(is_open(Dialog::Help)),
        choose::show.run_if(is_open(Dialog::Choose)),
        new_game::show.run_if(is_open(Dialog::NewGame)),
        give_up::show.run_if(is_open(Dialog::GiveUp)),
        settings::show.run_if(is_open(Dialog::Settings)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Pane::Above));
}
