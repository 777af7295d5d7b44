//! The window: an ordinary Bevy app, made of a core and some leaves.
//!
//! The core is all that it takes to watch the two scenes, pause them and inspect their entities.
//! Each leaf is a plugin that adds something to that. A leaf reads the core's resources and
//! messages, and brings its own events, keys and menu entries. The core never names a leaf, so
//! anyone who has come for the scenes and the inspector can skip them all.

mod app;
mod board;
mod chase;
mod editor;
mod inspector;
mod making;
mod play;
mod rover;
mod saves;
mod session;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod sound;
mod startup;
#[cfg(test)]
mod tests;
mod ui;
mod usual;

use bevy::prelude::*;

pub use self::startup::*;

/// It needs Bevy's default plugins and egui's, but neither a screen nor a GPU. Each of these
/// modules imports only from those before it.
fn core_plugin(app: &mut App) {
    app.add_plugins((
        app::plugin,
        ui::plugin,
        session::plugin,
        board::plugin,
        inspector::plugin,
        chase::plugin,
        rover::plugin,
    ));
}

/// The editor needs `saves`, and `play` needs both. Sound is added where a real window is opened.
fn leaves_plugin(app: &mut App) {
    app.add_plugins((
        saves::plugin,
        editor::plugin,
        play::plugin,
        usual::plugin,
        making::plugin,
    ));
}
