//! Hints: a good next move, and why it is one.

use super::{counted, reasons};
use crate::chase::{Chase, PoliceAi, RobberAi, Side, Solution};
use crate::game::Game;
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
    #[error("{}", Solvability::Unsolvable.in_words())]
    Unsolvable,
}

/// What the solver can say of a puzzle from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    Solvable,
    Unsolvable,
    TooLargeToTell,
}

impl Solvability {
    /// On a large drawn puzzle this takes a moment, so the answer is worth keeping.
    pub fn of(setup: &ChaseSetup) -> Self {
        let Ok(opening) = setup.opening() else {
            return Self::TooLargeToTell;
        };
        match solve(&Chase::start(&opening), setup) {
            Solution::Line(_) => Self::Solvable,
            Solution::Lost => Self::Unsolvable,
            Solution::Unknown => Self::TooLargeToTell,
        }
    }

    /// What a player is told after a lost try.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Solvable => "There is a way. Go back, and try another.",
            Self::Unsolvable => "No line of moves solves this puzzle, even from its start.",
            Self::TooLargeToTell => "This puzzle is too large to tell whether it can be solved.",
        }
    }
}

impl ChaseHint {
    /// The next move of a solution, or else the move that the hard AI would make.
    pub fn for_mover(chase: &mut Chase, setup: &ChaseSetup) -> Result<Self, NoHint> {
        let proved = proved_move(chase, setup)?;
        let direction = proved.map_or_else(|| guessed_move(chase, setup), Ok)?;
        let from = chase.to_move().and_then(|figure| chase.position_of(figure));
        let from = from.ok_or(NoHint::NotYourMove)?;
        let to = chase.streets().step(from, direction);
        let to = to.ok_or(NoHint::NotYourMove)?;

        let way = direction.in_words();
        let words = if proved.is_some() {
            // The reason for a move of a solution would give the next one away.
            format!("Go {way}.")
        } else if setup.is_puzzle() {
            format!("Try {way}. It is only a guess: this puzzle is too large for the solver.")
        } else {
            let opponent = setup.foreseen_opponent();
            let replies = opponent.map(|opponent| chase.replies_to(direction, opponent));
            let why = reasons::for_move(chase, from, to, &replies.unwrap_or_default());
            format!("Go {way}: {why}.")
        };
        Ok(Self { from, to, words })
    }
}

/// Only a puzzle is searched.
fn solve(chase: &Chase, setup: &ChaseSetup) -> Solution {
    let opponent = setup.foreseen_opponent().filter(|_| setup.is_puzzle());
    opponent.map_or(Solution::Unknown, |opponent| chase.solve(opponent))
}

/// The first move of a line that wins. `None` if the solver cannot tell.
fn proved_move(chase: &Chase, setup: &ChaseSetup) -> Result<Option<Direction>, NoHint> {
    match solve(chase, setup) {
        Solution::Line(line) => Ok(line.first().copied()),
        Solution::Unknown => Ok(None),
        Solution::Lost => match Solvability::of(setup) {
            Solvability::Unsolvable => Err(NoHint::Unsolvable),
            Solvability::Solvable | Solvability::TooLargeToTell => Err(NoHint::Lost),
        },
    }
}

fn guessed_move(chase: &mut Chase, setup: &ChaseSetup) -> Result<Direction, NoHint> {
    if setup.play == Some(Side::Robbers) && chase.can_end_early() {
        return Err(NoHint::OutOfReach);
    }
    let best = chase.choose(&mut PoliceAi::Tactician, &mut RobberAi::Mastermind);
    best.ok_or(NoHint::NotYourMove)
}

pub fn reason_for_plan(plan: &Plan) -> String {
    match plan.reason {
        Reason::Explore { cells: 0, gold: 0 } => {
            "This route leads to ground that is not mapped yet.".into()
        }
        Reason::Explore { cells: 0, gold } => format!("This route collects {gold} gold."),
        Reason::Explore { cells, gold: 0 } => {
            format!(
                "This route explores: it shows {}.",
                counted(cells, "new cell")
            )
        }
        Reason::Explore { cells, gold } => {
            let cells = counted(cells, "new cell");
            format!("This route collects {gold} gold and shows {cells}.")
        }
        Reason::Fetch(at) => format!("This route heads for the gold at {at}."),
        Reason::Guess { guess, places: 1 } => {
            format!("The readings leave one place for the nearest gold: {guess}.")
        }
        Reason::Guess { guess, places } => format!(
            "The readings leave {places} places for the nearest gold. This route heads for {guess}."
        ),
        Reason::Proved(at) => format!("The radar proves that {at} is safe."),
        Reason::Collect => "All the gold is sighted. This route collects it.".into(),
        Reason::Recharge(at) => format!("The battery is low. Recharge at {at}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::Outcome;
    use crate::setup::read_scenario;

    const CITY: &str =
        "......\n......\n.#..#.\ng.JJ##\n...p..\n..J.#.\n..J...\nJ....J\n.p.#J.\n....#.";

    fn puzzle(turns: u32, bribe: u32) -> (Chase, ChaseSetup) {
        let rules = "must-bribe = true\npolice-ai = bloodhound\nplay = robbers";
        let text = format!("{rules}\nturns = {turns}\nbribe = {bribe}\n{CITY}");
        let setup = read_scenario(&text).unwrap().setup;
        (Chase::start(&setup.opening().unwrap()), setup)
    }

    fn play(chase: &mut Chase, to: Position) {
        let (direction, _) = chase.legal_moves().find(|step| step.1 == to).unwrap();
        chase.step(direction).unwrap();
        while chase.to_move().map(|figure| figure.side()) == Some(Side::Police) {
            let reply = chase.choose(&mut PoliceAi::Bloodhound, &mut RobberAi::Random);
            chase.step(reply.unwrap()).unwrap();
        }
    }

    #[test]
    fn following_the_hints_solves_a_long_puzzle() {
        let (mut chase, setup) = puzzle(12, 52);
        assert_eq!(Solvability::of(&setup), Solvability::Solvable);
        let first = ChaseHint::for_mover(&mut chase, &setup).unwrap();
        assert_eq!(first.words, "Go east.");
        while !chase.is_over() {
            let hint = ChaseHint::for_mover(&mut chase, &setup).unwrap();
            play(&mut chase, hint.to);
        }
        assert_eq!(chase.outcome(), Some(Outcome::Bribed));
    }

    #[test]
    fn a_lost_try_is_told_from_a_puzzle_that_nothing_solves() {
        let (mut chase, setup) = puzzle(12, 52);
        play(&mut chase, Position::new(2, 0));
        let hint = ChaseHint::for_mover(&mut chase, &setup);
        assert_eq!(hint.err(), Some(NoHint::Lost));

        let (mut chase, setup) = puzzle(12, 53);
        assert_eq!(Solvability::of(&setup), Solvability::Unsolvable);
        let hint = ChaseHint::for_mover(&mut chase, &setup);
        assert_eq!(hint.err(), Some(NoHint::Unsolvable));
    }

    #[test]
    fn a_hint_that_is_not_proved_says_that_it_is_a_guess() {
        let (mut chase, setup) = puzzle(101, 52);
        assert_eq!(Solvability::of(&setup), Solvability::TooLargeToTell);
        let hint = ChaseHint::for_mover(&mut chase, &setup).unwrap();
        assert!(hint.words.contains("only a guess"), "{}", hint.words);
    }
}
