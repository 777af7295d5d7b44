//! Advice about the present moment: a hint, and a warning when the mission cannot be won.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::Game;
use crate::grid::Position;
use crate::record::{Records, Revision, Session};
use crate::rover::{Advice, Autopilot, Mission, Outcome, Plan, Pose, Unwinnable};
use crate::window::app::{Job, JobContext, Notices, Scene, UpdateSet};
use crate::window::play::{AskForHint, Counter};
use crate::window::rover::{MISSION_OVER, RoverControls};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>();
    app.init_resource::<Warning>();
    app.add_systems(
        Update,
        (update_hint, review_wreck, update_warning)
            .chain()
            .in_set(UpdateSet::Prepare),
    );
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Rover)));
}

/// What the player has asked for at this moment, or the lesson of a wreck on a buried trap.
#[derive(Resource, Default)]
pub struct Hint {
    /// A proof starts from the flags as they are, so it is for one moment and one set of flags.
    job: Job<Option<Answer>, (Revision, BTreeSet<Position>)>,
    answer: Option<Answer>,
}

enum Answer {
    /// The autopilot's next sequence.
    Plan(Plan),
    /// What can be proved of buried traps.
    Advice(Advice),
}

impl Hint {
    pub fn plan(&self) -> Option<&Plan> {
        match &self.answer {
            Some(Answer::Plan(plan)) => Some(plan),
            _ => None,
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        match &self.answer {
            Some(Answer::Advice(advice)) => Some(advice),
            _ => None,
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_running()
    }
}

#[derive(Resource, Default)]
pub struct Warning {
    job: Job<Option<Unwinnable>, Revision>,
    pub unwinnable: Option<Unwinnable>,
}

fn question(session: &Session<Mission>) -> (Revision, BTreeSet<Position>) {
    (session.revision(), session.notes.flags.clone())
}

/// Starts working out a hint, or cancels one that is being worked out.
fn on_ask_for_hint(
    _: On<AskForHint>,
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    mut hint: ResMut<Hint>,
    mut notices: ResMut<Notices>,
) {
    let mission = session.game();
    if hint.is_thinking() {
        hint.job.cancel();
    } else if mission.is_over() {
        notices.tell(MISSION_OVER);
    } else if !controls.outbox.is_empty() || session.has_more_of_replay() {
        notices.tell("A hint is for a rover that is waiting for you.");
    } else {
        let mapper = mission.mapper().clone();
        let status = mission.status();
        let flags = session.notes.flags.clone();
        let answer = async move {
            match Advice::of(&mapper, status.pose.at, |at| flags.contains(&at)) {
                Some(advice) => Some(Answer::Advice(advice)),
                None => Autopilot::default()
                    .plan(&mapper, &status)
                    .map(Answer::Plan),
            }
        };
        hint.job.start_for(question(&session), || answer);
    }
}

/// After a wreck on a buried trap, looks for a cell that could have been proved safe instead.
fn review_wreck(session: Res<Session<Mission>>, mut hint: ResMut<Hint>) {
    let mission = session.game();
    let Pose { at, heading } = mission.status().pose;
    if mission.outcome() == Some(Outcome::Trapped)
        && session.setup.settings.buried
        && let Some(behind) = mission
            .mapper()
            .size()
            .step(at, heading.reversed().offset())
    {
        hint.job.start_for(question(&session), || {
            let mapper = mission.mapper().clone();
            // The traps are all on show by now, so none needs to be pointed out first.
            async move { Advice::of(&mapper, behind, |_| true).map(Answer::Advice) }
        });
    }
}

/// Takes in the hint when it is ready, and drops it when the mission moves on.
fn update_hint(
    mut session: ResMut<Session<Mission>>,
    counter: Res<Counter<Mission>>,
    mut records: ResMut<Records>,
    mut hint: ResMut<Hint>,
    mut jobs: JobContext,
) {
    if !hint.job.is_for(&question(&session)) {
        *hint = default();
    }
    if let Some(answer) = hint.job.take_answer(&mut jobs) {
        hint.answer = answer;
        let is_refusal = matches!(hint.answer, None | Some(Answer::Advice(Advice::Guess)));
        if !is_refusal && !session.game().is_over() {
            counter.note_hint(&mut session, &mut records);
        }
    }
}

/// Checks whether a rover on a battery can still win, each time that it comes to rest.
fn update_warning(
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    mut warning: ResMut<Warning>,
    mut jobs: JobContext,
) {
    let mission = session.game();
    let status = mission.status();
    if status.battery.is_none() || mission.is_over() || !controls.outbox.is_empty() {
        *warning = default();
        return;
    }
    warning.job.start_for(session.revision(), || {
        let mapper = mission.mapper().clone();
        async move { Unwinnable::check(&mapper, &status) }
    });
    // The old warning stays until the new check is done, so that it does not flicker.
    if let Some(unwinnable) = warning.job.take_answer(&mut jobs) {
        warning.unwinnable = unwinnable;
    }
}
