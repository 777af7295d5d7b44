//! What the window needs to know of a mission: its pace, and when its commands are run.

use super::controls::{FLAGGED, RoverControls, flag_in_the_way};
use crate::game::Game;
use crate::grid::Size;
use crate::record::{HistoryError, Preferences, Session, Speed};
use crate::rover::{Footing, Mission, Mode, Order, Preview, RoverEvent};
use crate::window::app::{Scene, Target};
use crate::window::session::{CurrentGame, MoveTiming, Playable};

/// How long the rover is seen to take for one command.
pub fn step_seconds(current: &CurrentGame<Mission>) -> f32 {
    current
        .speed()
        .scale(0.2 * pace(current.game()))
        .clamp(0.05, 0.4)
}

/// Over buried traps the thinking is done before the drive, so that should be soon over.
fn pace(mission: &Mission) -> f32 {
    if mission.mapper().radar().is_some() {
        0.25
    } else {
        1.0
    }
}

impl Playable for Mission {
    const SCENE: Scene = Scene::Rover;
    const MOVE: &str = "command";
    const GIVE_UP: Order = Order::GiveUp;
    type Controls = RoverControls;

    fn speed_setting(preferences: &mut Preferences) -> &mut Speed {
        &mut preferences.rover_speed
    }

    fn board_size(&self) -> Size {
        self.mapper().size()
    }

    fn next_target(&self, _: Option<Target>) -> Option<Target> {
        Some(Target::Rover)
    }

    fn steered(_: &Session<Self>, _: &RoverControls) -> Option<Target> {
        Some(Target::Rover)
    }

    /// A key that is pressed ahead can lead into a trap which only the move before it has shown.
    fn judge_move(
        session: &Session<Self>,
        controls: &mut RoverControls,
        order: &Order,
    ) -> Result<MoveTiming, String> {
        if flag_in_the_way(session, *order).is_some() {
            return Err(FLAGGED.into());
        }
        let mission = session.game();
        if let (Mode::Drive, &Order::Run { command, .. }) = (session.setup.mode, order)
            && Preview::of(mission.mapper(), &mission.status(), &[command]).count(Footing::Fatal)
                > 0
        {
            controls.ask_twice_about_trap(session)?;
        }
        // A move in the past begins another line, to which the rest of the old sequence does not belong.
        if session.history.is_in_past() {
            controls.held_back.clear();
        }
        Ok(MoveTiming::Now)
    }

    fn has_automatic_move(_: &Session<Self>, controls: &RoverControls) -> bool {
        controls.is_on_autopilot || !controls.outbox.is_empty() || !controls.held_back.is_empty()
    }

    fn make_automatic_move(
        session: &mut Session<Self>,
        controls: &mut RoverControls,
    ) -> Result<bool, HistoryError<Self::Refusal>> {
        controls.release_held_back();
        let order = controls.outbox.pop_front();
        let Some(order) = order.filter(|_| !session.game().is_over()) else {
            return Ok(false);
        };
        if let Some(at) = flag_in_the_way(session, order) {
            if !controls.is_on_autopilot {
                controls.outbox.clear();
                return Ok(false);
            }
            // The autopilot enters only cells that are proved safe, so the flag was wrong.
            session.notes.flags.remove(&at);
        }
        if controls.is_on_autopilot {
            session.mark_hinted();
        }
        session.play(order)?;
        Ok(true)
    }

    fn seconds_to_show(&self) -> f32 {
        let seconds = |event: &RoverEvent| match event {
            RoverEvent::Turned { .. } => 0.17,
            RoverEvent::Moved { .. }
            | RoverEvent::Blocked { .. }
            | RoverEvent::Bogged { .. }
            | RoverEvent::Collected { .. } => 0.22,
            _ => 0.0,
        };
        pace(self) * self.events().iter().map(seconds).sum::<f32>()
    }

    fn is_round_over(session: &Session<Self>, controls: &RoverControls) -> bool {
        let recorded = session.history.move_at(session.history.now());
        let next = recorded.or(controls.outbox.front());
        let is_held_back = recorded.is_none() && !controls.held_back.is_empty();
        !is_held_back && next.is_none_or(|order| session.game().opens_round(order))
    }

    fn cancel_plans(controls: &mut RoverControls) {
        let paid_for: Vec<_> = controls.rest_of_sequence().collect();
        controls.held_back.extend(paid_for);
        controls.outbox.clear();
        controls.starts_from_past = false;
    }
}
