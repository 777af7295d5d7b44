//! One batch in the background, and what it has found so far.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::question::Question;
use crate::game::Cancel;
use crate::lab::{Batch, CsvRows, Experiment, Summary, Sweep, all_cores};
use crate::setup::{Setup, SetupError};

/// The rows are kept for export, so the window has a limit that the command line has not.
const MOST_GAMES: u64 = 1_000_000;

pub struct Run {
    batch: Arc<Batch>,
    base: Setup,
    sweep: Option<String>,
    results: Arc<Mutex<Results>>,
    csv: Shared,
    cancel: Cancel,
}

pub struct Results {
    /// One for each variant.
    pub summaries: Vec<Summary>,
    pub finished: u64,
    is_over: bool,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Vec<u8>>>);

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Run {
    pub fn start(question: &Question) -> Result<Self, SetupError> {
        let base = question.setup()?;
        let sweep = question
            .varied
            .map(|name| format!("{name}={}", question.values.trim()));
        let sweeps = sweep
            .iter()
            .map(|text| text.parse())
            .collect::<Result<Vec<Sweep>, _>>()
            .map_err(SetupError::Option)?;
        let experiment = Experiment::new(&base, &sweeps)?;
        let most = MOST_GAMES / experiment.variants.len() as u64;
        let games = question
            .games
            .trim()
            .parse()
            .ok()
            .filter(|games| (1..=most).contains(games));
        let games = games.ok_or_else(|| {
            SetupError::Option(format!(
                "games must be from 1 to {most} here; “gridloot batch” has no limit"
            ))
        })?;

        let summaries = vec![Summary::new(experiment.subject); experiment.variants.len()];
        let results = Arc::new(Mutex::new(Results {
            summaries,
            finished: 0,
            is_over: false,
        }));
        let batch = Arc::new(Batch {
            experiment,
            games,
            jobs: all_cores(),
            notes_places: true,
        });
        let (csv, cancel) = (Shared::default(), Cancel::default());
        let theirs = (batch.clone(), results.clone(), csv.clone(), cancel.clone());
        std::thread::spawn(move || {
            let (batch, results, csv, cancel) = theirs;
            // Writing to memory cannot fail, and a thread that cannot start leaves the run short.
            _ = work(&batch, &results, csv, &cancel);
            lock(&results).is_over = true;
        });
        Ok(Self {
            batch,
            base,
            sweep,
            results,
            csv,
            cancel,
        })
    }

    pub fn experiment(&self) -> &Experiment {
        &self.batch.experiment
    }

    pub fn total(&self) -> u64 {
        self.batch.total()
    }

    pub fn results(&self) -> MutexGuard<'_, Results> {
        lock(&self.results)
    }

    pub fn is_running(&self) -> bool {
        !self.results().is_over
    }

    pub fn stop(&self) {
        self.cancel.request();
    }

    /// The rows so far, exactly as `gridloot batch --format csv` prints them.
    pub fn csv(&self) -> Vec<u8> {
        lock(&self.csv.0).clone()
    }

    pub fn command_line(&self) -> Option<String> {
        let sweep = self
            .sweep
            .iter()
            .flat_map(|sweep| ["--sweep".into(), sweep.clone()]);
        self.base.command_line(
            &["batch"],
            &["--games".into(), self.batch.games.to_string()]
                .into_iter()
                .chain(sweep)
                .collect::<Vec<_>>(),
        )
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop();
    }
}

fn work(batch: &Batch, results: &Mutex<Results>, csv: Shared, cancel: &Cancel) -> io::Result<()> {
    let mut rows = CsvRows::new(&batch.experiment, csv)?;
    batch.run(cancel, |trial| {
        rows.write(&trial)?;
        rows.flush()?;
        let mut results = lock(results);
        results.summaries[trial.variant].add(&trial);
        results.finished += 1;
        Ok(())
    })
}
