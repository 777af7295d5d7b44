//! Plays an experiment on several threads, and hands the games over in seed order.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::trial::TrialRunner;
use super::{Experiment, Trial};
use crate::game::Cancel;

/// Games travel in parcels, since waking the reader for each would cost as much as playing it.
const PARCEL_TIME: Duration = Duration::from_millis(25);
/// How far a thread may run ahead of the reader. This is what keeps memory flat.
const PARCELS_AHEAD: usize = 8;

pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

pub struct Batch {
    pub experiment: Experiment,
    /// The number of seeds. Every variant is played on each.
    pub games: u64,
    pub jobs: NonZeroUsize,
    pub notes_places: bool,
}

impl Batch {
    pub fn total(&self) -> u64 {
        self.games
            .saturating_mul(self.experiment.variants.len() as u64)
    }

    /// Thread `n` plays every `jobs`-th seed from the `n`-th, so reading the threads in rotation
    /// gives seed order with no sorting. Once cancelled, it stops at the first game not finished.
    pub fn run(
        &self,
        cancel: &Cancel,
        mut take: impl FnMut(Trial) -> io::Result<()>,
    ) -> io::Result<()> {
        let jobs = self.games.min(self.jobs.get() as u64);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for first in 0..jobs {
                let (sender, parcels) = mpsc::sync_channel(PARCELS_AHEAD);
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(first, jobs, &sender, cancel))?;
                threads.push(parcels.into_iter().flatten());
            }
            for game in 0..self.games {
                for _ in &self.experiment.variants {
                    let Some(trial) = threads[(game % jobs) as usize].next() else {
                        return Ok(());
                    };
                    take(trial).inspect_err(|_| cancel.request())?;
                }
            }
            Ok(())
        })
    }

    fn work(&self, first: u64, stride: u64, sender: &SyncSender<Vec<Trial>>, cancel: &Cancel) {
        let mut runner = TrialRunner::default();
        runner.notes_places = self.notes_places;
        let mut parcel = Vec::new();
        let mut since = Instant::now();
        let seeds = (first..self.games)
            .step_by(stride as usize)
            .map(|game| self.experiment.first_seed.after(game));
        for (seed, (index, variant)) in seeds.flat_map(|seed| {
            self.experiment
                .variants
                .iter()
                .enumerate()
                .map(move |variant| (seed, variant))
        }) {
            let Some(trial) = runner.play(&variant.setup, index, seed, cancel) else {
                break;
            };
            parcel.push(trial);
            if since.elapsed() > PARCEL_TIME {
                if sender.send(std::mem::take(&mut parcel)).is_err() {
                    return;
                }
                since = Instant::now();
            }
        }
        _ = sender.send(parcel);
    }
}
