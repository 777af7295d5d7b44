//! Opens the window, or says in plain words what the machine lacks.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy_egui::EguiPlugin;

use super::plugins::{play_plugin, show_plugin};
use super::{Launch, frame, saving};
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

/// Winit allows one event loop in a process, so the environment is asked rather than probed.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
}

static HAS_STARTED: AtomicBool = AtomicBool::new(false);
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn open(launch: Launch) -> Result<(), WindowError> {
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }
    let mut app = App::new();
    let preferences = saving::load(app.world_mut());
    launch.install(app.world_mut())?;

    // A missing driver or library is a panic deep inside Bevy. Until the first frame, panics are
    // therefore kept quiet and turned into advice.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| match FIRST_PANIC.lock() {
        Ok(mut first) if !HAS_STARTED.load(Ordering::Relaxed) => {
            _ = first.get_or_insert_with(|| info.payload_as_str().unwrap_or_default().into())
        }
        _ => usual_hook(info),
    }));
    let exit = panic::catch_unwind(AssertUnwindSafe(|| {
        let plugins = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(frame::window(&preferences)),
                ..default()
            })
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "wgpu=off".into(),
                ..default()
            })
            // An idle window draws no further frames, so each must be complete and up to date.
            .set(RenderPlugin {
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<PipelinedRenderingPlugin>()
            // It is only heard on the next frame, which an idle window never draws.
            .disable::<TerminalCtrlCHandlerPlugin>();
        app.add_plugins((plugins, EguiPlugin::default(), play_plugin, show_plugin));
        app.add_systems(Startup, || HAS_STARTED.store(true, Ordering::Relaxed))
            .run()
    }));
    match (
        exit,
        FIRST_PANIC.lock().ok().and_then(|mut first| first.take()),
    ) {
        (Ok(AppExit::Success), _) => Ok(()),
        (_, Some(cause)) => Err(WindowError::Startup(cause)),
        _ => Err(WindowError::Crashed),
    }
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
        "no graphics driver was found: install your GPU's driver, or on Debian and Ubuntu libvulkan1 and mesa-vulkan-drivers".into()
    } else if cause.contains("event loop") {
        "the display cannot be opened: check that DISPLAY or WAYLAND_DISPLAY names one that is running".into()
    } else {
        format!("the window cannot be opened: {cause}")
    }
}
