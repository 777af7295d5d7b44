//! Runs a batch, with a progress bar, and prints its rows or its statistics.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;

use super::interrupt::cancelled_by;
use super::output::Output;
use super::progress::progress_bar;
use super::{Failure, notice};

use crate::chase::Goal;
use crate::game::run_while;
use crate::lab::{
    Batch, CsvRows, Experiment, Interval, Pool, Summary, Trial, TrialRunner, all_cores,
};
use crate::record::Format;

const FLUSH_EVERY: Duration = Duration::from_millis(100);
const BAR_WIDTH: u64 = 40;
/// Said in place of statistics, where every seed gives the same game.
const ONE_GAME: &str = "The map is drawn and the autopilot has no dice, so every game is the \
                        same game. It is no sample, and has no interval.";
/// Said likewise where the games turn out to be all alike.
const REPETITION: &str = "The board is drawn, and every game ended in the same position. \
                          That is no sample, and has no interval.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum BatchFormat {
    #[default]
    Text,
    Csv,
    Json,
}

/// How many threads `--jobs` asks for.
pub fn threads(jobs: Option<u16>) -> NonZeroUsize {
    jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()))
        .unwrap_or_else(all_cores)
}

pub fn run_batch(batch: &Batch, jobs: NonZeroUsize, format: BatchFormat) -> Result<(), Failure> {
    let experiment = &batch.experiment;
    if format != BatchFormat::Text && batch.games > 1 && experiment.variants[0].is_one_game() {
        notice(ONE_GAME);
    }
    let mut out = Output::new(Format::Text);
    // Rows that scroll up a terminal are their own progress bar, and would tear a second one.
    let shows_bar = format == BatchFormat::Text || !io::stdout().is_terminal();
    let finished = match format {
        BatchFormat::Json => play(batch, jobs, shows_bar, |trial| {
            experiment.write_json(trial, &mut out)?;
            out.flush()
        })?,
        BatchFormat::Csv => {
            let mut rows = CsvRows::new(experiment, &mut out)?;
            let mut last_flush = Instant::now();
            let finished = play(batch, jobs, shows_bar, |trial| {
                rows.write(experiment, trial)?;
                if last_flush.elapsed() > FLUSH_EVERY {
                    last_flush = Instant::now();
                    rows.flush()?;
                }
                Ok(())
            })?;
            rows.flush()?;
            finished
        }
        BatchFormat::Text => {
            let mut summaries = vec![Summary::new(experiment.subject); experiment.variants.len()];
            let finished = play(batch, jobs, shows_bar, |trial| {
                summaries[trial.variant].add(trial);
                Ok(())
            })?;
            report(&mut out, experiment, &summaries)?;
            finished
        }
    };
    out.flush()?;
    if finished < batch.total() {
        return Err(Failure::Other(format!(
            "interrupted after {finished} of {} games",
            batch.total()
        )));
    }
    Ok(())
}

/// Plays until the end or until Ctrl+C, and returns the number of games finished.
fn play(
    batch: &Batch,
    jobs: NonZeroUsize,
    shows_bar: bool,
    mut take: impl FnMut(&Trial) -> io::Result<()> + Send,
) -> io::Result<u64> {
    let cancel = cancelled_by(&[SIGINT]);
    let bar = progress_bar(batch.total(), "games", shows_bar);
    let mut finished = 0;
    let pool = Pool::new(batch.total(), |trial| {
        finished += 1;
        bar.set_position(finished);
        take(&trial)
    });
    pool.run_on_threads(jobs, &cancel, |pool| {
        let work = batch.work(pool, TrialRunner::default());
        run_while(work, || !cancel.is_requested()).unwrap_or(Ok(()))
    })?;
    Ok(finished)
}

