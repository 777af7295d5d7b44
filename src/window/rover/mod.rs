//! The rover scene. Until a mission ends, it is given only what the mapper knows.
//!
//! `entities.rs` spawns the rover and the things on Mars. `follow_events.rs` changes them as the
//! mission goes on, and `sync.rs` sets them right after a jump in time.

mod autopilot;
mod caution;
mod clues;
mod console;
mod controls;
mod effects;
mod end_card;
mod entities;
mod final_route;
mod fog;
mod follow_events;
mod ground;
mod hint;
mod inspector;
mod overlay;
mod panel;
mod par;
mod playable;
mod records;
mod score;
mod sync;
mod words;

use bevy::prelude::*;

pub use self::controls::RoverControls;
pub use self::end_card::paint_stars;
pub use self::fog::{POSSIBLE, RULED_OUT};
pub(super) use self::inspector::inspect_selection;
#[cfg(test)]
pub(super) use self::par::ParState;
use super::{board, files, session, sharing};
use crate::rover::Mission;

pub fn plugin(app: &mut App) {
    // These are shared with the chase.
    app.add_plugins((
        session::game_plugin::<Mission>,
        board::game_plugin::<Mission>,
        files::game_plugin::<Mission>,
        sharing::game_plugin::<Mission>,
    ));
    // These are about playing.
    app.add_plugins((
        controls::plugin,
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
        entities::plugin,
        follow_events::plugin,
        sync::plugin,
        effects::plugin,
    ));
    // These are drawn by egui.
    app.add_plugins((
        final_route::plugin,
        overlay::plugin,
        panel::plugin,
        end_card::plugin,
    ));
}
