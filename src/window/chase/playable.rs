//! What the window needs to know of the chase: its pace, and who makes which move.

use super::controls::ChaseControls;
use crate::chase::{Chase, ChaseEvent, Move};
use crate::game::Game;
use crate::grid::Size;
use crate::record::{HistoryError, Preferences, Session, Speed};
use crate::setup::ChaseSetup;
use crate::window::app::{Scene, Target};
use crate::window::session::{CurrentGame, MoveTiming, Playable};
use crate::words::name_of;

/// With more figures than this, all of them are seen to move at once.
const CROWD: u32 = 24;

impl Chase {
    pub(super) fn is_crowded(&self) -> bool {
        self.settings().figures() > CROWD
    }

    /// Whether the city is too busy to be watched whole.
    pub(super) fn starts_close_up(&self) -> bool {
        self.is_crowded() && self.size().longer_side() > 48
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
    const MOVE: &str = "move";
    const GIVE_UP: Move = Move::GiveUp;
    type Controls = ChaseControls;

    fn speed_setting(preferences: &mut Preferences) -> &mut Speed {
        &mut preferences.chase_speed
    }

    fn board_size(&self) -> Size {
        self.size()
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

    fn judge_move(
        session: &Session<Self>,
        controls: &mut ChaseControls,
        step: &Move,
    ) -> Result<MoveTiming, String> {
        let chase = session.game();
        let is_step = !matches!(step, Move::GiveUp | Move::EndEarly);
        if is_step && controls.awaited(session).is_none() {
            let can_move = |figure| {
                controls.is_players(session, figure) && chase.position_of(figure).is_some()
            };
            let will_be_awaited =
                !chase.is_over() && !session.history.is_in_past() && chase.figures().any(can_move);
            return will_be_awaited
                .then_some(MoveTiming::Soon)
                .ok_or("It is not your move.".into());
        }
        match controls.clicked_for.take() {
            Some(figure) if chase.to_move() != Some(figure) => Err(format!(
                "{} can no longer make that move.",
                name_of(chase, figure)
            )),
            _ => Ok(MoveTiming::Now),
        }
    }

    fn cancel_plans(controls: &mut ChaseControls) {
        controls.clicked_for = None;
    }

    fn has_automatic_move(session: &Session<Self>, controls: &ChaseControls) -> bool {
        controls.awaited(session).is_none()
    }

    fn make_automatic_move(
        session: &mut Session<Self>,
        controls: &mut ChaseControls,
    ) -> Result<bool, HistoryError<Self::Refusal>> {
        let mover = session.game().to_move();
        let Some(mover) = mover.filter(|&figure| !controls.is_players(session, figure)) else {
            return Ok(false);
        };
        let ChaseSetup {
            mut police_ai,
            mut robber_ai,
            ..
        } = session.setup;
        let Some(direction) = session.game_mut().choose(&mut police_ai, &mut robber_ai) else {
            return Ok(false);
        };
        if controls.handed_over.contains(&mover) {
            session.play_for_player(direction.into())?;
        } else {
            session.play(direction.into())?;
        }
        Ok(true)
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
