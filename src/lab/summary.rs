//! What the games of one variant add up to.

use std::collections::BTreeMap;

use super::{Distribution, Estimate, Subject, Trial};
use crate::game::Seed;

#[derive(Clone, Debug)]
pub struct Summary {
    pub games: u64,
    /// How often each came up, and the first seed that gave it.
    outcomes: BTreeMap<&'static str, (u64, Seed)>,
    /// In the order of [`Subject::measures`].
    pub measures: Vec<Distribution>,
}

impl Summary {
    pub fn new(subject: &Subject) -> Self {
        Self {
            games: 0,
            outcomes: BTreeMap::new(),
            measures: vec![Distribution::default(); subject.measures.len()],
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        self.games += 1;
        self.outcomes
            .entry(trial.outcome)
            .or_insert((0, trial.seed))
            .0 += 1;
        for (distribution, value) in self.measures.iter_mut().zip(trial.measures) {
            distribution.add(value, trial.seed);
        }
    }

    pub fn count(&self, outcome: &str) -> u64 {
        self.outcomes.get(outcome).map_or(0, |entry| entry.0)
    }

    /// In per cent.
    pub fn share(&self, outcome: &str) -> Estimate {
        Estimate::rate(self.count(outcome), self.games).scaled(100.0)
    }

    pub fn example(&self, outcome: &str) -> Option<Seed> {
        self.outcomes.get(outcome).map(|entry| entry.1)
    }
}
