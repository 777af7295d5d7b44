//! What the window needs to know of the chase: its pace, its decisions, and what follows it.

use super::controls::ChaseControls;
use super::jail::ROOM_FOR_JAIL;
use super::words;
use crate::chase::{Chase, ChaseEvent, Move};
use crate::game::{Game, Seed};
use crate::grid::{Position, Size};
use crate::record::{Preferences, Speed};
use crate::setup::{ChaseSetup, Setup, ladder};
use crate::window::events::{LoadGame, Target};
use crate::window::session::{CurrentGame, MoveTiming, Playable, Session};
use crate::window::states::Scene;
use crate::words::name_of;

/// With more figures than this, all of them are seen to move at once.
const CROWD: u32 = 24;

impl Chase {
    pub(super) fn is_crowded(&self) -> bool {
        self.settings().figures() > CROWD
    }
}

/// How long a figure is seen to take for one step.
pub fn step_seconds(current: &CurrentGame<Chase>) -> f32 {
    let at_normal_speed = if current.game().is_crowded() {
        0.2
    } else {
        0.3
    };
    current.speed().scale(at_normal_speed).clamp(0.06, 0.6)
}

impl Playable for Chase {
    const SCENE: Scene = Scene::Chase;
    const ROOM_ON_THE_RIGHT: f32 = ROOM_FOR_JAIL;
    const GIVE_UP: Move = Move::GiveUp;
    type Controls = ChaseControls;

    fn title(setup: &ChaseSetup) -> String {
        words::title(setup)
    }

    fn is_puzzle(setup: &ChaseSetup) -> bool {
        setup.puzzle().is_some() || setup.case().is_some()
    }

    fn next_game(session: &Session<Self>, seed: Seed) -> LoadGame {
        let setup = &session.setup;
        if let Some(id) = setup.puzzle() {
            return LoadGame::FreshPuzzle(id.level);
        }
        match setup.case().map(|(number, _)| number.next_in(ladder())) {
            Some(Some(next)) => LoadGame::Case(next),
            Some(None) => LoadGame::TodaysPuzzle,
            None => LoadGame::new(Setup::Chase(setup.clone()).on_seed(seed)),
        }
    }

    fn speed_setting(preferences: &mut Preferences) -> &mut Speed {
        &mut preferences.chase_speed
    }

    fn board_size(&self) -> Size {
        self.size()
    }

    fn locate(&self, target: Target) -> Option<Position> {
        match target {
            Target::Figure(figure) => self.position_of(figure),
            Target::Cell(at) => Some(at),
            Target::Rover => None,
        }
    }

    fn next_target(&self, selected: Option<Target>) -> Option<Target> {
        let targets = || self.figures().map(Target::Figure);
        let following = targets()
            .skip_while(|&target| Some(target) != selected)
            .nth(1);
        following.or_else(|| targets().next())
    }

    fn steered(session: &Session<Self>, controls: &ChaseControls) -> Option<Target> {
        // In a crowd that is only watched, the camera needs someone who cannot be arrested.
        let guide = || {
            let chase = session.game();
            let is_watched_crowd = chase.starts_close_up() && session.setup.play.is_none();
            chase.figures().last().filter(|_| is_watched_crowd)
        };
        controls.awaited(session).or_else(guide).map(Target::Figure)
    }

    fn starts_close_up(&self) -> bool {
        self.is_crowded() && self.size().longer_side() > 48
    }

    fn timing_of(session: &Session<Self>, controls: &ChaseControls, step: &Move) -> MoveTiming {
        let chase = session.game();
        let can_move =
            |figure| controls.is_players(session, figure) && chase.position_of(figure).is_some();
        if matches!(step, Move::GiveUp | Move::EndEarly) || controls.awaited(session).is_some() {
            MoveTiming::Now
        } else if !chase.is_over() && !session.history.is_in_past() && chase.figures().any(can_move)
        {
            MoveTiming::Soon
        } else {
            MoveTiming::Never
        }
    }

    fn is_handed_over(session: &Session<Self>, controls: &ChaseControls) -> bool {
        let mover = session.game().to_move();
        mover.is_some_and(|figure| controls.handed_over.contains(&figure))
    }

    fn allow_move(
        session: &Session<Self>,
        controls: &mut ChaseControls,
        _: &Move,
    ) -> Result<(), String> {
        let chase = session.game();
        match controls.clicked_for.take() {
            Some(figure) if chase.to_move() != Some(figure) => Err(format!(
                "{} can no longer make that move.",
                name_of(chase, figure)
            )),
            _ => Ok(()),
        }
    }

    fn cancel_plans(controls: &mut ChaseControls) {
        controls.clicked_for = None;
    }

    fn has_automatic_move(session: &Session<Self>, controls: &ChaseControls) -> bool {
        controls.awaited(session).is_none()
    }

    fn take_automatic_move(
        session: &mut Session<Self>,
        controls: &mut ChaseControls,
    ) -> Option<Move> {
        let figure = session.game().to_move()?;
        if controls.is_players(session, figure) {
            return None;
        }
        let ChaseSetup {
            mut police_ai,
            mut robber_ai,
            ..
        } = session.setup;
        let direction = session.game_mut().choose(&mut police_ai, &mut robber_ai)?;
        Some(direction.into())
    }

    fn seconds_to_show(&self) -> f32 {
        if self.is_crowded() {
            return if self.is_between_turns() { 0.6 } else { 0.0 };
        }
        let seconds = |event: &ChaseEvent| match event {
            ChaseEvent::Moved { .. } => 0.36,
            ChaseEvent::PickedUp { .. }
            | ChaseEvent::Confiscated { .. }
            | ChaseEvent::BagFull { .. } => 0.12,
            ChaseEvent::Greeted { spills: 1.., .. } | ChaseEvent::Arrested { .. } => 1.0,
            _ => 0.0,
        };
        self.events().iter().map(seconds).sum()
    }

    fn is_round_over(session: &Session<Self>, controls: &ChaseControls) -> bool {
        let waits_for_player = controls.awaited(session).is_some() && !session.history.is_in_past();
        session.game().is_between_turns() || waits_for_player
    }
}
