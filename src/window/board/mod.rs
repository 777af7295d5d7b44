//! What the two boards share: the view of the grid, the sprites, and passing effects.

mod effects;
mod margins;
mod marks;
mod pointer;
mod scenery;
mod stage;
mod textures;
mod view;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use effects::{Effects, Particle, ease};
pub(crate) use marks::{outline, tag};
pub(crate) use pointer::board_ui;
pub(crate) use scenery::{frame, sky};
pub(crate) use stage::{Layer, Stage};
pub(crate) use textures::Canvas;
pub(crate) use view::{BoardView, Spot, spot};

use super::table::Staged;
use super::{Pane, Phase, layout};
use crate::grid::Position;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .add_plugins((stage::plugin, effects::plugin));
}

pub fn for_game<G: Staged>(app: &mut App) {
    let is_shown = || resource_equals(G::SCENE);
    app.add_observer(view::steer::<G>);
    app.add_systems(
        Update,
        view::fit::<G>
            .in_set(Phase::Arrange)
            .after(layout::arrange)
            .run_if(is_shown()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        margins::show::<G>
            .after(Pane::Board)
            .before(Pane::TopBar)
            .run_if(is_shown()),
    );
}

/// A steady number from 0 to 1 for mere looks. It depends on no seed, so it gives nothing away.
pub fn speckle(at: Position, salt: u32) -> f32 {
    let mut bits = (u32::from(at.row) << 16 | u32::from(at.col)) ^ salt.wrapping_mul(0x9e37_79b9);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
