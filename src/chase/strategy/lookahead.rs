//! Looking ahead by playing each move out many times on a sketch.
//!
//! A full game tree is hopeless here: one turn of five figures has tens of thousands of lines. So
//! each move is played on by habits, against several tempers of the other side, because a move
//! that is good against only one temper loses to whoever plays differently. The worse half of the
//! plans is dropped again and again, which leaves most of the effort for the close contests.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::evaluation::TriedLine;
use super::habits::Habit;
use super::sketch::Sketch;
use crate::chase::Side;
use crate::chase::district::Cell;
use crate::game::Roll;
use crate::grid::Direction;

/// With more figures than this the effort is shared out, so that a turn costs about the same.
const SMALL_CAST: u32 = 12;
/// A sketch that leaves figures out soon goes wrong, so it is played for only this many turns.
const CROWDED_HORIZON: u32 = 4;
/// Setting a line up and judging it costs about as much as this many moves.
const COST_OF_A_LINE: u32 = 4;

/// How an AI looks ahead.
pub struct Lookahead<'a> {
    /// The ways in which the mover's side might play on. The best is taken.
    pub own_habits: &'a [Habit],
    /// The ways in which the other side might play. They all count equally.
    pub other_habits: &'a [Habit],
    /// The most turns to play on for.
    pub horizon: u32,
    /// Sketched moves to spend on one decision. Effort is counted, never timed.
    pub effort: u32,
    /// The head start of a habit's own move, which keeps mere luck from overturning it.
    pub head_start: f32,
}

/// A first move, and the habit to follow it with.
struct Plan {
    direction: Direction,
    to: Cell,
    habit: Habit,
    score: f32,
}

impl Lookahead<'_> {
    /// The best of the moves that `is_worth_trying` lets through. It is given each move's cell,
    /// and the cell that the habit would step to.
    pub fn choose(
        &self,
        start: &Sketch,
        roll: Roll,
        is_worth_trying: impl Fn(Cell, Cell) -> bool,
    ) -> Direction {
        let mut plans = Vec::new();
        for &habit in self.own_habits {
            let usual = habit(start, roll);
            for &(direction, to) in start.moves() {
                if to == usual || is_worth_trying(to, usual) {
                    let score = if to == usual { self.head_start } else { 0.0 };
                    plans.push(Plan {
                        direction,
                        to,
                        habit,
                        score,
                    });
                }
            }
        }

        let cast = start.state.at_large + start.rules.police;
        let effort = (self.effort * SMALL_CAST / cast.max(SMALL_CAST)).max(SMALL_CAST);
        let rounds = plans.len().next_power_of_two().ilog2();
        let mut dice = ChaCha8Rng::seed_from_u64(roll.0.into());
        let mut spent = 0;
        for round in 1..=rounds {
            while spent < effort * round / rounds {
                spent += self.try_once(start, &mut plans, &mut dice);
            }
            plans.sort_by(|a, b| b.score.total_cmp(&a.score));
            plans.truncate(plans.len().div_ceil(2));
            if plans.iter().all(|plan| plan.to == plans[0].to) {
                break;
            }
        }
        plans.first().map_or(Direction::N, |plan| plan.direction)
    }

    /// Plays each plan against each habit of the other side, and gives the effort that it took.
    fn try_once(&self, start: &Sketch, plans: &mut [Plan], dice: &mut ChaCha8Rng) -> u32 {
        let side = start.side_to_move();
        let horizon = if start.has_every_figure() {
            self.horizon
        } else {
            CROWDED_HORIZON
        };
        let mut sketch = start.clone();
        let mut spent = 0;
        for &other_habit in self.other_habits {
            // Every plan meets the same luck, so that a difference between them is theirs.
            let luck = dice.next_u64();
            for plan in &mut *plans {
                sketch.state = start.state;
                let mut line = TriedLine::new(start, horizon);
                line.play(&mut sketch, plan.to);
                while line.goes_on(&sketch) {
                    let habit = if sketch.side_to_move() == side {
                        plan.habit
                    } else {
                        other_habit
                    };
                    let to = habit(&sketch, roll_for(&sketch, luck));
                    line.play(&mut sketch, to);
                    spent += 1;
                }
                spent += COST_OF_A_LINE;
                plan.score += match side {
                    Side::Robbers => line.value_for_robbers(&sketch),
                    Side::Police => -line.value_for_robbers(&sketch),
                };
            }
        }
        spent
    }
}

/// A hash of the luck, the figure and the turn. With a stream of rolls instead, one extra move in
/// a line would shift the luck of everyone after it.
fn roll_for(sketch: &Sketch, luck: u64) -> Roll {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let figure = sketch.mover().figure;
    let moment = u64::from(sketch.state.turns_left) << 32
        | u64::from(figure.number()) << 3
        | u64::from(sketch.state.mover_moves) << 1
        | figure.side() as u64;
    let bits = (luck ^ moment).wrapping_mul(MIXER);
    let bits = (bits ^ bits >> 32).wrapping_mul(MIXER);
    Roll((bits >> 32) as u32)
}
