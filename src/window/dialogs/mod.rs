//! The dialogs. Each is a value of the `Dialog` state, and a system that runs in that state.

mod calendar;
mod campaign;
mod drawings;
mod game_cards;
mod heist;
mod help;
mod menu;
mod modal;
mod more;
mod new_game;
mod pictures;
mod puzzles;
mod questions;
mod settings;
mod start;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        campaign::plugin,
        heist::plugin,
        more::plugin,
        puzzles::plugin,
        drawings::plugin,
        questions::plugin,
        help::plugin,
        menu::plugin,
        new_game::plugin,
        pictures::plugin,
        settings::plugin,
        start::plugin,
    ));
}
