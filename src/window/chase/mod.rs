//! The chase scene.
//!
//! `mirror.rs` copies the game's entities into the window's world, `sprites.rs` dresses them, and
//! `animation.rs` moves them when their components change.

mod animation;
mod buildings;
mod card;
mod city;
mod controls;
mod effects;
mod goal;
mod jail;
mod keys;
mod mirror;
mod overlay;
mod panel;
mod placement;
mod playable;
mod roster;
mod skyline;
mod sprites;
mod summary;
mod totals;
mod what_if;
pub mod words;

use bevy::prelude::*;

use crate::chase::Chase;
use crate::game::Seed;
use crate::setup::ChaseSetup;
use crate::window::app::PlayerPreferences;
use crate::window::session::insert_first_game;

pub use self::buildings::build_house;
pub use self::city::spawn_streets_and_skyline;
pub use self::controls::{ChaseControls, ChaseInput};
pub use self::goal::goal;
pub use self::overlay::{SMALLEST_LABELLED_CELL, tag_with_number, write_values};
pub use self::sprites::figure_colour;
pub use self::summary::CHASE_HELP;
pub use self::totals::Totals;

pub fn plugin(app: &mut App) {
    // The first launch shows the classic seed, and later ones a fresh one.
    let mut city = ChaseSetup::default();
    if app.world().resource::<PlayerPreferences>().place.is_some() {
        city.seed = Seed::random();
    }
    insert_first_game::<Chase>(app, city);
    // These are shared with the rover.
    app.add_plugins((
        super::session::game_plugin::<Chase>,
        super::board::game_plugin::<Chase>,
        super::inspector::game_plugin::<Chase>,
    ));
    app.add_plugins((controls::plugin, keys::plugin, what_if::plugin));
    // These are the board's entities.
    app.add_plugins((
        city::plugin,
        buildings::plugin,
        jail::plugin,
        mirror::plugin,
        sprites::plugin,
        animation::plugin,
        placement::plugin,
        effects::plugin,
    ));
    // These are drawn by egui.
    app.add_plugins((overlay::plugin, panel::plugin, summary::plugin));
}
