//! How the rover sits on a [`Table`]: its pace, its decisions, and what follows it.

use super::controls::Controls;
use crate::game::{Game, Seed};
use crate::grid::{Position, Size};
use crate::record::Slot;
use crate::rover::{Mission, Order, Outcome, RoverEvent};
use crate::setup::{CAMPAIGN, RoverSetup, Setup};
use crate::window::Scene;
use crate::window::action::Target;
use crate::window::table::{Staged, Table};

impl Staged for Mission {
    const SCENE: Scene = Scene::Rover;
    const SLOT: Slot = Slot::Rover;
    type Controls = Controls;

    fn wrap(setup: RoverSetup) -> Setup {
        Setup::Rover(setup)
    }

    fn successor(table: &Table<Self>, seed: Seed) -> RoverSetup {
        let next_lesson = table
            .setup
            .lesson()
            .filter(|_| table.game().outcome() == Some(Outcome::Won))
            .and_then(|(number, _)| CAMPAIGN.get(number.index() + 1));
        match next_lesson {
            Some(lesson) => lesson.setup(seed),
            None if table.setup.drawn.is_some() => RoverSetup::new(seed, table.setup.mode),
            None => RoverSetup {
                seed,
                ..table.setup.clone()
            },
        }
    }

    fn extent(&self) -> Size {
        self.mapper().size()
    }

    fn locate(&self, target: Target) -> Option<Position> {
        Some(if let Target::Cell(at) = target {
            at
        } else {
            self.status().pose.at
        })
    }

    fn protagonist(_: &Table<Self>) -> Option<Target> {
        Some(Target::Rover)
    }

    fn is_played(_: &Table<Self>) -> bool {
        true
    }

    fn is_decision(table: &Table<Self>, order: &Order) -> bool {
        table.game().opens_round(order)
    }

    fn has_work(table: &Table<Self>) -> bool {
        !table.controls.outbox.is_empty()
    }

    fn next_move(table: &mut Table<Self>) -> Option<Order> {
        let order = table.controls.outbox.pop_front()?;
        table.notes.running = table.controls.rest_of_sequence().take(1000).collect();
        Some(order)
    }

    fn beat(&self) -> f32 {
        let dwell = |event: &RoverEvent| match event {
            RoverEvent::Turned { .. } => 0.17,
            RoverEvent::Moved { .. }
            | RoverEvent::Blocked { .. }
            | RoverEvent::Bogged { .. }
            | RoverEvent::Collected { .. } => 0.22,
            _ => 0.0,
        };
        self.events().iter().map(dwell).sum()
    }

    fn rests(table: &Table<Self>) -> bool {
        let next = table
            .history
            .move_at(table.history.now())
            .or(table.controls.outbox.front());
        next.is_none_or(|order| table.game().opens_round(order))
    }

    fn forget_plans(controls: &mut Controls) {
        controls.outbox.clear();
        controls.autopilot = false;
        controls.advice.forget();
    }
}
