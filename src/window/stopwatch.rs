//! Times the game's own share of each frame. `RUST_LOG=gridloot=debug` prints it.

use std::time::{Duration, Instant};

use bevy::app::RunFixedMainLoopSystems;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Pane, Phase};

const FRAMES_IN_A_REPORT: usize = 200;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>().add_systems(Last, report);
    app.add_systems(
        RunFixedMainLoop,
        (
            start.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            stop.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        ),
    );
    app.add_systems(
        Update,
        (start.before(Phase::Input), stop.after(Phase::Present)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (start.before(Pane::Board), stop.after(Pane::Above)),
    );
}

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    this_frame: Duration,
    frames: Vec<Duration>,
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Some(Instant::now());
}

fn stop(mut stopwatch: ResMut<Stopwatch>) {
    let lap = stopwatch.started.take().map(|started| started.elapsed());
    stopwatch.this_frame += lap.unwrap_or_default();
}

fn report(
    mut stopwatch: ResMut<Stopwatch>,
    time: Res<Time<Real>>,
    frame: Res<bevy::diagnostic::FrameCount>,
) {
    if frame.0 == 1 {
        debug!(
            "the first frame was drawn after {:?}",
            time.startup().elapsed()
        );
    }
    let Stopwatch {
        this_frame, frames, ..
    } = &mut *stopwatch;
    frames.push(std::mem::take(this_frame));
    if frames.len() == FRAMES_IN_A_REPORT {
        frames.sort_unstable();
        debug!(
            "own systems: mean {:?}, median {:?}, 95th percentile {:?}",
            frames.iter().sum::<Duration>() / FRAMES_IN_A_REPORT as u32,
            frames[frames.len() / 2],
            frames[frames.len() * 95 / 100]
        );
        frames.clear();
    }
}
