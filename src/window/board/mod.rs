//! What every board shares: the camera, the mirror, sprites of the art, tweens and the pointer.
//!
//! A board lives in world units. A cell is one unit wide, the board's top left corner is the
//! origin, and rows go down, so the middle of cell (2, 5) is at x = 5.5, y = -2.5.

mod art_sprites;
mod camera;
mod effects;
mod entity_index;
mod keys;
mod margins;
mod mirror;
mod outlines;
mod pointer;
mod scenery;
mod shown_board;
mod shown_cells;
mod tween;
mod view;

use bevy::prelude::*;

use crate::grid::Position;
use crate::window::session::Playable;

pub use self::art_sprites::{ArtSprite, Layer, Wallpaper, art_sprite, board_image, board_sprite};

pub use self::effects::{Effects, Particle};
pub use self::entity_index::{EntityIndex, match_entities};
pub use self::mirror::{BoardEntities, EntityPair, Mirror, needs_mirroring};
pub use self::outlines::{arrowhead, outline, tag};
pub use self::pointer::{Pointer, board_painter, board_ui, drawing_board_ui};
pub use self::scenery::{PinnedTo, Placement, Scenery, around_board, spawn_scenery};
pub use self::shown_board::ShownBoard;
pub use self::shown_cells::{Ground, InView, ShownCells, Viewer, board_has_changed};
pub use self::tween::{Delay, Destination, Fade, MoveTween};
pub use self::view::{BoardView, cell_centre};

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardView>();
    app.init_resource::<ShownBoard>();
    app.add_plugins((
        camera::plugin,
        art_sprites::plugin,
        effects::plugin,
        keys::plugin,
        margins::plugin,
        scenery::plugin,
        shown_cells::plugin,
        tween::plugin,
    ));
}

/// Adds what each of the two games needs.
pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_plugins(mirror::game_plugin::<G>);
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
