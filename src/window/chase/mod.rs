//! The chase scene.
//!
//! `mirror.rs` copies the game's entities into the window's world, `sprites.rs` dresses them, and
//! `animation.rs` moves them when their components change.

mod analysis;
mod animation;
mod briefing;
mod buildings;
mod choices;
mod city;
mod controls;
mod effects;
mod end_card;
mod goal;
mod hint;
mod inspector;
mod jail;
mod mirror;
mod overlay;
mod pad;
mod panel;
mod placement;
mod playable;
mod records;
mod roster;
mod skyline;
mod sprites;
mod totals;
mod words;

use bevy::prelude::*;

pub(super) use self::controls::target_on;
pub(super) use self::inspector::inspector;
pub(super) use self::overlay::write_numbers;
#[cfg(test)]
pub(super) use self::panel::{BRIBE_SEED, CAPTURE_SEED};
use super::{board, files, panels, session, sharing};
use crate::chase::Chase;

pub fn plugin(app: &mut App) {
    // These are shared with the rover.
    app.add_plugins((
        session::game_plugin::<Chase>,
        board::game_plugin::<Chase>,
        panels::game_plugin::<Chase>,
        files::game_plugin::<Chase>,
        sharing::game_plugin::<Chase>,
    ));
    // These are about playing.
    app.add_plugins((
        controls::plugin,
        hint::plugin,
        analysis::plugin,
        records::plugin,
    ));
    // These are the board's entities.
    app.add_plugins((
        city::plugin,
        buildings::plugin,
        skyline::plugin,
        jail::plugin,
        mirror::plugin,
        sprites::plugin,
        animation::plugin,
        placement::plugin,
        effects::plugin,
    ));
    // These are drawn by egui.
    app.add_plugins((
        overlay::plugin,
        panel::plugin,
        briefing::plugin,
        end_card::plugin,
    ));
}
