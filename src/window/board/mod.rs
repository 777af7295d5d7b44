//! What the two boards share.
//!
//! A board lives in world units. A cell is one unit wide, the board's top left corner is the
//! origin, and rows go down, so the middle of cell (2, 5) is at x = 5.5, y = -2.5.

mod art_sprites;
mod camera;
mod effects;
mod entity_index;
mod margins;
mod marks;
mod mirror;
mod pointer;
mod scenery;
mod shown_cells;
mod tween;
mod view;

use bevy::prelude::*;

pub use self::art_sprites::{ArtSprite, Layer, Pattern, art_sprite, board_image, board_sprite};
pub use self::camera::ShakeCamera;
pub use self::effects::{Effects, Particle};
pub use self::entity_index::{EntityIndex, match_entities};
pub use self::marks::{arrowhead, outline, tag};
pub use self::mirror::{BoardEntities, Mirror, Thing, needs_mirroring};
pub use self::pointer::{Pointer, board_ui, drawing_board_ui};
pub use self::scenery::{PinnedTo, Placement, Scenery, around_board, spawn_scenery};
pub use self::shown_cells::{InView, ShownCells, Viewer, board_has_changed};
pub use self::tween::{Delay, Destination, Fade, MoveTween};
pub use self::view::{BoardView, cell_centre};
use super::session::Playable;
use crate::grid::Position;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardView>();
    app.add_plugins((
        camera::plugin,
        art_sprites::plugin,
        effects::plugin,
        scenery::plugin,
        shown_cells::plugin,
        tween::plugin,
    ));
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_plugins((
        camera::game_plugin::<G>,
        margins::game_plugin::<G>,
        mirror::game_plugin::<G>,
    ));
}

/// `Hidden`, or else `Inherited`, which shows an entity whenever its parent is shown.
pub fn hidden_if(is_hidden: bool) -> Visibility {
    if is_hidden {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    }
}

/// A number from 0 to 1 that looks random, and is always the same for one cell and one `salt`.
///
/// It varies the scenery. It does not depend on the seed, so it gives nothing away about a map.
pub fn noise(at: Position, salt: u32) -> f32 {
    let mut bits = (u32::from(at.row) << 16 | u32::from(at.col)) ^ salt.wrapping_mul(0x9e37_79b9);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
