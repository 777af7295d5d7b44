//! Judges a line of play that the hard AIs have tried out.

use super::sketch::{Sketch, SketchState};
use crate::chase::district::Cell;
use crate::chase::{Goal, Outcome, Side};

/// What is added up while a line is played.
pub struct TriedLine<'a> {
    start: &'a SketchState,
    horizon: u32,
    /// The sum of the hauls at the ends of the turns.
    hauls: u64,
    /// The number of turns that robbers have had, taken together.
    robbers_turns: u32,
}

impl<'a> TriedLine<'a> {
    pub fn new(start: &'a Sketch, horizon: u32) -> Self {
        Self {
            start: &start.state,
            horizon,
            hauls: 0,
            robbers_turns: 0,
        }
    }

    pub fn goes_on(&self, sketch: &Sketch) -> bool {
        sketch.outcome().is_none()
            && !sketch.robbers().is_empty()
            && self.turns_played(sketch) < self.horizon
    }

    pub fn play(&mut self, sketch: &mut Sketch, to: Cell) {
        let turns_left = sketch.state.turns_left;
        if sketch.side_to_move() == Side::Robbers && sketch.state.mover_moves == 0 {
            self.robbers_turns += 1;
        }
        sketch.play(to);
        if sketch.state.turns_left != turns_left {
            self.hauls += u64::from(sketch.state.haul.0);
        }
    }

    /// Higher is better for the robbers.
    pub fn value_for_robbers(&self, end: &Sketch) -> f32 {
        match end.rules.goal() {
            Goal::Bribe => self.race_for_the_bribe(end),
            Goal::BribeOrEscape => self.struggle_to_survive(end),
        }
    }

    fn turns_played(&self, sketch: &Sketch) -> u32 {
        self.start.turns_left - sketch.state.turns_left
    }

    /// Where only the bribe wins, everything is counted in dollars.
    fn race_for_the_bribe(&self, end: &Sketch) -> f32 {
        let turns = self.turns_played(end);
        let haul = end.state.haul.0;
        let money = match end.outcome() {
            Some(Outcome::Bribed) => end.rules.bribe.0 as f32 * (1.3 - 0.01 * turns as f32),
            _ => haul as f32,
        };
        // Early money counts for more. Otherwise a jewel that can also be taken later is put off
        // in every turn, until an officer takes it.
        let hauls = self.hauls + u64::from(self.horizon - turns) * u64::from(haul);
        money + 0.4 * hauls as f32 + 0.7 * takings_to_come(end)
    }

    /// Where escaping wins too: first who wins, and then how soon, how richly and at what loss.
    fn struggle_to_survive(&self, end: &Sketch) -> f32 {
        let turns = self.turns_played(end) as f32;
        let verdict = match end.outcome() {
            Some(Outcome::Bribed) => 1500.0 - 10.0 * turns,
            Some(Outcome::Escaped) => 1000.0,
            Some(_) => 15.0 * turns,
            None => 600.0,
        };
        let arrests = (self.start.at_large - end.state.at_large) as f32;
        // With a bribe that is far away, dollars would otherwise count for nothing.
        let stake = end
            .rules
            .bribe
            .0
            .min(self.start.haul.0.saturating_add(1000));
        let gain = (end.state.haul.0 as f32 - self.start.haul.0 as f32) / stake as f32;
        verdict - 100.0 * arrests + 200.0 * gain + 10.0 * self.robbers_turns as f32
    }
}

/// A guess at what the robbers will still pick up.
fn takings_to_come(sketch: &Sketch) -> f32 {
    let mut worth = 0;
    let mut count = 0;
    sketch.for_each_loot(|cell| {
        worth += sketch.district.value_at(cell).0;
        count += 1;
    });
    let robbers = sketch.robbers();
    let figures = robbers.len() + sketch.officers().len();
    let fair_share = worth as f32 * robbers.len() as f32 / figures.max(1) as f32;

    let pick_ups: f32 = robbers
        .iter()
        .map(|robber| (sketch.rules.bag - robber.carried).min(sketch.state.turns_left) as f32)
        .sum();
    let can_carry = pick_ups * worth as f32 / count.max(1) as f32;
    // This is near the smaller of the two, but unlike a plain minimum it answers to both.
    fair_share * can_carry / (fair_share + can_carry).max(1.0)
}
