//! Runs, pauses and rewinds the making. It answers the same events as a game does.

use bevy::prelude::*;

use super::{MAKING, Show};
use crate::record::Speed;
use crate::window::app::{Dialog, JumpInTime, PlaybackInput, Redraw, UpdateSet};

pub fn plugin(app: &mut App) {
    app.init_resource::<Projector>();
    app.add_systems(
        Update,
        run_show
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(MAKING).and_then(in_state(Dialog::NONE))),
    );
    app.add_observer(on_playback_input.run_if(in_state(MAKING)));
    app.add_observer(on_jump_in_time.run_if(in_state(MAKING)));
}

#[derive(Resource, Default)]
pub struct Projector {
    pub is_running: bool,
    pub speed: Speed,
    /// How long the present step has been shown, in seconds.
    shown_for: f32,
}

impl Projector {
    pub fn start(&mut self) {
        self.is_running = true;
        self.shown_for = 0.0;
        // At instant speed a new map would be finished before it was seen.
        if self.speed == Speed::Instant {
            self.speed = Speed::Normal;
        }
    }
}

/// Goes on to each step that is due, and stops at the finished map.
fn run_show(
    time: Res<Time>,
    mut projector: ResMut<Projector>,
    mut show: ResMut<Show>,
    mut redraw: ResMut<Redraw>,
) {
    if !projector.is_running {
        return;
    }
    redraw.request();
    projector.shown_for += time.delta_secs();
    while !show.is_finished() {
        let seconds = projector.speed.scale(show.making.seconds_to_show(show.now));
        if projector.shown_for < seconds {
            return;
        }
        projector.shown_for -= seconds;
        show.now += 1;
    }
    projector.is_running = false;
}

/// Runs, pauses or steps, or changes the speed. Running a finished map makes it again.
fn on_playback_input(
    input: On<PlaybackInput>,
    mut projector: ResMut<Projector>,
    mut show: ResMut<Show>,
    mut commands: Commands,
) {
    match *input {
        PlaybackInput::TogglePause if projector.is_running => projector.is_running = false,
        PlaybackInput::TogglePause => {
            if show.is_finished() {
                show.now = 0;
            }
            projector.start();
        }
        PlaybackInput::Pause => projector.is_running = false,
        PlaybackInput::StepMove => commands.trigger(JumpInTime::To(show.now + 1)),
        PlaybackInput::StepRound => {
            let stages = show.making.stages();
            let mut last_steps = stages.iter().map(|(_, steps)| steps.end - 1);
            let next = last_steps.find(|&last| last > show.now);
            commands.trigger(JumpInTime::To(next.unwrap_or(show.now)));
        }
        PlaybackInput::SetSpeed(speed) => projector.speed = speed,
        PlaybackInput::Faster => projector.speed = projector.speed.faster(),
        PlaybackInput::Slower => projector.speed = projector.speed.slower(),
    }
}

/// Goes to another step, and pauses there.
fn on_jump_in_time(jump: On<JumpInTime>, mut projector: ResMut<Projector>, mut show: ResMut<Show>) {
    let step = match *jump {
        JumpInTime::To(step) => step,
        JumpInTime::OneMoveBack | JumpInTime::Undo => show.now.saturating_sub(1),
        JumpInTime::Redo => show.now + 1,
        JumpInTime::Restart => 0,
    };
    show.now = step.min(show.making.steps.len() - 1);
    projector.is_running = false;
}
