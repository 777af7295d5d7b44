//! One batch in the background, and what it has found so far.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;

use super::question::Question;
use crate::lab::{
    Batch, CsvRows, Experiment, HeatMap, Pool, Summary, Sweep, Trial, TrialRunner, all_cores,
};
use crate::setup::{CodeError, Configurable, Setup, SetupError};
use crate::window::job::{Job, JobContext};

/// The rows are kept for export, so the window has a limit that the command line has not.
const MOST_GAMES: u64 = 1_000_000;

pub struct Run {
    /// The player's own result, if these are the games to compare it with.
    pub own_value: Option<i64>,
    batch: Arc<Batch>,
    base: Setup,
    sweep: Option<String>,
    started: Instant,
    results: Arc<Mutex<Results>>,
    /// One for each core.
    workers: Vec<Job<io::Result<()>>>,
}

pub struct Results {
    /// One for each variant.
    pub summaries: Vec<Summary>,
    /// Two for each variant, in the order of `Subject::places`.
    pub heat_maps: Vec<[HeatMap; 2]>,
    /// How many games are counted in all of these.
    pub finished: u64,
    csv: CsvRows<Vec<u8>>,
}

fn lock(results: &Mutex<Results>) -> MutexGuard<'_, Results> {
    results.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Run {
    pub fn start(question: &Question) -> Result<Self, SetupError> {
        let base = question.setup()?;
        let values = question.values.replace(char::is_whitespace, "");
        let sweep = question.varied.map(|name| format!("{name}={values}"));
        let parsed: Option<Sweep> = sweep
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(SetupError::Option)?;
        let experiment = Experiment::new(&base, &changed_settings(&base), parsed.as_slice())?;
        let games = u64::from(question.games);
        let most = MOST_GAMES / experiment.variants.len() as u64;
        if !(1..=most).contains(&games) {
            return Err(SetupError::Option(format!(
                "games must be from 1 to {most} here; “gridloot batch” has no limit"
            )));
        }

        let results = Arc::new(Mutex::new(Results::new(&experiment)?));
        let batch = Arc::new(Batch { experiment, games });
        let pool = Arc::new(counting_pool(batch.clone(), results.clone()));
        let worker = |_| {
            let (batch, pool) = (batch.clone(), pool.clone());
            let work = async move { batch.work(&pool, TrialRunner::noting_places()).await };
            let mut job = Job::default();
            job.start(work);
            job
        };
        let workers = (0..all_cores().get()).map(worker).collect();
        let own = question
            .own
            .as_ref()
            .filter(|own| own.among == base && sweep.is_none());
        Ok(Self {
            own_value: own.map(|own| own.value),
            batch,
            base,
            sweep,
            started: Instant::now(),
            results,
            workers,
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
        self.workers.iter().any(Job::is_running)
    }

    /// At the pace so far, once there is one to go by.
    pub fn time_left(&self) -> Option<Duration> {
        let finished = self.results().finished;
        let elapsed = self.started.elapsed();
        let has_pace = self.is_running() && finished > 0 && elapsed > Duration::from_millis(500);
        has_pace.then(|| elapsed.mul_f64((self.total() - finished) as f64 / finished as f64))
    }

    /// Takes note of the workers that have finished. If one fails, the run stops.
    pub fn collect_workers(&mut self, context: &mut JobContext) {
        for worker in self.workers.iter_mut().filter(|job| job.is_running()) {
            match worker.take_answer(context) {
                Some(Ok(())) => continue,
                None if worker.is_running() => continue,
                Some(Err(error)) => context.notices.warn(error),
                // The job has told the player of its failure.
                None => {}
            }
            return self.stop();
        }
    }

    pub fn stop(&mut self) {
        self.workers.clear();
    }

    /// The rows so far, exactly as `gridloot batch --format csv` prints them.
    pub fn csv(&self) -> Vec<u8> {
        let mut results = self.results();
        // Writing to memory cannot fail.
        _ = results.csv.flush();
        results.csv.output().clone()
    }

    pub fn command_line(&self) -> Result<String, CodeError> {
        let mut options = vec!["--games".into(), self.batch.games.to_string()];
        if let Some(sweep) = &self.sweep {
            options.extend(["--sweep".into(), sweep.clone()]);
        }
        self.base.batch_line(&options)
    }
}

/// The settings that differ from the preset's own, which a sweep of presets keeps.
fn changed_settings(base: &Setup) -> Vec<&'static str> {
    let Setup::Chase(setup) = base else {
        return Vec::new();
    };
    let changes = setup.changes_from(&setup.unchanged_preset());
    changes
        .into_iter()
        .map(|(setting, _)| setting.name)
        .collect()
}

/// A pool that counts each finished game in the results.
fn counting_pool(batch: Arc<Batch>, results: Arc<Mutex<Results>>) -> Pool<'static, Trial> {
    Pool::new(batch.total(), move |trial| {
        lock(&results).add(&batch.experiment, &trial)
    })
}

impl Results {
    fn new(experiment: &Experiment) -> Result<Self, SetupError> {
        let variants = experiment.variants.len();
        let mut heat_maps = Vec::new();
        for variant in &experiment.variants {
            let map = HeatMap::new(variant.setup.size()?, variants);
            heat_maps.push([map.clone(), map]);
        }
        Ok(Self {
            summaries: vec![Summary::new(experiment.subject); variants],
            heat_maps,
            finished: 0,
            csv: CsvRows::new(experiment, Vec::new())
                .map_err(|error| SetupError::Option(error.to_string()))?,
        })
    }

    fn add(&mut self, experiment: &Experiment, trial: &Trial) -> io::Result<()> {
        self.finished += 1;
        self.summaries[trial.variant].add(trial);
        for (map, places) in self.heat_maps[trial.variant].iter_mut().zip(&trial.places) {
            places.iter().for_each(|&at| map.add(at));
        }
        self.csv.write(experiment, trial)
    }
}
