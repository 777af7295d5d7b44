//! Keeps the outbox filled while the autopilot drives.

use bevy::prelude::*;

use super::controls::Driver;
use crate::game::Game;
use crate::rover::{Autopilot, Order};
use crate::window::notices::Notices;
use crate::window::redraw::Redraw;
use crate::window::session::Revision;
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;
use crate::window::task::BackgroundTask;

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

#[derive(Default)]
struct Planning {
    task: Option<BackgroundTask<Vec<Order>>>,
    /// The moment that the task plans from.
    revision: Option<Revision>,
}

/// Plans in the background whenever the outbox is empty, and sends what was planned.
fn run_autopilot(
    mut driver: Driver,
    mut planning: Local<Planning>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    if !driver.controls.is_on_autopilot || !driver.controls.outbox.is_empty() {
        *planning = default();
        return;
    }
    redraw.request();
    let revision = Some(driver.session.revision());
    if planning.revision != revision {
        let orders = Autopilot::orders_from(driver.session.game().snapshot(), SEQUENCES_AHEAD);
        planning.task = Some(BackgroundTask::compute(orders));
        planning.revision = revision;
    }
    if let Some(result) = BackgroundTask::take_result(&mut planning.task) {
        let orders = result
            .inspect_err(|failure| notices.warn(failure))
            .unwrap_or_default();
        driver.controls.is_on_autopilot = !orders.is_empty();
        driver.send(orders);
    }
}
