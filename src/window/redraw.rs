//! Frames are drawn only while something asks for them, so a paused window costs nothing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>();
    app.init_resource::<WinitSettings>();
    app.add_systems(Last, set_update_mode);
    // After a sleep, only a little game time passes, rather than a burst of fixed steps.
    let mut time = app.world_mut().resource_mut::<Time<Virtual>>();
    time.set_max_delta(Duration::from_millis(100));
}

#[derive(Resource)]
pub struct Redraw {
    /// Frames to draw before the window may sleep.
    frames: u8,
    /// How long it may then sleep, if no input comes.
    sleep: Duration,
}

impl Default for Redraw {
    fn default() -> Self {
        Self {
            frames: 10,
            sleep: LONGEST_SLEEP,
        }
    }
}

impl Redraw {
    /// Asks for a few more frames, which lets states, layout and new textures settle.
    pub fn request(&mut self) {
        self.frames = self.frames.max(3);
    }

    /// Asks for one frame after this long, at the latest.
    pub fn request_in(&mut self, wait: Duration) {
        self.sleep = self.sleep.min(wait);
    }

    /// Asks for a frame soon, to see whether some background work has finished.
    pub fn request_soon(&mut self) {
        self.request_in(Duration::from_millis(80));
    }
}

/// Tells winit when the next frame is wanted.
pub fn set_update_mode(mut redraw: ResMut<Redraw>, mut settings: ResMut<WinitSettings>) {
    if redraw.frames > 0 {
        redraw.frames -= 1;
        settings.focused_mode = UpdateMode::Continuous;
        // A minimised window has no vertical sync to slow it down, so it gets a fixed rate.
        settings.unfocused_mode = UpdateMode::reactive_low_power(Duration::from_millis(16));
    } else {
        settings.focused_mode = UpdateMode::reactive_low_power(redraw.sleep);
        settings.unfocused_mode = settings.focused_mode;
    }
    redraw.sleep = LONGEST_SLEEP;
}
