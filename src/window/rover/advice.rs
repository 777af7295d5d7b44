//! Par, hints and the autopilot's moves, all worked out in the background.

use bevy::prelude::*;

use crate::game::Game;
use crate::record::Moment;
use crate::rover::{Autopilot, Mission, Order, Par, Plan, Unwinnable};
use crate::window::action::Action;
use crate::window::job::Job;
use crate::window::table::Table;
use crate::window::wake::Wake;
use crate::window::{Phase, Scene};

/// Sequences that the autopilot works out at a time.
const SEQUENCES_AHEAD: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_observer(answer);
    app.add_systems(
        Update,
        (work_out_par, keep_fresh, steer)
            .chain()
            .after(Phase::Input)
            .before(Phase::Publish),
    );
}

#[derive(Default)]
pub struct Advice {
    pub par: Option<Par>,
    pub doom: Option<Unwinnable>,
    /// Whether the player has stopped par from being worked out.
    pub declines_par: bool,
    hint: Option<Plan>,
    par_job: Option<Job<Option<Par>>>,
    hint_job: Option<Job<Option<Plan>>>,
    orders_job: Option<Job<Vec<Order>>>,
    doom_job: Option<Job<Option<Unwinnable>>>,
    /// The moment that the hint and the doom are about.
    moment: Option<Moment>,
}

impl Advice {
    pub fn hint(&self) -> Option<&Plan> {
        self.hint.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.hint_job.is_some()
    }

    /// Drops, and so cancels, everything that belongs to one moment.
    pub fn forget(&mut self) {
        (
            self.hint,
            self.hint_job,
            self.orders_job,
            self.doom,
            self.moment,
        ) = default();
    }
}

fn answer(action: On<Action>, scene: Res<Scene>, mut table: ResMut<Table<Mission>>) {
    match *action {
        _ if *scene != Scene::Rover => {}
        Action::Hint if table.controls.advice.is_thinking() => {
            table.controls.advice.hint_job = None
        }
        Action::Hint if !table.game().is_over() && table.controls.outbox.is_empty() => {
            let (mapper, status) = (table.game().mapper().clone(), table.game().status());
            table.controls.advice.hint_job = Some(Job::start(move |_| {
                Autopilot::default().plan(&mapper, &status)
            }));
            table.controls.advice.moment = Some(table.history.now());
        }
        Action::TogglePar => table.controls.advice.declines_par ^= true,
        _ => {}
    }
}

fn work_out_par(mut table: ResMut<Table<Mission>>, mut wake: ResMut<Wake>) {
    let Table {
        controls, history, ..
    } = &mut *table;
    let advice = &mut controls.advice;
    if advice.declines_par {
        advice.par_job = None;
    } else if let Some(par) = Job::finish(&mut advice.par_job) {
        advice.declines_par = par.is_none();
        advice.par = par;
        wake.stir();
    } else if advice.par.is_none() {
        advice.par_job.get_or_insert_with(|| {
            let landing = history.start().clone();
            Job::start(move |cancel| Par::of(&landing, cancel))
        });
        wake.poll();
    }
}

fn steer(mut table: ResMut<Table<Mission>>, mut wake: ResMut<Wake>) {
    if table.game().is_over() {
        table.controls.autopilot = false;
        table.controls.outbox.clear();
        table.controls.draft.clear();
    }
    if !table.controls.autopilot || !table.controls.outbox.is_empty() {
        return;
    }
    wake.stir();
    if let Some(orders) = Job::finish(&mut table.controls.advice.orders_job) {
        table.controls.autopilot = !orders.is_empty();
        table.controls.outbox.extend(orders);
        table.branch();
    } else if table.controls.advice.orders_job.is_none() {
        let state = table.game().snapshot();
        table.controls.advice.orders_job = Some(Job::start(move |cancel| {
            Autopilot::orders_from(&state, SEQUENCES_AHEAD, cancel)
        }));
    }
}

fn keep_fresh(mut table: ResMut<Table<Mission>>, mut wake: ResMut<Wake>) {
    let Table {
        controls, history, ..
    } = &mut *table;
    let (advice, mission) = (&mut controls.advice, history.game());
    if advice.moment.replace(history.now()) != Some(history.now()) {
        (
            advice.hint,
            advice.hint_job,
            advice.orders_job,
            advice.doom_job,
        ) = default();
        let status = mission.status();
        if status.battery.is_some() && !mission.is_over() && controls.outbox.is_empty() {
            let mapper = mission.mapper().clone();
            advice.doom_job = Some(Job::start(move |_| Unwinnable::check(&mapper, &status)));
        }
    }
    if advice.hint_job.is_some() || advice.doom_job.is_some() {
        wake.stir();
    }
    if let Some(doom) = Job::finish(&mut advice.doom_job) {
        advice.doom = doom;
    }
    if let Some(plan) = Job::finish(&mut advice.hint_job) {
        advice.hint = plan;
        table.mark_hinted();
    }
}
