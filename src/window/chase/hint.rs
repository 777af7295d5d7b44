//! The hint: the next move of a solution, or else the move that the hard AI would make.

use bevy::prelude::*;

use super::controls::ChaseControls;
use super::reasons;
use crate::chase::{Chase, PoliceAi, RobberAi, Side, Solution};
use crate::grid::{Direction, Position};
use crate::window::events::AskForHint;
use crate::window::notices::Notices;
use crate::window::session::{Revision, Session};
use crate::window::states::Scene;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastHint>();
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Chase)));
}

#[derive(Resource, Default)]
pub struct LastHint(Option<Hint>);

pub struct Hint {
    revision: Revision,
    pub from: Position,
    pub to: Position,
    pub reason: String,
}

/// Why no hint is given.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum NoHint {
    #[error("A hint is for one of your own moves.")]
    NotYourMove,
    #[error("No move wins from here. Take some back first.")]
    Lost,
    #[error("No move wins from here: the bribe is out of reach.")]
    OutOfReach,
}

impl LastHint {
    /// The hint, unless the game has changed since it was given.
    pub fn current(&self, session: &Session<Chase>) -> Option<&Hint> {
        self.0
            .as_ref()
            .filter(|hint| hint.revision == session.revision())
    }
}

/// Works out a hint, and marks the game as hinted.
fn on_ask_for_hint(
    _: On<AskForHint>,
    mut session: ResMut<Session<Chase>>,
    controls: Res<ChaseControls>,
    mut last_hint: ResMut<LastHint>,
    mut notices: ResMut<Notices>,
) {
    match work_out_hint(&mut session, &controls) {
        Ok(hint) => {
            last_hint.0 = Some(hint);
            session.mark_hinted();
        }
        Err(why_not) => notices.tell(why_not.to_string()),
    }
}

fn work_out_hint(session: &mut Session<Chase>, controls: &ChaseControls) -> Result<Hint, NoHint> {
    let figure = controls.awaited(session).ok_or(NoHint::NotYourMove)?;
    let direction = best_move(session)?;
    let chase = session.game();
    let from = chase.position_of(figure).ok_or(NoHint::NotYourMove)?;
    let to = chase
        .streets()
        .step(from, direction)
        .ok_or(NoHint::NotYourMove)?;
    let opponent = session.setup.foreseen_opponent();
    let replies = opponent.map(|opponent| chase.replies_to(direction, opponent));
    let why = reasons::for_move(chase, from, to, &replies.unwrap_or_default());
    Ok(Hint {
        revision: session.revision(),
        from,
        to,
        reason: format!("Go {}: {why}.", direction.in_words()),
    })
}

fn best_move(session: &mut Session<Chase>) -> Result<Direction, NoHint> {
    let setup = &session.setup;
    let chase = session.game();
    let opponent = setup.foreseen_opponent().filter(|_| setup.is_problem());
    match opponent.map(|opponent| chase.solve(opponent)) {
        Some(Solution::Line(line)) => return line.first().copied().ok_or(NoHint::NotYourMove),
        Some(Solution::Lost) => return Err(NoHint::Lost),
        Some(Solution::Unknown) | None => {}
    }
    if setup.play == Some(Side::Robbers) && chase.can_end_early() {
        return Err(NoHint::OutOfReach);
    }
    let chase = session.history.game_mut();
    let best = chase.choose(&mut PoliceAi::Tactician, &mut RobberAi::Mastermind);
    best.ok_or(NoHint::NotYourMove)
}
