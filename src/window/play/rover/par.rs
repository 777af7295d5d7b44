//! Par takes many whole missions by the autopilot, so it is worked out in the background.

use bevy::prelude::*;

use crate::record::Session;
use crate::rover::{Mission, Par};
use crate::window::app::{Job, JobContext, Scene, UpdateSet};
use crate::window::session::init_game_resource;

pub fn plugin(app: &mut App) {
    init_game_resource::<ParState>(app, Scene::Rover);
    app.add_systems(Update, work_out_par.in_set(UpdateSet::Prepare));
    app.add_observer(on_toggle_par);
}

/// Stops or starts the working out of par.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TogglePar;

#[derive(Resource, Default)]
pub struct ParState {
    par: Option<Par>,
    job: Job<Option<Par>>,
    /// Whether there is to be no par: the player stopped the work, the autopilot never won, or the
    /// traps are buried.
    pub is_declined: bool,
}

impl ParState {
    pub fn known(&self) -> Option<&Par> {
        self.par.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.par.is_none() && !self.is_declined
    }
}

/// Starts the job for a new mission, and takes in its answer.
fn work_out_par(
    session: Res<Session<Mission>>,
    mut state: ResMut<ParState>,
    mut context: JobContext,
) {
    state.is_declined |= session.setup.settings.buried;
    if !state.is_pending() {
        return;
    }
    if !state.job.is_running() {
        state.job.start(Par::of(session.history.start().clone()));
    }
    state.par = state.job.take_answer(&mut context).flatten();
    state.is_declined = state.par.is_none() && !state.job.is_running();
}

/// Stops the work, or lets it start again.
fn on_toggle_par(_: On<TogglePar>, mut state: ResMut<ParState>) {
    state.is_declined = !state.is_declined;
    state.job.cancel();
}
