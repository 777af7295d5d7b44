//! Counts the solutions of a board that someone has drawn, and finds its best haul.
//!
//! It tries every line, depth first, but goes on from each position only once. A line that comes
//! to a known position has nothing new to show, unless the bribe was reached from there: then it
//! is one more solution.

use bevy::platform::collections::HashSet;

use super::survey::let_police_move;
use crate::chase::district::is_one_district;
use crate::chase::strategy::search::{MOST_POSITIONS, MOST_TURNS, PositionKey};
use crate::chase::strategy::{Sketch, SketchState};
use crate::chase::{Chase, ChaseSettings, ChaseState, Dollars, Layout};
use crate::game::{Game, Seed, end_slice};

const MOVES_IN_A_SLICE: u32 = 500;

/// What one robber can do against bloodhounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Census {
    pub solutions: Solutions,
    /// The largest haul that was found.
    pub best_haul: Dollars,
    /// Whether no haul is larger. A search that gives up has still proved a "several" that it found.
    pub is_best_proved: bool,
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
    key: PositionKey,
    next_move: usize,
}

impl Fork {
    fn at(sketch: &Sketch) -> Self {
        Self {
            state: sketch.state,
            key: sketch.key(),
            next_move: 0,
        }
    }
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
        let sketch = chase.sketch()?;
        if rules.turns > MOST_TURNS || !is_one_district(layout.size) || !sketch.has_every_figure() {
            return None;
        }
        let census = Self::search(sketch, rules.bribe).await;
        (census.is_best_proved || census.solutions == Solutions::Several).then_some(census)
    }

    async fn search(mut sketch: Sketch, bribe: Dollars) -> Self {
        let mut census = Self {
            solutions: Solutions::None,
            best_haul: Dollars(0),
            is_best_proved: false,
        };
        let mut seen = HashSet::new();
        let mut on_a_solution = HashSet::new();
        // The line is a list and not a recursion, so that the search can pause between slices.
        let mut line = vec![Fork::at(&sketch)];
        let mut moves_tried = 0;
        while let Some(fork) = line.last_mut() {
            sketch.state = fork.state;
            let Some(&(_, to)) = sketch.moves().get(fork.next_move) else {
                line.pop();
                continue;
            };
            fork.next_move += 1;
            sketch.play(to);
            census.best_haul = census.best_haul.max(sketch.state.haul);
            let pays_bribe = fork.state.haul < bribe && bribe <= sketch.state.haul;
            if pays_bribe && census.solutions == Solutions::None {
                census.solutions = Solutions::One;
                on_a_solution.extend(line.iter().map(|fork| fork.key.clone()));
            } else if pays_bribe {
                census.solutions = Solutions::Several;
            }

            let_police_move(&mut sketch);
            if census.could_change_after(&sketch, bribe) {
                let next = Fork::at(&sketch);
                if seen.insert(next.key.clone()) {
                    line.push(next);
                } else if on_a_solution.contains(&next.key) {
                    census.solutions = Solutions::Several;
                }
            }

            if seen.len() >= MOST_POSITIONS {
                return census;
            }
            moves_tried += 1;
            if moves_tried % MOVES_IN_A_SLICE == 0 {
                end_slice().await;
            }
        }
        census.is_best_proved = true;
        census
    }

    fn could_change_after(&self, sketch: &Sketch, bribe: Dollars) -> bool {
        if sketch.outcome().is_some() {
            return false;
        }
        let at_most = sketch.haul_at_most();
        let could_solve = sketch.state.haul < bribe && bribe <= at_most;
        at_most > self.best_haul || could_solve && self.solutions != Solutions::Several
    }
}
