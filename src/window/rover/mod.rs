//! The rover scene. Until the mission ends it draws only from the mapper.

mod advice;
mod animation;
mod console;
mod controls;
mod end_card;
mod fog;
mod ground;
mod overlay;
mod panel;
mod records;
mod staging;
mod words;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use end_card::stars;

use super::panels::call_for_card;
use super::{Pane, Phase, Scene, board, files, table};
use crate::rover::Mission;

pub fn play_plugin(app: &mut App) {
    app.add_plugins((table::for_game::<Mission>, controls::plugin, advice::plugin));
    app.add_systems(Update, records::book.in_set(Phase::React));
}

pub fn show_plugin(app: &mut App) {
    let is_shown = || resource_equals(Scene::Rover);
    app.add_plugins((board::for_game::<Mission>, files::for_game::<Mission>));
    app.init_resource::<animation::Ride>();
    app.add_systems(
        Update,
        call_for_card::<Mission>
            .after(Phase::Publish)
            .before(Phase::Arrange),
    );
    app.add_systems(Update, animation::animate.in_set(Phase::React));
    app.add_systems(
        Update,
        (ground::draw, fog::draw, animation::draw_rover)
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
