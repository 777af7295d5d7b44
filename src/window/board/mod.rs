//! What the two boards share: the view of the grid, the sprites, and passing effects.

mod effects;
mod overlay;
mod stage;
mod view;

use bevy::prelude::*;

pub(crate) use effects::{Effects, Particle, ease};
pub(crate) use overlay::{board_ui, outline, tag};
pub(crate) use stage::{Canvas, Layer, Stage};
pub(crate) use view::{BoardView, JAIL_WIDTH, Lens, Spot, spot};

use crate::grid::Position;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, stage::plugin, effects::plugin, overlay::plugin));
}

/// A steady number from 0 to 1 for mere looks. It depends on no seed, so it gives nothing away.
pub fn speckle(at: Position, salt: u32) -> f32 {
    let mut bits = (u32::from(at.row) << 16 | u32::from(at.col)) ^ salt.wrapping_mul(0x9e37_79b9);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
