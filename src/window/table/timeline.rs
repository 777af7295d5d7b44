//! Answers the actions that move through time, and those that choose what is inspected.

use bevy::prelude::*;

use super::{Motion, Staged, Table};
use crate::record::Moment;
use crate::window::Scene;
use crate::window::action::{Action, Target};
use crate::window::notices::Notices;

pub fn answer<G: Staged>(
    action: On<Action>,
    scene: Res<Scene>,
    mut table: ResMut<Table<G>>,
    mut notices: ResMut<Notices>,
) {
    if *scene != G::SCENE {
        return;
    }
    let now = table.history.now();
    match *action {
        Action::TogglePause if table.motion == Motion::Paused => table.run(Motion::Running),
        Action::TogglePause => table.motion = Motion::Paused,
        Action::StepRound => table.run(Motion::FinishingRound),
        Action::StepMove => {
            table.motion = Motion::Paused;
            if let Err(refusal) = table.step() {
                notices.warn(refusal);
            }
        }
        Action::StepBack => table.seek(now.saturating_sub(1)),
        Action::Undo => {
            let moment = table.undo_point();
            table.seek(moment);
        }
        Action::Redo => {
            let moment = table.redo_point();
            table.seek(moment);
        }
        Action::Seek(moment) => table.seek(moment),
        Action::SetSpeed(speed) => table.speed = speed,
        Action::Faster => table.speed = table.speed.shifted(1),
        Action::Slower => table.speed = table.speed.shifted(-1),
        Action::Select(target) => table.selection = Some(target),
        Action::Escape => table.selection = None,
        Action::MoveCursor(heading) => {
            let size = table.game().extent();
            let from = table.point_of_interest();
            table.selection = Some(Target::Cell(from.map_or(size.centre(), |from| {
                size.step(from, heading.offset()).unwrap_or(from)
            })));
            table.lens.follows = true;
        }
        _ => {}
    }
}

impl<G: Staged> Table<G> {
    fn run(&mut self, motion: Motion) {
        self.motion = motion;
        self.hurry();
    }

    /// The player's last decision; in a game that is only watched, the last turn.
    fn undo_point(&self) -> Moment {
        let earlier = self
            .decisions
            .iter()
            .rfind(|&&moment| moment < self.history.now());
        earlier
            .copied()
            .unwrap_or_else(|| self.history.previous_round())
    }

    fn redo_point(&self) -> Moment {
        let later = self
            .decisions
            .iter()
            .find(|&&moment| moment > self.history.now());
        later.copied().unwrap_or_else(|| {
            if self.decisions.is_empty() {
                self.history.next_round()
            } else {
                Moment::MAX
            }
        })
    }
}
