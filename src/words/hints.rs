//! Hints: a good next move, and why it is one.

use super::{counted, reasons};
use crate::chase::{Chase, PoliceAi, RobberAi, Side, Solution};
use crate::grid::{Direction, Position};
use crate::rover::{Plan, Reason};
use crate::setup::ChaseSetup;

pub struct ChaseHint {
    pub from: Position,
    pub to: Position,
    pub words: String,
}

/// Why no hint is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoHint {
    #[error("A hint is for one of your own moves.")]
    NotYourMove,
    #[error("No move wins from here. Take some back first.")]
    Lost,
    #[error("No move wins from here: the bribe is out of reach.")]
    OutOfReach,
}

impl ChaseHint {
    /// The next move of a solution, or else the move that the hard AI would make.
    pub fn for_mover(chase: &mut Chase, setup: &ChaseSetup) -> Result<Self, NoHint> {
        let direction = best_move(chase, setup)?;
        let from = chase.to_move().and_then(|figure| chase.position_of(figure));
        let from = from.ok_or(NoHint::NotYourMove)?;
        let to = chase.streets().step(from, direction);
        let to = to.ok_or(NoHint::NotYourMove)?;

        let way = direction.in_words();
        // The reason for a move of a solution would give the next one away.
        let words = if setup.is_problem() {
            format!("Go {way}.")
        } else {
            let opponent = setup.foreseen_opponent();
            let replies = opponent.map(|opponent| chase.replies_to(direction, opponent));
            let why = reasons::for_move(chase, from, to, &replies.unwrap_or_default());
            format!("Go {way}: {why}.")
        };
        Ok(Self { from, to, words })
    }
}

fn best_move(chase: &mut Chase, setup: &ChaseSetup) -> Result<Direction, NoHint> {
    let opponent = setup.foreseen_opponent().filter(|_| setup.is_problem());
    match opponent.map(|opponent| chase.solve(opponent)) {
        Some(Solution::Line(line)) => return line.first().copied().ok_or(NoHint::NotYourMove),
        Some(Solution::Lost) => return Err(NoHint::Lost),
        Some(Solution::Unknown) | None => {}
    }
    if setup.play == Some(Side::Robbers) && chase.can_end_early() {
        return Err(NoHint::OutOfReach);
    }
    let best = chase.choose(&mut PoliceAi::Tactician, &mut RobberAi::Mastermind);
    best.ok_or(NoHint::NotYourMove)
}

pub fn reason_for_plan(plan: &Plan) -> String {
    match plan.reason {
        Reason::Explore { cells: 0, gold: 0 } => {
            "This leads to ground that you have not mapped.".into()
        }
        Reason::Explore { cells: 0, gold } => format!("This collects {gold} gold."),
        Reason::Explore { cells, gold: 0 } => {
            format!("This shows {} at little cost.", counted(cells, "new cell"))
        }
        Reason::Explore { cells, gold } => {
            let cells = counted(cells, "new cell");
            format!("This collects {gold} gold and shows {cells}.")
        }
        Reason::Fetch(at) => format!("This heads for the gold at {at}."),
        Reason::Guess { guess, places: 1 } => {
            format!("The readings leave one place for the nearest gold: {guess}.")
        }
        Reason::Guess { guess, places } => format!(
            "The readings leave {places} places for the nearest gold. This heads for {guess}."
        ),
        Reason::Proved(at) => format!("The radar proves that {at} is safe."),
        Reason::Collect => "All the gold is sighted. This collects it.".into(),
        Reason::Recharge(at) => format!("The battery is low. Recharge at {at}."),
    }
}
