//! Driving: keys act at once in `drive`, and make up a sequence in `uplink`.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::advice::Advice;
use super::words;
use crate::game::Game;
use crate::grid::Position;
use crate::rover::{Command, Instruction, Mission, Mode, Order, Preview, Tile, safe_route};
use crate::window::Scene;
use crate::window::action::{Action, Target};
use crate::window::notices::Notices;
use crate::window::table::{Motion, Staged, Table};

pub fn plugin(app: &mut App) {
    app.add_observer(answer);
}

#[derive(Default)]
pub struct Controls {
    /// The sequence being made up.
    pub draft: Vec<Command>,
    /// Sent, and not yet run.
    pub outbox: VecDeque<Order>,
    pub autopilot: bool,
    pub advice: Advice,
    /// Whether the map has been looked up among those seen before, and entered among them.
    pub is_recognised: bool,
    pub is_remembered: bool,
}

impl Controls {
    /// The commands still to run; under the autopilot, only those of its present sequence, since
    /// the later ones would tell what it is about to see.
    pub fn running(&self) -> impl Iterator<Item = Command> {
        self.outbox
            .iter()
            .enumerate()
            .map_while(|(nth, order)| match *order {
                Order::Run {
                    command,
                    opens_sequence,
                } if nth == 0 || !opens_sequence || !self.autopilot => Some(command),
                _ => None,
            })
    }

    pub fn rest_of_sequence(&self) -> impl Iterator<Item = Command> {
        self.outbox.iter().map_while(|order| match *order {
            Order::Run {
                command,
                opens_sequence: false,
            } => Some(command),
            _ => None,
        })
    }
}

impl Table<Mission> {
    pub fn title(&self) -> String {
        words::title(&self.setup)
    }

    /// Everything that is sent or drafted, as far as the mapper can tell how it will go.
    pub fn preview(&self, more: &[Command]) -> Preview {
        let commands: Vec<_> = self
            .controls
            .running()
            .chain(self.controls.draft.iter().chain(more).copied())
            .collect();
        Preview::of(self.game().mapper(), &self.game().status(), &commands)
    }

    /// The cheapest safe way to a cell, from where the commands so far would leave the rover.
    pub fn route_to(&self, at: Position) -> Result<Vec<Command>, String> {
        let mapper = self.game().mapper();
        let from = if self.setup.mode == Mode::Drive {
            self.game().status().pose
        } else {
            self.preview(&[]).end
        };
        match mapper.tile(at) {
            None => Err(format!("{at} has not been seen")),
            Some(tile @ (Tile::Hill | Tile::Trap)) => Err(format!("{at} is a {}", tile.name())),
            _ => safe_route(mapper, from, at)
                .ok_or_else(|| format!("no safe way to {at} is known yet")),
        }
    }

    pub fn transmit(&mut self, instruction: Instruction) {
        let orders: Vec<_> = match instruction {
            Instruction::Sequence(commands) => Order::sequence(&commands).collect(),
            Instruction::GiveUp => vec![Order::GiveUp],
        };
        self.controls.outbox.extend(orders);
        self.branch();
    }

    pub fn engage_autopilot(&mut self) {
        self.controls.autopilot = true;
        self.controls.draft.clear();
        // In the past, running would play the old future from under the plan. Its first move runs.
        self.motion = if self.history.is_in_past() {
            Motion::Paused
        } else {
            Motion::Running
        };
        self.mark_hinted();
    }

    /// Goes on with a sequence that was cut short by closing the window.
    pub fn with_sequence_resumed(mut self) -> Self {
        self.controls.outbox = self
            .notes
            .running
            .iter()
            .map(|&command| Order::Run {
                command,
                opens_sequence: false,
            })
            .collect();
        self
    }

    /// In the past the recorded future would play first, so the first new order is run at once.
    pub(super) fn branch(&mut self) {
        if self.history.is_in_past()
            && let Some(order) = Mission::next_move(self)
        {
            _ = self.play_now(order);
        }
    }

    /// The autopilot's present sequence has been paid for, and runs on.
    fn take_the_wheel(&mut self) {
        let controls = &mut self.controls;
        if std::mem::take(&mut controls.autopilot) {
            controls
                .outbox
                .truncate(controls.rest_of_sequence().count());
            controls.advice.forget();
        }
    }

    fn drive(&mut self, commands: &[Command]) -> Result<(), String> {
        if self.game().is_over() {
            return Err("the mission is over".into());
        }
        if self.setup.mode == Mode::Uplink {
            self.controls.draft.extend(commands);
            return Ok(());
        }
        self.controls.outbox = Order::sequence(commands).collect();
        Mission::next_move(self).map_or(Ok(()), |order| self.play_now(order))
    }

    fn click(&mut self, at: Position) -> Result<(), String> {
        let is_rover = at == self.game().status().pose.at;
        let is_known = self.game().mapper().tile(at).is_some() || self.game().is_over();
        self.selection = if is_rover {
            Some(Target::Rover)
        } else {
            is_known.then_some(Target::Cell(at))
        };
        if self.game().is_over()
            || self.controls.autopilot
            || is_rover && self.controls.draft.is_empty()
        {
            return Ok(());
        }
        self.drive(&self.route_to(at)?)
    }
}

fn answer(
    action: On<Action>,
    scene: Res<Scene>,
    mut table: ResMut<Table<Mission>>,
    mut notices: ResMut<Notices>,
) {
    if *scene != Scene::Rover {
        return;
    }
    let mut result = Ok(());
    match *action {
        Action::Command(command) => {
            table.take_the_wheel();
            result = table.drive(&[command]);
        }
        Action::Click(at) => result = table.click(at),
        Action::Send if !table.controls.draft.is_empty() => {
            let draft = std::mem::take(&mut table.controls.draft);
            table.transmit(Instruction::Sequence(draft));
        }
        // With nothing drafted, Enter follows the hint, or else goes to the selected cell.
        Action::Send | Action::FollowHint => {
            match (table.controls.advice.hint().cloned(), table.selection) {
                (Some(plan), _) => {
                    table.controls.draft.clear();
                    result = table.drive(&plan.commands);
                }
                (_, Some(Target::Cell(at))) if table.controls.outbox.is_empty() => {
                    result = table.click(at)
                }
                _ => {}
            }
        }
        Action::Erase => _ = table.controls.draft.pop(),
        Action::ClearDraft => table.controls.draft.clear(),
        Action::ToggleAutopilot if table.controls.autopilot => table.take_the_wheel(),
        Action::ToggleAutopilot if !table.game().is_over() => table.engage_autopilot(),
        Action::GiveUp => {
            Mission::forget_plans(&mut table.controls);
            result = table.play_now(Order::GiveUp);
        }
        Action::SelectNext => table.selection = Some(Target::Rover),
        _ => {}
    }
    if let Err(refusal) = result {
        notices.tell(refusal);
    }
}
