//! The chase scene.

mod animation;
mod city;
mod controls;
mod end_card;
mod figures;
mod inspector;
mod jail;
mod overlay;
mod panel;
mod records;
mod roster;
mod skyline;
mod staging;
mod trail;
mod words;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Color32;

#[cfg(test)]
pub(super) use self::panel::{BRIBE_SEED, CAPTURE_SEED};
use super::panels::call_for_card;
use super::{Pane, Phase, Scene, board, files, table, theme};
use crate::art::Art;
use crate::chase::{Chase, Dollars, Figure};

pub fn play_plugin(app: &mut App) {
    app.add_plugins((table::for_game::<Chase>, controls::plugin));
    app.add_systems(Update, records::book.in_set(Phase::React));
}

pub fn show_plugin(app: &mut App) {
    let is_shown = || resource_equals(Scene::Chase);
    app.add_plugins((board::for_game::<Chase>, files::for_game::<Chase>));
    app.init_resource::<animation::Trips>()
        .init_resource::<trail::Trails>();
    app.add_systems(
        Update,
        call_for_card::<Chase>
            .after(Phase::Publish)
            .before(Phase::Arrange),
    );
    app.add_systems(
        Update,
        (animation::animate, trail::follow).in_set(Phase::React),
    );
    app.add_systems(
        Update,
        (
            skyline::draw,
            city::draw,
            trail::draw,
            figures::draw,
            jail::draw,
        )
            .chain()
            .in_set(Phase::Draw)
            .run_if(is_shown()),
    );
    let panes = (
        overlay::show.in_set(Pane::Board),
        end_card::show.in_set(Pane::Card),
        panel::side.in_set(Pane::Side),
        panel::bottom.in_set(Pane::Bottom),
    );
    app.add_systems(EguiPrimaryContextPass, panes.run_if(is_shown()));
}

fn looks_of(chase: &Chase, figure: Figure) -> (Art, Color32) {
    match figure {
        Figure::Officer(_) => (Art::Officer, theme::POLICE),
        _ if chase.is_greedy(figure) => (Art::GreedyRobber, theme::GREEDY),
        _ => (Art::Robber, theme::DANGER),
    }
}

/// A jewel's drawing and its size in cells. Both tell how rich it is for this city.
fn jewel_looks(chase: &Chase, value: Dollars) -> (Art, f32) {
    let share = value.0 as f32 / f32::from(chase.size().rows() + chase.size().cols() - 2);
    match share {
        ..0.35 => (Art::JewelLow, 0.54),
        ..0.67 => (Art::JewelMid, 0.64),
        _ => (Art::JewelHigh, 0.76),
    }
}
