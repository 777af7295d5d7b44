//! Par takes many whole missions by the autopilot, so it is worked out in the background.

use bevy::prelude::*;

use crate::rover::{Mission, Par};
use crate::window::events::TogglePar;
use crate::window::notices::Notices;
use crate::window::redraw::Redraw;
use crate::window::session::{Session, init_game_resource};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;
use crate::window::task::BackgroundTask;

pub fn plugin(app: &mut App) {
    init_game_resource::<ParState>(app, Scene::Rover);
    app.add_systems(Update, work_out_par.in_set(UpdateSet::Prepare));
    app.add_observer(on_toggle_par);
}

#[derive(Resource, Default)]
pub struct ParState {
    par: Option<Par>,
    task: Option<BackgroundTask<Par>>,
    /// Whether the player has stopped it from being worked out.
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

/// Starts the task for a new mission, and takes in its result.
fn work_out_par(
    session: Res<Session<Mission>>,
    mut state: ResMut<ParState>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    if !state.is_pending() || session.is_blueprint() {
        return;
    }
    redraw.request_soon();
    let start = || BackgroundTask::compute(Par::of(session.history.start().clone()));
    state.task.get_or_insert_with(start);
    match BackgroundTask::take_result(&mut state.task) {
        Some(Ok(par)) => state.par = Some(par),
        Some(Err(failure)) => {
            state.is_declined = true;
            notices.warn(failure);
        }
        None => {}
    }
}

/// Stops the work, or lets it start again.
fn on_toggle_par(_: On<TogglePar>, mut state: ResMut<ParState>) {
    state.is_declined = !state.is_declined;
    state.task = None;
}
