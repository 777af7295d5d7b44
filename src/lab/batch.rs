//! The games of an experiment, in order: by seed, and then by variant.

use std::io;

use super::{Experiment, Pool, Trial, TrialRunner};
use crate::game::end_slice;

pub struct Batch {
    pub experiment: Experiment,
    /// The number of seeds. Every variant is played on each.
    pub games: u64,
}

impl Batch {
    pub fn total(&self) -> u64 {
        self.games.saturating_mul(self.variants())
    }

    /// One of the pool's workers. It plays until no game is left, or until it is dropped.
    pub async fn work(&self, pool: &Pool<'_, Trial>, mut runner: TrialRunner) -> io::Result<()> {
        runner.notes_rounds = self.experiment.is_per_turn;
        while let Some(number) = pool.next_game() {
            let seed = self.experiment.first_seed.after(number / self.variants());
            let variant = (number % self.variants()) as usize;
            let setup = &self.experiment.variants[variant].setup;
            let trial = runner.play(setup, variant, seed).await;
            let unplayable = || io::Error::other(format!("seed {seed} cannot be played"));
            pool.hand_in(number, trial.ok_or_else(unplayable)?)?;
            end_slice().await;
        }
        Ok(())
    }

    fn variants(&self) -> u64 {
        self.experiment.variants.len() as u64
    }
}
