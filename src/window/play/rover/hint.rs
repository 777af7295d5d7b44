//! Advice about the present moment: a hint, and a warning when the mission cannot be won.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::Game;
use crate::grid::Position;
use crate::record::{Records, Revision, Session};
use crate::rover::{Advice, Autopilot, Deduction, Impasse, Mission, Plan, Unwinnable};
use crate::window::app::{Job, JobContext, Notices, Scene, UpdateSet};
use crate::window::play::{AskForHint, Counter};
use crate::window::rover::{MISSION_OVER, RoverControls};
use crate::words::advice_in_words;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>();
    app.init_resource::<Warning>();
    app.add_systems(
        Update,
        (update_hint, update_warning)
            .chain()
            .in_set(UpdateSet::Prepare),
    );
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Rover)));
}

/// What the player has asked for at this moment.
#[derive(Resource, Default)]
pub struct Hint {
    /// A proof starts from the flags as they are, so it is for one moment and one set of flags.
    job: Job<Result<Answer, Impasse>, (Revision, BTreeSet<Position>)>,
    answer: Option<Answer>,
    /// Which step of a proof is shown, from 0.
    step: usize,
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

    /// The step of a proof that is on the board.
    pub fn shown_step(&self) -> Option<&Deduction> {
        self.advice()?.deduction()?.steps().nth(self.step)
    }

    pub fn has_next_step(&self) -> bool {
        let deduction = self.advice().and_then(Advice::deduction);
        deduction.is_some_and(|deduction| self.step < deduction.hard_steps.len())
    }

    pub fn advice_in_words(&self) -> Option<String> {
        self.advice()
            .map(|advice| advice_in_words(advice, self.step))
    }

    /// The cell on which the hint asks for a flag to be set, or taken away.
    fn cell_to_flag(&self) -> Option<Position> {
        let step = self.shown_step()?;
        let is_wrong_flag =
            matches!(self.advice(), Some(Advice::Unflag(_))) && !self.has_next_step();
        (step.is_trap || is_wrong_flag).then_some(step.cell)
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
    } else if hint.has_next_step() {
        hint.step += 1;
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
                Some(advice) => Ok(Answer::Advice(advice)),
                None => Autopilot::default()
                    .plan_or_impasse(&mapper, &status)
                    .map(Answer::Plan),
            }
        };
        hint.job.start_for(question(&session), || answer);
    }
}

/// Takes in the hint when it is ready, and drops it when the mission moves on.
fn update_hint(
    mut session: ResMut<Session<Mission>>,
    counter: Res<Counter<Mission>>,
    mut records: ResMut<Records>,
    mut controls: ResMut<RoverControls>,
    mut hint: ResMut<Hint>,
    mut jobs: JobContext,
) {
    if !hint.job.is_for(&question(&session)) {
        *hint = default();
    }
    if let Some(answer) = hint.job.take_answer(&mut jobs) {
        if let Err(impasse) = answer {
            jobs.notices
                .tell(format!("The autopilot has no hint: {impasse}."));
        }
        hint.answer = answer.ok();
        let is_refusal = matches!(hint.answer, None | Some(Answer::Advice(Advice::Guess)));
        if !is_refusal && !session.game().is_over() {
            counter.note_hint(&mut session, &mut records);
        }
    }
    controls.cell_to_flag = hint.cell_to_flag();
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
