//! Looking into either game: an entity's components, the log, and the timeline.

mod components;
mod log;
mod timeline;

use bevy::prelude::*;

use crate::grid::{Heading, Position};
use crate::window::session::Playable;

pub use self::components::component_lines;
pub use self::log::log;
pub use self::timeline::{TimelineBar, TimelineIcon};

pub fn plugin(app: &mut App) {
    app.register_type::<(Position, Heading)>();
}

/// Adds what each of the two games needs.
pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_plugins(components::game_plugin::<G>);
}
