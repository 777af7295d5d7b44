//! Starts the game on the page's canvas.

use std::ffi::OsString;
use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Launch, run_app};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = hideCurtain)]
    fn hide_curtain();
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(cause: &str);
}

/// Starts gridloot and returns, after which the page drives it. A page has no arguments.
pub fn run(_: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    run_app(Launch::default());
    ExitCode::SUCCESS
}

pub(super) fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build().add(report_render_errors)
}

/// Bevy answers a render error by quitting, which on a page would only freeze the picture.
fn report_render_errors(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|_, _, _| {
        show_failure("The game can no longer be drawn.");
        RenderErrorPolicy::StopRendering
    }));
}

/// Takes the progress bar away.
pub(super) fn note_start() {
    hide_curtain();
}
