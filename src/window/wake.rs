//! Frames are drawn only while something asks for them, so a paused window costs nothing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

pub fn plugin(app: &mut App) {
    app.init_resource::<Wake>()
        .init_resource::<WinitSettings>()
        .add_systems(Last, set_update_mode);
    // After a sleep, one frame's worth of time passes rather than a burst of fixed steps.
    app.world_mut()
        .resource_mut::<Time<Virtual>>()
        .set_max_delta(Duration::from_millis(100));
}

#[derive(Resource)]
pub struct Wake {
    frames: u8,
    is_waiting: bool,
}

impl Default for Wake {
    fn default() -> Self {
        Self {
            frames: 10,
            is_waiting: false,
        }
    }
}

impl Wake {
    /// Something moves or has changed. A few frames let layout and new textures settle.
    pub fn stir(&mut self) {
        self.frames = self.frames.max(3);
    }

    /// Nothing moves, but something is due soon: background work, or a notice's time.
    pub fn poll(&mut self) {
        self.is_waiting = true;
    }
}

pub fn set_update_mode(mut wake: ResMut<Wake>, mut settings: ResMut<WinitSettings>) {
    let every = |millis| UpdateMode::reactive_low_power(Duration::from_millis(millis));
    (settings.focused_mode, settings.unfocused_mode) = match (wake.frames, wake.is_waiting) {
        // A minimised window has no vertical blank to hold it back.
        (1.., _) => (UpdateMode::Continuous, every(16)),
        (0, true) => (every(80), every(80)),
        (0, false) => (every(3_600_000), every(3_600_000)),
    };
    *wake = Wake {
        frames: wake.frames.saturating_sub(1),
        is_waiting: false,
    };
}
