//! Advice about the present moment: a hint, and a warning when the mission cannot be won.

use bevy::prelude::*;

use super::caution::Caution;
use super::controls::RoverControls;
use crate::game::Game;
use crate::rover::{Autopilot, Mission, Plan, Unwinnable};
use crate::window::events::AskForHint;
use crate::window::notices::Notices;
use crate::window::redraw::Redraw;
use crate::window::session::{Revision, Session};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;
use crate::window::task::BackgroundTask;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>();
    app.init_resource::<Warning>();
    app.add_systems(
        Update,
        (update_hint, update_warning).in_set(UpdateSet::Prepare),
    );
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Rover)));
}

/// The autopilot's next sequence, if the player has asked for it at this moment.
#[derive(Resource, Default)]
pub struct Hint {
    revision: Option<Revision>,
    task: Option<BackgroundTask<Option<Plan>>>,
    plan: Option<Plan>,
}

impl Hint {
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.task.is_some()
    }
}

#[derive(Resource, Default)]
pub struct Warning {
    revision: Option<Revision>,
    task: Option<BackgroundTask<Option<Unwinnable>>>,
    pub unwinnable: Option<Unwinnable>,
}

/// Starts working out a hint, or cancels one that is being worked out.
fn on_ask_for_hint(
    _: On<AskForHint>,
    session: Res<Session<Mission>>,
    mut controls: ResMut<RoverControls>,
    mut hint: ResMut<Hint>,
    mut notices: ResMut<Notices>,
) {
    let mission = session.game();
    if hint.is_thinking() {
        hint.task = None;
    } else if !mission.is_over() && controls.outbox.is_empty() {
        if let Err(caution) = controls.cautions.ask_twice(Caution::Hint, &session) {
            return notices.tell(caution);
        }
        controls.cautions.clear();
        let mapper = mission.mapper().clone();
        let status = mission.status();
        let plan = async move { Autopilot::default().plan(&mapper, &status) };
        hint.task = Some(BackgroundTask::compute(plan));
        hint.revision = Some(session.revision());
    }
}

/// Takes in the hint when it is ready, and drops it when the mission moves on.
fn update_hint(
    mut session: ResMut<Session<Mission>>,
    mut hint: ResMut<Hint>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    if hint.revision != Some(session.revision()) {
        *hint = default();
    }
    if hint.is_thinking() {
        redraw.request();
    }
    match BackgroundTask::take_result(&mut hint.task) {
        Some(Ok(plan)) => {
            hint.plan = plan;
            session.mark_hinted();
        }
        Some(Err(failure)) => notices.warn(failure),
        None => {}
    }
}

/// Checks whether a rover on a battery can still win, each time that it comes to rest.
fn update_warning(
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    mut warning: ResMut<Warning>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    let revision = Some(session.revision());
    if warning.revision != revision {
        let mission = session.game();
        let status = mission.status();
        warning.revision = revision;
        // The old warning stays until the new check is done, so that it does not flicker.
        if status.battery.is_some() && !mission.is_over() && controls.outbox.is_empty() {
            let mapper = mission.mapper().clone();
            let check = async move { Unwinnable::check(&mapper, &status) };
            warning.task = Some(BackgroundTask::compute(check));
        } else {
            warning.task = None;
            warning.unwinnable = None;
        }
    }
    if warning.task.is_some() {
        redraw.request();
    }
    match BackgroundTask::take_result(&mut warning.task) {
        Some(Ok(unwinnable)) => warning.unwinnable = unwinnable,
        Some(Err(failure)) => notices.warn(failure),
        None => {}
    }
}
