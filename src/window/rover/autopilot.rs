//! Keeps the outbox filled while the autopilot drives.

use bevy::prelude::*;

use super::controls::Steering;
use crate::game::Game;
use crate::record::Revision;
use crate::rover::{Autopilot, Order};
use crate::window::app::{Job, JobContext, Scene, UpdateSet};

/// How many sequences the autopilot works out at a time.
const SEQUENCES_AHEAD: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_autopilot
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover)),
    );
}

/// Plans in the background whenever the outbox is empty, and sends what was planned.
fn run_autopilot(
    mut steering: Steering,
    mut planning: Local<Job<Vec<Order>, Revision>>,
    mut jobs: JobContext,
) {
    if !steering.controls.is_on_autopilot || !steering.controls.outbox.is_empty() {
        planning.cancel();
        return;
    }
    let mission = steering.session.game();
    let plan = || Autopilot::orders_from(mission.snapshot(), SEQUENCES_AHEAD);
    planning.start_for(steering.session.revision(), plan);
    let orders = planning.take_answer(&mut jobs).unwrap_or_default();
    if !planning.is_running() {
        planning.cancel();
        steering.controls.is_on_autopilot = !orders.is_empty();
        steering.send(orders);
    }
}