fn report(out: &mut Output, experiment: &Experiment, summaries: &[Summary]) -> io::Result<()> {
    let label = |values: &[String]| {
        let pairs = experiment.swept.iter().zip(values);
        let pairs: Vec<_> = pairs
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        pairs.join(" ")
    };
    let variants = experiment.variants.iter().zip(summaries);
    let played = variants.filter(|(_, summary)| summary.games > 0);
    for (variant, summary) in played.clone() {
        if !experiment.swept.is_empty() {
            writeln!(out, "== {}", label(&variant.values))?;
        }
        if variant.goal() == Some(Goal::Bribe) {
            writeln!(out, "Only \"bribed\" is a win for the robbers.")?;
        }
        if variant.is_one_game() {
            writeln!(out, "{ONE_GAME}\n")?;
            describe_one_game(out, experiment, summary)?;
        } else if summary.is_repetition() {
            writeln!(out, "{REPETITION}\n")?;
            describe_one_game(out, experiment, summary)?;
        } else {
            describe(out, experiment, summary)?;
        }
        writeln!(out)?;
    }
    if experiment.swept.is_empty() {
        return Ok(());
    }
    let subject = experiment.subject;
    let widths = played
        .clone()
        .map(|(variant, _)| label(&variant.values).len());
    let width = widths.max().unwrap_or(0);
    write!(out, "{:width$}", "")?;
    for outcome in subject.outcomes {
        write!(out, "{outcome:>10}")?;
    }
    writeln!(out, "{:>12}", format!("mean {}", subject.headline))?;
    for (variant, summary) in played {
        write!(out, "{:width$}", label(&variant.values))?;
        for outcome in subject.outcomes {
            write!(out, "{:8.1} %", summary.share(outcome).value)?;
        }
        writeln!(out, "{:12.1}", summary.mean(subject.headline).value)?;
    }
    Ok(())
}

fn describe_one_game(
    out: &mut Output,
    experiment: &Experiment,
    summary: &Summary,
) -> io::Result<()> {
    let subject = experiment.subject;
    for outcome in subject.outcomes {
        if summary.count(outcome) > 0 {
            writeln!(out, "{:12}{outcome:>8}", "outcome")?;
        }
    }
    for name in subject.measures {
        let values = summary.values(name);
        writeln!(out, "{name:12}{:8}", values.quantile(50))?;
    }
    Ok(())
}

fn describe(out: &mut Output, experiment: &Experiment, summary: &Summary) -> io::Result<()> {
    let subject = experiment.subject;
    let first = experiment.first_seed;
    let games = summary.games;
    let last = first.after(games - 1);
    writeln!(out, "Games: {games}, on seeds {first} to {last}\n")?;
    writeln!(out, "outcome          games      share   95 % interval")?;
    for outcome in subject.outcomes {
        let share = summary.share(outcome);
        let interval = match share.interval {
            Some(Interval { low, high }) => format!("{low:.3} to {high:.3} %"),
            None => "none".into(),
        };
        let count = summary.count(outcome);
        let percent = share.value;
        writeln!(out, "{outcome:12}{count:10}{percent:9.3} %   {interval}")?;
    }

    write!(out, "\n{:12}{:>11}{:>9}{:>9}", "", "mean", "±95 %", "sd")?;
    for name in ["min", "5 %", "25 %", "median", "75 %", "95 %", "max"] {
        write!(out, " {name:>6}")?;
    }
    for name in subject.measures {
        let values = summary.values(name);
        let mean = summary.mean(name);
        let margin = mean
            .margin()
            .map_or("none".into(), |margin| format!("{margin:.3}"));
        let (mean, deviation) = (mean.value, values.deviation());
        write!(out, "\n{name:12}{mean:11.3} {margin:>8} {deviation:8.2}")?;
        for percent in [0, 5, 25, 50, 75, 95, 100] {
            write!(out, " {:6}", values.quantile(percent))?;
        }
    }

    writeln!(out, "\n\n{}", subject.headline)?;
    let bins = summary.values(subject.headline).histogram(12);
    let tallest = bins.iter().map(|bin| bin.count).max().unwrap_or(1);
    for bin in bins {
        let bar = "#".repeat((bin.count * BAR_WIDTH).div_ceil(tallest) as usize);
        let (low, high) = bin.values.into_inner();
        writeln!(out, "{low:7} to {high:<7} {bar} {}", bin.count)?;
    }
    Ok(())
}
