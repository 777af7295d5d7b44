//! The rover scene. Until a mission ends, it is given only what the mapper knows.
//!
//! `mirror.rs` copies the mission's entities into the window's world, and `sprites.rs` dresses
//! them and moves the rover.

mod autopilot;
mod briefing;
mod caution;
mod clues;
mod controls;
mod dust;
mod effects;
mod final_route;
mod fog;
mod goal;
mod ground;
mod keys;
mod mirror;
mod notes;
mod numbers;
mod overlay;
mod pad;
mod panel;
mod playable;
mod radar;
mod roster;
mod score;
mod sprites;
mod steering;
mod tracks;
mod watching;

pub mod words;

use bevy::prelude::*;

use crate::game::Seed;
use crate::rover::Mission;
use crate::setup::RoverSetup;
use crate::window::app::PlayerPreferences;
use crate::window::session::insert_first_game;

pub use self::clues::Clues;
pub use self::controls::{MISSION_OVER, RoverControls, RoverInput, is_flagged};
pub use self::goal::Goal;
pub use self::ground::spawn_ground_and_horizon;
pub use self::overlay::draw_route;
pub use self::pad::pad;
pub use self::panel::needs_pad;
pub use self::sprites::{growing_thing, rotation_of, transform_of};
pub use self::watching::{FirstOrders, WatchMission};
pub use self::words::points;

pub fn plugin(app: &mut App) {
    // The first launch shows a chosen seed, and later ones a fresh one.
    let mut mars = RoverSetup::first_launch();
    if app.world().resource::<PlayerPreferences>().place.is_some() {
        mars.seed = Seed::random();
    }
    insert_first_game::<Mission>(app, mars);
    // These are shared with the chase.
    app.add_plugins((
        super::session::game_plugin::<Mission>,
        super::board::game_plugin::<Mission>,
        super::inspector::game_plugin::<Mission>,
    ));

    // These are about driving.
    app.add_plugins((
        steering::plugin,
        watching::plugin,
        keys::plugin,
        caution::plugin,
        autopilot::plugin,
        clues::plugin,
        notes::plugin,
    ));
    // These are the board's entities.
    app.add_plugins((
        ground::plugin,
        fog::plugin,
        dust::plugin,
        mirror::plugin,
        sprites::plugin,
        tracks::plugin,
        effects::plugin,
    ));
    // These are drawn by egui.
    app.add_plugins((
        final_route::plugin,
        overlay::plugin,
        panel::plugin,
        roster::plugin,
        briefing::plugin,
    ));
}
