//! Looking into either game: its systems, its components, their histories, and queries over them.
//!
//! The library's `inspect` module works all of that out from the game's own world, and these files
//! only draw it. `inspection.rs` keeps the trace of the last move while the game is paused, and
//! `systems.rs` shows it under the board. `panel.rs` puts the side panel together from `query.rs`,
//! `card.rs` and `log.rs`. None of them names a system or a component of either game.

mod card;
mod inspection;
mod keys;
mod log;
mod overlay;
mod panel;
mod plot;
mod query;
mod source;
mod steps;
mod strip;
mod systems;
mod timeline;
mod wording;

use bevy::prelude::*;

pub use self::inspection::{Inspection, InspectorInput};
pub use self::panel::{Inspector, ScenePanel};
pub use self::source::show_code;
pub use self::strip::{Chip, ChipLook, chips};
pub use self::timeline::{TimelineBar, TimelineIcon, speed_menu, track};
pub use self::wording::text_link;
use super::session::Playable;

pub fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, panel::plugin));
}

/// Adds what each of the two games needs.
pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_plugins((
        inspection::game_plugin::<G>,
        overlay::game_plugin::<G>,
        plot::game_plugin::<G>,
        query::game_plugin::<G>,
        source::game_plugin::<G>,
        systems::game_plugin::<G>,
    ));
}
