//! The app's two halves. The first needs no screen, so the tests play through it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Pane, Phase, action, bars, board, chase, dealing, dialogs, files, frame, front, keys, lab,
    layout, notices, profile, rover, saving, stopwatch, table, wake,
};

pub fn play_plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Phase::Input,
            Phase::Publish,
            Phase::Arrange,
            Phase::React,
            Phase::Draw,
            Phase::Present,
        )
            .chain(),
    );
    app.add_plugins((
        wake::plugin,
        action::plugin,
        front::plugin,
        notices::plugin,
        profile::plugin,
        table::plugin,
        chase::play_plugin,
        rover::play_plugin,
        dealing::plugin,
    ));
}

pub fn show_plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Pane::Board,
            Pane::TopBar,
            Pane::Card,
            Pane::Bottom,
            Pane::Side,
            Pane::Above,
        )
            .chain(),
    );
    app.add_plugins((
        layout::plugin,
        board::plugin,
        files::plugin,
        chase::show_plugin,
        rover::show_plugin,
        lab::plugin,
        bars::plugin,
        dialogs::plugin,
        frame::plugin,
        keys::plugin,
        saving::plugin,
        stopwatch::plugin,
    ));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(super::sound::plugin);
}
