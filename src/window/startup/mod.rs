//! Puts the core and the leaves together, and runs them. Each platform has its own way in.

mod launch;
#[cfg(target_os = "linux")]
mod opengl;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod this_platform;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_egui::EguiPlugin;

use crate::record::Folder;
use crate::window::app::{PlayerPreferences, primary_window};
use crate::window::saves::open_store;

pub use self::launch::Launch;
pub use self::this_platform::*;

fn run_app(launch: Launch) -> AppExit {
    let mut app = App::new();
    open_store(app.world_mut(), Folder::usual());
    let window = primary_window(&app.world_mut().get_resource_or_init::<PlayerPreferences>());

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
    app.add_plugins((super::core_plugin, super::leaves_plugin));
    app.add_plugins((
        super::app::redraw::clock_plugin,
        super::app::diagnostics::plugin,
    ));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(super::sound::plugin);
    app.add_systems(Startup, note_start);

    launch.start(app.world_mut());
    app.run()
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
