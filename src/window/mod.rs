//! The window: an ordinary Bevy app. `docs/design.md` gives an order to read it in.

// Each module imports only from the groups above its own, and a test checks that.
mod platform;

mod art_images;
mod redraw;
mod states;
mod system_sets;
mod theme;

mod events;
mod profile;

mod keys;
mod layout;
mod navigation;
mod notices;

mod job;

mod session;
mod widgets;

mod blueprints;
mod board;

mod files;
mod panels;
mod replay_games;
mod sharing;
mod unfinished;

mod backup;
mod chase;
mod lab;
mod rover;

mod loading;
mod saving;

mod bars;
mod editor;

mod diagnostics;
mod dialogs;
mod egui_setup;
mod keyboard;
mod os_window;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod sound;
mod welcome;

mod startup;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use loading::Launch;
pub use startup::*;

/// The whole game. It needs Bevy's default plugins and egui's, but neither a screen nor a GPU.
fn plugin(app: &mut App) {
    app.add_plugins((
        platform::plugin,
        art_images::plugin,
        redraw::plugin,
        states::plugin,
        system_sets::plugin,
        profile::plugin,
        layout::plugin,
        navigation::plugin,
        notices::plugin,
        session::plugin,
        board::plugin,
        files::plugin,
        panels::plugin,
        replay_games::plugin,
        sharing::plugin,
    ));
    app.add_plugins((chase::plugin, rover::plugin, lab::plugin));
    app.add_plugins((
        blueprints::plugin,
        backup::plugin,
        unfinished::plugin,
        loading::plugin,
        saving::plugin,
        editor::plugin,
        bars::plugin,
        dialogs::plugin,
        egui_setup::plugin,
        keyboard::plugin,
        os_window::plugin,
        welcome::plugin,
    ));
}
