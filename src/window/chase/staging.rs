//! How the chase sits on a [`Table`]: its pace, its decisions, and what follows it.

use super::controls::Controls;
use super::jail::JAIL_WIDTH;
use crate::chase::{Chase, ChaseEvent, Move};
use crate::game::{Game, Seed};
use crate::grid::{Position, Size};
use crate::record::Slot;
use crate::setup::{CASES, ChaseSetup, Setup};
use crate::window::Scene;
use crate::window::action::Target;
use crate::window::table::{Staged, Table};

impl Staged for Chase {
    const SCENE: Scene = Scene::Chase;
    const SLOT: Slot = Slot::Chase;
    const ANNEX: f32 = JAIL_WIDTH;
    type Controls = Controls;

    fn wrap(setup: ChaseSetup) -> Setup {
        Setup::Chase(setup)
    }

    fn successor(table: &Table<Self>, seed: Seed) -> ChaseSetup {
        match table.setup.case() {
            Some((number, _)) => CASES[(number.index() + 1) % CASES.len()].setup.clone(),
            None => ChaseSetup {
                seed,
                ..table.setup.clone()
            },
        }
    }

    fn extent(&self) -> Size {
        self.size()
    }

    fn locate(&self, target: Target) -> Option<Position> {
        match target {
            Target::Figure(figure) => self.position_of(figure),
            Target::Cell(at) => Some(at),
            Target::Rover => None,
        }
    }

    fn protagonist(table: &Table<Self>) -> Option<Target> {
        table.awaited().map(Target::Figure)
    }

    fn is_played(table: &Table<Self>) -> bool {
        table.setup.play.is_some()
    }

    fn is_decision(table: &Table<Self>, _: &Move) -> bool {
        table.awaited().is_some()
    }

    fn has_work(table: &Table<Self>) -> bool {
        table.awaited().is_none()
    }

    fn next_move(table: &mut Table<Self>) -> Option<Move> {
        let figure = table
            .game()
            .to_move()
            .filter(|&figure| !table.is_players(figure))?;
        table.notes.hinted |= table.setup.play == Some(figure.side());
        let (mut police, mut robbers) = (table.setup.police_ai, table.setup.robber_ai);
        table
            .history
            .game_mut()
            .choose(&mut police, &mut robbers)
            .map(Move::from)
    }

    fn beat(&self) -> f32 {
        let dwell = |event: &ChaseEvent| match event {
            ChaseEvent::Moved { .. } => 0.36,
            ChaseEvent::PickedUp { .. }
            | ChaseEvent::Confiscated { .. }
            | ChaseEvent::BagFull { .. } => 0.12,
            ChaseEvent::Greeted { spills: 1.., .. } | ChaseEvent::Arrested { .. } => 1.0,
            _ => 0.0,
        };
        match (self.is_crowded(), self.is_between_turns()) {
            (false, _) => self.events().iter().map(dwell).sum(),
            (true, false) => 0.0,
            (true, true) => 0.6,
        }
    }

    fn rests(table: &Table<Self>) -> bool {
        table.game().is_between_turns() || table.awaited().is_some() && !table.history.is_in_past()
    }

    fn forget_plans(controls: &mut Controls) {
        controls.forget_plans();
    }
}
