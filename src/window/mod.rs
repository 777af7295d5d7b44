//! The window. `docs/design.md` follows one frame through it.

// Each module imports only from the groups above its own.
mod job;
mod speed;
mod stopwatch;
mod theme;
mod wake;

mod action;

mod front;
mod notices;
mod profile;
mod widgets;

mod layout;
mod table;

mod board;
mod files;
mod panels;

mod chase;
mod lab;
mod rover;

mod dealing;

mod bars;
mod dialogs;
mod frame;
mod keys;
mod launch;
mod saving;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod sound;

mod plugins;

mod startup;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use launch::Launch;
pub(crate) use startup::{has_display, open};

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
    Bottom,
    Side,
    Above,
}
