//! Plays an experiment on several threads, and hands the games over in seed order.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{Cancel, Experiment, Trial, TrialRunner};
use crate::game::run_while;

/// Games travel in parcels, since waking the reader for each would cost as much as playing it.
const PARCEL_TIME: Duration = Duration::from_millis(25);
/// How far a thread may run ahead of the reader. This is what keeps memory flat.
const PARCELS_AHEAD: usize = 64;

pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

pub struct Batch {
    pub experiment: Experiment,
    /// The number of seeds. Every variant is played on each.
    pub games: u64,
}

impl Batch {
    pub fn total(&self) -> u64 {
        self.games.saturating_mul(self.variants())
    }

    /// Plays the game that comes at this place in the order: by seed, and then by variant.
    pub async fn play(&self, place: u64, runner: &mut TrialRunner) -> Option<Trial> {
        let seed = self.experiment.first_seed.after(place / self.variants());
        let variant = (place % self.variants()) as usize;
        let setup = &self.experiment.variants[variant].setup;
        runner.play(setup, variant, seed).await
    }

    /// Plays all the games on `jobs` threads. Once cancelled, it stops at the first unfinished one.
    ///
    /// The reader knows which thread has each game, so it gets them in order with no sorting.
    pub fn run(
        &self,
        jobs: NonZeroUsize,
        cancel: &Cancel,
        mut take: impl FnMut(Trial) -> io::Result<()>,
    ) -> io::Result<()> {
        let jobs = self.total().min(jobs.get() as u64);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for job in 0..jobs {
                let (sender, parcels) = mpsc::sync_channel(PARCELS_AHEAD);
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(job, jobs, &sender, cancel))?;
                threads.push(parcels.into_iter().flatten());
            }
            for place in 0..self.total() {
                let Some(trial) = threads[self.job_for(place, jobs) as usize].next() else {
                    return Ok(());
                };
                take(trial).inspect_err(|_| cancel.request())?;
            }
            Ok(())
        })
    }

    fn variants(&self) -> u64 {
        self.experiment.variants.len() as u64
    }

    /// Games go to the threads in rotation, starting one thread further on with each seed. So no
    /// thread gets a long run of games in a row, nor the slowest variant every time.
    fn job_for(&self, place: u64, jobs: u64) -> u64 {
        (place / self.variants() + place % self.variants()) % jobs
    }

    fn work(&self, job: u64, jobs: u64, sender: &SyncSender<Vec<Trial>>, cancel: &Cancel) {
        let mut runner = TrialRunner::default();
        runner.notes_rounds = self.experiment.is_per_turn;
        let mut parcel = Vec::new();
        let mut since = Instant::now();
        for place in (0..self.total()).filter(|&place| self.job_for(place, jobs) == job) {
            let game = self.play(place, &mut runner);
            let Some(trial) = run_while(game, || !cancel.is_requested()).flatten() else {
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
