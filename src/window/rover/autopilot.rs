//! The autopilot at the wheel: it plans in the background, and keeps the outbox filled.
//!
//! Its plans are kept, so that at any moment of the timeline the board can show the route that it
//! was on, and the briefing can say why.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::controls::RoverControls;
use super::steering::Steering;
use crate::game::Game;
use crate::record::{Moment, Revision, Session};
use crate::rover::{Autopilot, Command, Impasse, Mission, Order, Plan};
use crate::window::app::{Job, JobContext, PlayerPreferences, Scene, UpdateSet};

use crate::window::session::Playback;

/// How many sequences the autopilot works out at a time.
const SEQUENCES_AHEAD: usize = 100;
/// How long a new route is shown before the rover sets out on it, at normal speed.
const SECONDS_TO_SEE_ROUTE: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (run_autopilot, linger_on_new_route)
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover)),
    );
}

/// The autopilot's plans, each under the moment at which it begins.
#[derive(Default)]
pub struct Plans(BTreeMap<Moment, Plan>);

impl Plans {
    /// The plan that is under way at a moment, and its commands that are still to run. Later plans
    /// are never shown, since they would give away what the rover is about to see.
    pub fn at(&self, now: Moment) -> Option<(&Plan, &[Command])> {
        let (start, plan) = self.0.range(..=now).next_back()?;
        let rest = plan.commands.get(now - start..)?;
        (!rest.is_empty()).then_some((plan, rest))
    }

    /// Puts these in the place of all that was planned from a moment on.
    pub fn replace_from(&mut self, mut moment: Moment, plans: Vec<Plan>) {
        self.0.split_off(&moment);
        if let Some((start, last)) = self.0.iter_mut().next_back() {
            last.commands.truncate(moment - start);
        }
        for plan in plans {
            let length = plan.commands.len();
            self.0.insert(moment, plan);
            moment += length;
        }
    }
}

/// Plans whenever the rover has nothing more to do, and sends what was planned.
fn run_autopilot(
    mut steering: Steering,
    mut planning: Local<Job<Result<Vec<Plan>, Impasse>, Revision>>,
    mut jobs: JobContext,
) {
    let controls = &steering.controls;
    let has_orders = !controls.outbox.is_empty() || !controls.held_back.is_empty();
    let is_looking_back = steering.session.history.is_in_past() && !controls.starts_from_past;
    let mission = steering.session.game();
    if !controls.is_on_autopilot || has_orders || is_looking_back || mission.is_over() {
        return planning.cancel();
    }
    let plan = || Autopilot::plans_from(mission.snapshot(), SEQUENCES_AHEAD);
    planning.start_for(steering.session.revision(), plan);
    match planning.take_answer(&mut jobs) {
        Some(Ok(plans)) => {
            steering.send(
                plans
                    .iter()
                    .flat_map(|plan| Order::sequence(&plan.commands)),
            );
            let now = steering.session.history.now();
            steering.controls.plans.replace_from(now, plans);
            steering.controls.starts_from_past = false;
        }
        Some(Err(impasse)) => {
            jobs.notices
                .tell(format!("The autopilot stops: {impasse}."));
            steering.take_the_wheel();
        }
        None => {}
    }
}

/// Holds the rover back for a moment whenever it has a new route, so that its reason can be read.
fn linger_on_new_route(
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    preferences: Res<PlayerPreferences>,
    mut lingered_at: Local<Option<Revision>>,
    mut playback: ResMut<Playback<Mission>>,
) {
    let now = session.history.now();
    // A new board has a wait of its own.
    let is_new_route = now > 0 && controls.plans.0.contains_key(&now);
    // In drive mode it plans anew at nearly every step.
    let has_long_routes = session.setup.mode.sequence_fee() > 0;
    if is_new_route && has_long_routes && *lingered_at != Some(session.revision()) {
        *lingered_at = Some(session.revision());
        playback.linger(preferences.speed::<Mission>().scale(SECONDS_TO_SEE_ROUTE));
    }
}
