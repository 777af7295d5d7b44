//! The rover scene. Until a mission ends, it is given only what the mapper knows.
//!
//! `mirror.rs` copies the mission's entities into the window's world, and `sprites.rs` dresses
//! them and moves the rover.

mod autopilot;
mod briefing;
mod caution;
mod clues;

mod controls;
mod effects;
mod end_card;
mod final_route;
mod fog;
mod goal;
mod ground;
mod hint;
mod inspector;
mod mirror;
mod overlay;
mod pad;
mod panel;
mod par;
mod playable;
mod radar;
mod records;
mod score;
mod sprites;
mod tracks;
mod words;

use bevy::prelude::*;

pub use self::controls::RoverControls;

pub use self::fog::POSSIBLE;
pub(super) use self::inspector::inspect_selection;
#[cfg(test)]
pub(super) use self::par::ParState;
use super::{board, files, panels, session, sharing};
use crate::rover::Mission;

pub fn plugin(app: &mut App) {
    // These are shared with the chase.
    app.add_plugins((
        session::game_plugin::<Mission>,
        board::game_plugin::<Mission>,
        panels::game_plugin::<Mission>,
        files::game_plugin::<Mission>,
        sharing::game_plugin::<Mission>,
    ));
    // These are about playing.
    app.add_plugins((
        controls::plugin,
        caution::plugin,
        autopilot::plugin,
        clues::plugin,
        hint::plugin,
        par::plugin,
        records::plugin,
    ));
    // These are the board's entities.
    app.add_plugins((
        ground::plugin,
        fog::plugin,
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
        briefing::plugin,
    ));
}
