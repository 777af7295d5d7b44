//! What the games of one variant add up to.

use std::collections::BTreeMap;

use super::{Distribution, Estimate, Subject, Trial, Variety};
use crate::game::Seed;

#[derive(Clone, Debug)]
pub struct Summary {
    pub games: u64,
    subject: &'static Subject,
    /// How often each came up, and the first seed that gave it.
    outcomes: BTreeMap<&'static str, (u64, Seed)>,
    /// In the order of [`Subject::measures`].
    measures: Vec<Distribution>,
    variety: Variety,
}

impl Summary {
    pub fn new(subject: &'static Subject) -> Self {
        Self {
            games: 0,
            subject,
            outcomes: BTreeMap::new(),
            measures: vec![Distribution::default(); subject.measures.len()],
            variety: Variety::NoGames,
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        self.games += 1;
        self.variety.add(trial.last_position);
        let (count, _) = self
            .outcomes
            .entry(trial.outcome)
            .or_insert((0, trial.seed));
        *count += 1;
        for (distribution, value) in self.measures.iter_mut().zip(trial.measures) {
            distribution.add(value, trial.seed);
        }
    }

    /// Whether one game was played over and over.
    pub fn is_repetition(&self) -> bool {
        self.games > 1 && self.variety != Variety::Varied
    }

    pub fn count(&self, outcome: &str) -> u64 {
        self.outcomes.get(outcome).map_or(0, |&(count, _)| count)
    }

    /// In per cent.
    pub fn share(&self, outcome: &str) -> Estimate {
        Estimate::percentage(self.count(outcome), self.games).for_games_of(self.variety)
    }

    pub fn example(&self, outcome: &str) -> Option<Seed> {
        self.outcomes.get(outcome).map(|&(_, seed)| seed)
    }

    /// The values that one of [`Subject::measures`] took.
    pub fn values(&self, measure: &str) -> &Distribution {
        &self.measures[self.subject.index_of(measure)]
    }

    pub fn mean(&self, measure: &str) -> Estimate {
        self.values(measure).mean().for_games_of(self.variety)
    }
}
