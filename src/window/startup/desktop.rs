//! Opens the window, or says in plain words what the machine lacks.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use super::launch::Launch;
use super::run_app;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    #[error("{}", advice(.0))]
    Startup(String),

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
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) | Err(_) => match FIRST_PANIC.get() {
            Some(cause) => Err(WindowError::Startup(cause.clone())),
            None => Err(WindowError::Crashed),
        },
    }
}

/// Shows an error in a box, for someone who started the game from an icon and has no terminal.
///
/// The Windows launcher and the macOS app say so in the environment. Anyone else may be a script,
/// which a box would block.
pub fn show_error(message: &str) {
    let is_from_icon = std::env::var_os("GRIDLOOT_STARTED_FROM_ICON").is_some();
    if cfg!(any(windows, target_os = "macos")) && is_from_icon {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("gridloot")
            .set_description(message)
            .show();
    }
}

pub(super) fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .build()
        // An idle window draws no further frames, so the last one must be up to date.
        .disable::<PipelinedRenderingPlugin>()
        // This handler is only heard in the next frame, which an idle window never draws.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Notes that the window has opened, so that any later panic is printed as usual.
pub(super) fn note_start() {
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
         libvulkan1 and mesa-vulkan-drivers, or libegl1 and libgl1-mesa-dri for OpenGL"
            .into()
    } else if cause.contains("event loop") {
        "the display cannot be opened: check that DISPLAY or WAYLAND_DISPLAY names one that is \
         running"
            .into()
    } else {
        format!("the window cannot be opened: {cause}")
    }
}
