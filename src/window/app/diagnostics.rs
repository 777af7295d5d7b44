//! Frame times, through Bevy's diagnostics. `RUST_LOG=bevy_diagnostic=info` prints them.

use bevy::diagnostic::{
    Diagnostic, DiagnosticPath, Diagnostics, FrameTimeDiagnosticsPlugin, LogDiagnosticsPlugin,
    RegisterDiagnostic,
};
use bevy::prelude::*;

/// The time that all the systems take in a frame, Bevy's and egui's too, without the rendering.
const SYSTEMS_TIME: DiagnosticPath = DiagnosticPath::const_new("systems_time");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        FrameTimeDiagnosticsPlugin::default(),
        LogDiagnosticsPlugin::default(),
    ));
    app.register_diagnostic(Diagnostic::new(SYSTEMS_TIME).with_suffix("ms"));
    app.add_systems(Last, measure_systems_time);
}

/// Measures the time since the frame began.
fn measure_systems_time(time: Res<Time<Real>>, mut diagnostics: Diagnostics) {
    if let Some(start) = time.last_update() {
        diagnostics.add_measurement(&SYSTEMS_TIME, || start.elapsed().as_secs_f64() * 1000.0);
    }
}
