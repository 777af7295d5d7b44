//! Starts the game on the page's canvas.

use std::ffi::OsString;
use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::run_app;
use crate::window::loading::Launch;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = hideCurtain)]
    fn hide_curtain();
}

/// Starts gridloot and returns, after which the page drives it. A page has no arguments.
pub fn run(_: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    run_app(Launch::default()).map_or(ExitCode::FAILURE, |_| ExitCode::SUCCESS)
}

pub(super) fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build()
}

/// Takes the progress bar away.
pub(super) fn note_start() {
    hide_curtain();
}
