//! The window. `docs/design.md` follows one frame through it.

mod action;
mod board;
mod chase;
mod dialogs;
mod files;
mod frame;
mod job;
mod keys;
mod lab;
mod launch;
mod layout;
mod notices;
mod panels;
mod rover;
mod saving;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod sound;
mod startup;
mod stopwatch;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod wake;
mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use launch::Launch;
pub use startup::{has_display, open};

/// The tab that is shown. A hidden game keeps its state and stands still.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
enum Scene {
    #[default]
    Chase,
    Rover,
    Lab,
}

/// The steps of `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys and clicks become actions, and finished background work is taken in.
    Input,
    /// What the games did is announced.
    Publish,
    /// The board is fitted to the space that the panels leave.
    Arrange,
    /// Animation, sound and records answer the news.
    React,
    /// The shown scene says which sprites it wants.
    Draw,
    /// Sprite entities are made to match.
    Present,
}

/// The steps of the egui pass, which are also the order of the Tab key.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Pane {
    Board,
    TopBar,
    Card,
    Side,
    Bottom,
    Above,
}

/// Playing the games: everything that needs no screen.
fn play_plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<saving::Records>();
    app.configure_sets(
        Update,
        (Phase::Input, Phase::Publish, Phase::Arrange, Phase::React, Phase::Draw, Phase::Present)
            .chain(),
    );
    app.add_plugins((
        action::plugin,
        wake::plugin,
        notices::plugin,
        table::plugin,
        chase::play_plugin,
        rover::play_plugin,
    ));
}

/// Showing them.
fn show_plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (Pane::Board, Pane::TopBar, Pane::Card, Pane::Side, Pane::Bottom, Pane::Above).chain(),
    );
    app.add_plugins((
        frame::plugin,
        layout::plugin,
        keys::plugin,
        board::plugin,
        panels::plugin,
        dialogs::plugin,
        files::plugin,
        saving::plugin,
    ));
    app.add_plugins((chase::show_plugin, rover::show_plugin, lab::plugin, stopwatch::plugin));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(sound::plugin);
}
