//! What the player can ask of the rover, and what they are in the middle of. `steering.rs` answers.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::autopilot::Plans;
use super::caution::Caution;
use crate::grid::Position;
use crate::record::Session;
use crate::rover::{Command, Mission, Mode, Order, Pose, Preview, safe_route};

pub const MISSION_OVER: &str = "The mission is over.";
pub const FLAGGED: &str = "You have flagged that cell as a trap.";

pub const NO_WAY: &str = "No safe way there is known yet.";

#[derive(Event, Clone, Debug, PartialEq)]
pub enum RoverInput {
    Command(Command),
    /// These commands take the place of the draft.
    Route(Vec<Command>),
    Click(Position),
    /// Sends the draft. With none, goes to the selected cell.
    Send,
    EraseCommand,
    ClearDraft,
    ToggleAutopilot,
    /// Flags a cell as a buried trap, or takes the flag away.
    Flag(Position),
    FlagSelected,
    /// Makes a click flag its cell, or drive there again.
    ToggleFlagging,
}

#[derive(Resource, Default)]
pub struct RoverControls {
    /// The sequence that is being typed.
    pub draft: Vec<Command>,
    /// Orders that are sent and not yet run. They run at the chosen speed.
    pub outbox: VecDeque<Order>,
    /// The rest of a sequence that was under way when the player went to look at the past. It
    /// runs when they come back, so that looking cannot be used to stop a sequence.
    pub held_back: Vec<Command>,
    pub is_on_autopilot: bool,
    pub plans: Plans,
    /// Whether the player has taken the wheel from the autopilot.
    pub has_taken_wheel: bool,
    /// Whether the autopilot has been given the wheel at a past moment, and is to drive on from there.
    pub starts_from_past: bool,
    /// A cell on which a click sets or takes away a flag, because a hint has said that it should.
    pub cell_to_flag: Option<Position>,
    /// Whether a click flags a buried trap, in place of driving.
    pub is_flagging: bool,
    pub caution: Option<Caution>,
}

impl RoverControls {
    /// The commands that are still to run. Under the autopilot, these are only those of its present
    /// sequence, since the later ones would give away what it is about to see.
    pub fn running(&self) -> impl Iterator<Item = Command> {
        let orders = self.outbox.iter().enumerate();
        orders.map_while(|(nth, order)| match *order {
            Order::Run {
                opens_sequence: true,
                ..
            } if nth > 0 && self.is_on_autopilot => None,
            Order::Run { command, .. } => Some(command),
            Order::GiveUp => None,
        })
    }

    /// What is left of a sequence that has begun, and so has been paid for.
    pub fn rest_of_sequence(&self) -> impl Iterator<Item = Command> {
        self.outbox.iter().map_while(|order| match *order {
            Order::Run {
                command,
                opens_sequence,
            } => (!opens_sequence).then_some(command),
            Order::GiveUp => None,
        })
    }

    /// Puts what was held back at the front of the outbox again.
    pub fn release_held_back(&mut self) {
        for command in std::mem::take(&mut self.held_back).into_iter().rev() {
            self.outbox.push_front(Order::Run {
                command,
                opens_sequence: false,
            });
        }
    }

    /// How everything that is sent or drafted will go, and then `more`, as far as is known.
    pub fn preview(&self, mission: &Mission, more: &[Command]) -> Preview {
        let unsent = self.draft.iter().chain(more).copied();
        let commands: Vec<_> = self.running().chain(unsent).collect();
        Preview::of(mission.mapper(), &mission.status(), &commands)
    }

    /// Where the commands so far leave the rover. In drive mode a new route takes their place.
    pub fn route_start(&self, mission: &Mission) -> Pose {
        match mission.status().mode {
            Mode::Drive => mission.status().pose,
            Mode::Uplink => self.preview(mission, &[]).end,
        }
    }

    /// The cheapest way to a cell over those that are known to be safe, from where the commands so
    /// far would leave the rover.
    pub fn route_to(
        &self,
        session: &Session<Mission>,
        at: Position,
    ) -> Result<Vec<Command>, String> {
        let mission = session.game();
        let from = self.route_start(mission);
        match mission.mapper().tile(at) {
            None => Err("That cell has not been seen.".into()),
            Some(tile) if !tile.is_safe() => Err(format!("That is a {}.", tile.name())),
            Some(_) if is_flagged(session, at) => Err(FLAGGED.into()),
            Some(_) => safe_route(mission.mapper(), from, at).ok_or_else(|| NO_WAY.into()),
        }
    }
}

/// Whether the player takes a cell for a buried trap. A flag lapses once its cell is read.
pub fn is_flagged(session: &Session<Mission>, at: Position) -> bool {
    session.notes.flags.contains(&at) && session.game().mapper().is_in_doubt(at)
}

/// The flagged cell that an order would drive onto, if there is one.
pub fn flag_in_the_way(session: &Session<Mission>, order: Order) -> Option<Position> {
    let mission = session.game();
    let ahead = mission.status().pose.ahead(mission.mapper().size())?;
    let is_move = matches!(
        order,
        Order::Run {
            command: Command::Move,
            ..
        }
    );
    (is_move && is_flagged(session, ahead)).then_some(ahead)
}
