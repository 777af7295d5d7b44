//! What the window needs to know of a mission: its pace, its decisions, and what follows it.

use super::caution::Caution;
use super::controls::{MARKED, RoverControls};
use super::words;
use crate::game::{Game, Level, Seed};
use crate::grid::{Position, Size};
use crate::record::{Notes, Preferences, Speed};
use crate::rover::{Footing, Mission, Mode, Order, Outcome, Preview, RoverEvent};
use crate::setup::{CAMPAIGN, Configurable, RoverSetup, Setup, missions_in_order};
use crate::window::events::{LoadGame, Target};
use crate::window::session::{CurrentGame, MoveTiming, Playable, Session};
use crate::window::states::Scene;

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
    const GIVE_UP: Order = Order::GiveUp;
    type Controls = RoverControls;

    fn title(setup: &RoverSetup) -> String {
        words::title(setup)
    }

    fn next_game(session: &Session<Self>, seed: Seed) -> LoadGame {
        let setup = &session.setup;
        let is_won = session.game().outcome() == Some(Outcome::Won);
        let passed = setup.campaign_mission().filter(|_| is_won);
        let next = match passed.and_then(|(number, _)| number.next_in(missions_in_order())) {
            Some(number) => CAMPAIGN[number.index()].setup(seed),
            None if setup.is_drawn() && setup.settings.buried => {
                RoverSetup::endless(Level::Normal, seed)
            }
            None if setup.is_drawn() => RoverSetup::new(seed, setup.mode),
            None => setup.with(seed, setup.mode),
        };
        LoadGame::new(Setup::Rover(next))
    }

    fn speed_setting(preferences: &mut Preferences) -> &mut Speed {
        &mut preferences.rover_speed
    }

    fn board_size(&self) -> Size {
        self.mapper().size()
    }

    fn locate(&self, target: Target) -> Option<Position> {
        match target {
            Target::Rover => Some(self.status().pose.at),
            Target::Cell(at) => Some(at),
            Target::Figure(_) => None,
        }
    }

    fn next_target(&self, _: Option<Target>) -> Option<Target> {
        Some(Target::Rover)
    }

    fn steered(_: &Session<Self>, _: &RoverControls) -> Option<Target> {
        Some(Target::Rover)
    }

    fn timing_of(_: &Session<Self>, _: &RoverControls, _: &Order) -> MoveTiming {
        MoveTiming::Now
    }

    /// A key that is pressed ahead can lead into a trap which only the move before it has shown.
    fn allow_move(
        session: &Session<Self>,
        controls: &mut RoverControls,
        order: &Order,
    ) -> Result<(), String> {
        if session.mark_in_the_way_of(*order).is_some() {
            return Err(MARKED.into());
        }
        let mission = session.game();
        if let (Mode::Drive, &Order::Run { command, .. }) = (session.setup.mode, order)
            && Preview::of(mission.mapper(), &mission.status(), &[command]).count(Footing::Fatal)
                > 0
        {
            return controls.ask_twice(Caution::Trap, session);
        }
        Ok(())
    }

    fn has_automatic_move(_: &Session<Self>, controls: &RoverControls) -> bool {
        !controls.outbox.is_empty() || !controls.held_back.is_empty()
    }

    fn take_automatic_move(
        session: &mut Session<Self>,
        controls: &mut RoverControls,
    ) -> Option<Order> {
        controls.release_held_back();
        let order = controls
            .outbox
            .pop_front()
            .filter(|_| !session.game().is_over())?;
        if let Some(at) = session.mark_in_the_way_of(order) {
            if !controls.is_on_autopilot {
                controls.outbox.clear();
                return None;
            }
            // The autopilot enters only cells that are proved safe, so the mark was wrong.
            session.notes.flags.remove(&at);
        }
        Some(order)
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
        controls.is_on_autopilot = false;
    }

    fn forget_future(controls: &mut RoverControls) {
        controls.held_back.clear();
    }

    fn note_controls(session: &Session<Self>, controls: &RoverControls, notes: &mut Notes) {
        notes.running.clear();
        notes.draft.clear();
        if session.game().is_over() {
            return;
        }
        notes.running.extend(&controls.held_back);
        notes.running.extend(controls.rest_of_sequence());
        // A sequence that is sent but has not begun has cost nothing yet, and comes back as a
        // draft.
        if session.setup.mode == Mode::Uplink && !controls.is_on_autopilot {
            notes
                .draft
                .extend(controls.running().skip(controls.rest_of_sequence().count()));
            notes.draft.extend(&controls.draft);
        }
    }

    fn controls_from(notes: &Notes) -> RoverControls {
        let mut controls = RoverControls {
            draft: notes.draft.clone(),
            held_back: notes.running.clone(),
            ..RoverControls::default()
        };
        if notes.moment.is_none() {
            controls.release_held_back();
        }
        controls
    }
}
