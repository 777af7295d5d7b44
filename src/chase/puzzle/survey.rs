//! Tries every line of play on a puzzle's board.

use crate::chase::district::Cell;
use crate::chase::strategy::{Sketch, bloodhound};
use crate::chase::{Dollars, Side};

/// The best that one robber can do against bloodhounds.
#[derive(Default)]
pub struct Survey {
    pub best_haul: Dollars,
    /// How many lines reach it. Each ends with the pick-up that does so, as the game would.
    pub best_lines: u32,
    /// The cells that the first of them steps on.
    pub line: Vec<Cell>,
    /// The number of moves tried.
    pub effort: u64,
}

impl Survey {
    pub fn of(start: &Sketch) -> Self {
        let mut survey = Self::default();
        survey.explore(&mut start.clone(), &mut Vec::new());
        survey
    }

    fn explore(&mut self, sketch: &mut Sketch, line: &mut Vec<Cell>) {
        if sketch.outcome().is_some() || sketch.haul_at_most() < self.best_haul {
            return;
        }
        let here = sketch.state;
        for nth in 0..sketch.moves().len() {
            let (_, to) = sketch.moves()[nth];
            self.effort += 1;
            line.push(to);
            sketch.play(to);
            if sketch.state.haul > here.haul {
                self.note_haul(sketch.state.haul, line);
            }
            let_police_move(sketch);
            self.explore(sketch, line);
            line.pop();
            sketch.state = here;
        }
    }

    fn note_haul(&mut self, haul: Dollars, line: &[Cell]) {
        if haul > self.best_haul {
            self.best_haul = haul;
            self.best_lines = 1;
            self.line = line.to_vec();
        } else if haul == self.best_haul {
            self.best_lines += 1;
        }
    }
}

/// Moves the bloodhounds, if the robber's turn is over.
pub fn let_police_move(sketch: &mut Sketch) {
    while sketch.outcome().is_none() && sketch.side_to_move() == Side::Police {
        sketch.play(bloodhound::choose_on(sketch).1);
    }
}
