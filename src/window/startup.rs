//! Opens the window, or says in plain words what the machine lacks.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::{TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy_egui::EguiPlugin;

use super::loading::Launch;
use super::profile::PlayerPreferences;
use super::{diagnostics, os_window, saving};
use crate::lab::all_cores;
use crate::record::Store;
use crate::setup::SetupError;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    #[error("{}", advice(.0))]
    Startup(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the window closed after an error")]
    Crashed,
}

/// Asks the environment. Trying it out is no option, because winit allows only one attempt.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
}

static HAS_STARTED: AtomicBool = AtomicBool::new(false);
static FIRST_PANIC: OnceLock<String> = OnceLock::new();

pub fn open(launch: Launch) -> Result<(), WindowError> {
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }

    // A missing driver or library is a panic deep inside Bevy. Until the first frame, a panic is
    // therefore kept quiet, and turned into advice.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_STARTED.load(Ordering::Relaxed) {
            usual_hook(info);
        } else {
            FIRST_PANIC.get_or_init(|| info.payload_as_str().unwrap_or_default().into());
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| run_app(launch))) {
        Ok(Ok(AppExit::Success)) => Ok(()),
        Ok(Err(error)) => Err(error.into()),
        Ok(Ok(AppExit::Error(_))) | Err(_) => match FIRST_PANIC.get() {
            Some(cause) => Err(WindowError::Startup(cause.clone())),
            None => Err(WindowError::Crashed),
        },
    }
}

fn run_app(launch: Launch) -> Result<AppExit, SetupError> {
    let mut app = App::new();
    saving::open_store(app.world_mut(), Store::usual());
    let window =
        os_window::primary_window(&app.world_mut().get_resource_or_init::<PlayerPreferences>());

    let bevy_plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu=off".into(),
            ..default()
        })
        .set(task_pools())
        // An idle window draws no further frames, so each frame must be complete and up to date.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        // This handler is only heard in the next frame, which an idle window never draws.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((bevy_plugins, EguiPlugin::default()));
    app.add_plugins((super::plugin, diagnostics::plugin));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(super::sound::plugin);
    app.add_systems(Startup, note_start);

    launch.start(app.world_mut())?;
    Ok(app.run())
}

/// Bevy gives background work a quarter of the cores, and the lab wants them all.
fn task_pools() -> TaskPoolPlugin {
    let cores = all_cores().get();
    let defaults = TaskPoolOptions::default();
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: cores,
        max_threads: cores,
        ..defaults.async_compute.clone()
    };
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions {
            async_compute,
            ..defaults
        },
    }
}

/// Notes that the window has opened, so that any later panic is printed as usual.
fn note_start() {
    HAS_STARTED.store(true, Ordering::Relaxed);
}

fn advice(cause: &str) -> String {
    const LIBRARIES: [(&str, &str); 8] = [
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        ("libXcursor", "libxcursor1"),
        ("libXi.", "libxi6"),
        ("libXrandr", "libxrandr2"),
        ("libX11-xcb", "libx11-xcb1"),
        ("libX11", "libx11-6"),
        ("NoWaylandLib", "libwayland-client0"),
    ];
    if let Some((_, package)) = LIBRARIES
        .iter()
        .find(|(library, _)| cause.contains(library))
    {
        format!("a system library is missing: install {package} (its name on Debian and Ubuntu)")
    } else if cause.contains("GPU") || cause.contains("wgpu surface") {
        "no graphics driver was found: install your GPU's driver, or on Debian and Ubuntu \
         libvulkan1 and mesa-vulkan-drivers"
            .into()
    } else if cause.contains("event loop") {
        "the display cannot be opened: check that DISPLAY or WAYLAND_DISPLAY names one that is \
         running"
            .into()
    } else {
        format!("the window cannot be opened: {cause}")
    }
}
