//! Counts the solutions of a board that someone has drawn.

use super::survey::{haul_at_most, let_police_move};
use crate::chase::district::is_one_district;
use crate::chase::strategy::{Sketch, SketchState};
use crate::chase::{Chase, ChaseSettings, ChaseState, Dollars, Layout};
use crate::game::{Game, Seed, end_slice};

/// Past either of these, the board is too large to tell.
const MOST_TURNS: u32 = 30;
const MOST_MOVES_TRIED: u32 = 5_000_000;
const MOVES_IN_A_SLICE: u32 = 500;

/// What one robber can do against bloodhounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Census {
    pub solutions: Solutions,
    pub best_haul: Dollars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One,
    Several,
}

/// A position on the line that is being tried, and the next of its moves to try.
struct Fork {
    state: SketchState,
    next_move: usize,
}

impl Census {
    /// `None` if the board is too large to tell.
    pub async fn of(layout: &Layout, rules: ChaseSettings) -> Option<Self> {
        // No bribe ends this game, so that the search can go on to the best haul.
        let endless = ChaseSettings {
            bribe: Dollars(u32::MAX),
            ..rules
        };
        let chase: Chase = Chase::start(&ChaseState::opening(layout, endless, Seed(0)));
        let mut sketch = chase.sketch()?;
        if rules.turns > MOST_TURNS || !is_one_district(layout.size) || !sketch.has_every_figure() {
            return None;
        }

        let mut census = Self {
            solutions: Solutions::None,
            best_haul: Dollars(0),
        };
        // The line is a list and not a recursion, so that the search can pause between slices.
        let mut line = vec![Fork {
            state: sketch.state,
            next_move: 0,
        }];
        let mut moves_tried = 0;
        while let Some(fork) = line.last_mut() {
            sketch.state = fork.state;
            let Some(&(_, to)) = sketch.moves().get(fork.next_move) else {
                line.pop();
                continue;
            };
            fork.next_move += 1;
            sketch.play(to);
            census.note_move(fork.state.haul, sketch.state.haul, rules.bribe);
            let_police_move(&mut sketch);
            if census.could_change_after(&sketch, rules.bribe) {
                line.push(Fork {
                    state: sketch.state,
                    next_move: 0,
                });
            }

            moves_tried += 1;
            if moves_tried == MOST_MOVES_TRIED {
                return None;
            } else if moves_tried % MOVES_IN_A_SLICE == 0 {
                end_slice().await;
            }
        }
        Some(census)
    }

    fn note_move(&mut self, haul_before: Dollars, haul: Dollars, bribe: Dollars) {
        self.best_haul = self.best_haul.max(haul);
        if haul_before < bribe && bribe <= haul {
            self.solutions = match self.solutions {
                Solutions::None => Solutions::One,
                Solutions::One | Solutions::Several => Solutions::Several,
            };
        }
    }

    fn could_change_after(&self, sketch: &Sketch, bribe: Dollars) -> bool {
        if sketch.outcome().is_some() {
            return false;
        }
        let at_most = haul_at_most(sketch);
        let could_solve = sketch.state.haul < bribe && bribe <= at_most;
        at_most > self.best_haul || could_solve && self.solutions != Solutions::Several
    }
}
