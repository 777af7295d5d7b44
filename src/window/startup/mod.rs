//! Puts the app together and runs it. Each platform has its own way in.

#[cfg(target_os = "linux")]
mod opengl;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod this_platform;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_egui::EguiPlugin;

pub use self::this_platform::*;
use super::loading::Launch;
use super::profile::PlayerPreferences;
use super::{diagnostics, os_window, redraw, saving};
use crate::record::{Folder, Store};
use crate::setup::SetupError;

fn run_app(launch: Launch) -> Result<AppExit, SetupError> {
    let mut app = App::new();
    saving::open_store(app.world_mut(), Folder::usual().map(Store::at));
    let window =
        os_window::primary_window(&app.world_mut().get_resource_or_init::<PlayerPreferences>());

    let bevy_plugins = default_plugins()
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu=off,sctk_adwaita=off".into(),
            ..default()
        })
        .add_before::<RenderPlugin>(renderer)
        .disable::<RenderPlugin>();
    app.add_plugins((bevy_plugins, EguiPlugin::default()));
    app.add_plugins((super::plugin, redraw::clock_plugin, diagnostics::plugin));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(super::sound::plugin);
    app.add_systems(Startup, note_start);

    launch.start(app.world_mut())?;
    Ok(app.run())
}

/// Stands in the place of Bevy's `RenderPlugin`, and adds that only when its turn has come. By then
/// `WinitPlugin` has inserted the display's handle, which OpenGL needs.
fn renderer(app: &mut App) {
    app.add_plugins(RenderPlugin {
        #[cfg(target_os = "linux")]
        render_creation: opengl::render_creation(app.world()),
        // An idle window draws no further frames, so each frame must be complete.
        synchronous_pipeline_compilation: true,
        ..default()
    });
}
