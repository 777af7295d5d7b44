//! Frames are drawn only while something asks for them, so a paused window costs nothing.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{UpdateMode, WinitSettings};

const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
/// The most game time that passes in one frame. A slower window slows the game down.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>();
    app.init_resource::<WinitSettings>();
    app.add_systems(Last, set_update_mode);
}

/// For a real window. The tests set the time themselves.
pub fn clock_plugin(app: &mut App) {
    app.add_systems(First, date_frame.before(TimeSystems));
}

/// Dates each frame by its own start. Bevy would take the end of the frame before, so a press that
/// wakes the window would seem to have begun before the sleep, and be too long for a click.
fn date_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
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

/// Tells winit when the next frame is wanted, and the game's clock how far it may go by then.
pub fn set_update_mode(
    mut redraw: ResMut<Redraw>,
    mut settings: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
    fixed: Res<Time<Fixed>>,
) {
    if redraw.frames > 0 {
        redraw.frames -= 1;
        settings.focused_mode = UpdateMode::Continuous;
        // A minimised window has no vertical sync to slow it down, so it gets a fixed rate.
        settings.unfocused_mode = UpdateMode::reactive_low_power(Duration::from_millis(16));
        time.set_max_delta(LONGEST_FRAME);
    } else {
        settings.focused_mode = UpdateMode::reactive_low_power(redraw.sleep);
        settings.unfocused_mode = settings.focused_mode;
        // A sleep counts as one fixed step. That makes the move which ends it, and leaves all of
        // the move's animation to be seen.
        time.set_max_delta(fixed.timestep());
    }
    redraw.sleep = LONGEST_SLEEP;
}
