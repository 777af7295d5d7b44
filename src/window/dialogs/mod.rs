//! The dialogs. Each is a value of the `Dialog` state, and has a file of its own.

mod choose;
mod give_up;
mod help;
mod modal;
mod new_game;
mod settings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        choose::plugin,
        give_up::plugin,
        help::plugin,
        new_game::plugin,
        settings::plugin,
    ));
}
