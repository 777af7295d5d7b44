//! The options of `gridloot batch`, and the batch that they ask for.

use super::batch::{BatchFormat, run_batch, threads};
use super::{Failure, notice};
use crate::lab::{Batch, Experiment, Sweep};
use crate::setup::{Setup, SetupError};

#[derive(clap::Args)]
pub struct BatchOptions {
    /// How many seeds to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many threads to use, up to 1024 [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Statistics as text, or one row a game [default: text, or csv with --per-turn]
    #[arg(long, value_enum)]
    format: Option<BatchFormat>,
    /// Give a row for each turn or sequence of each game
    #[arg(long)]
    per_turn: bool,
    /// Vary a setting over the same seeds: bribe=200..450:25 or police-ai=random,hunter. Repeatable
    #[arg(long, value_name = "NAME=VALUES")]
    sweep: Vec<Sweep>,
}

impl BatchOptions {
    /// `given` names the settings that were on the command line.
    pub fn run(self, base: &Setup, given: &[&str]) -> Result<(), Failure> {
        let format = match (self.format, self.per_turn) {
            (Some(BatchFormat::Text), true) => {
                let cause = "--per-turn gives rows: use --format csv or --format json";
                return Err(SetupError::Option(cause.into()).into());
            }
            (None, true) => BatchFormat::Csv,
            (format, _) => format.unwrap_or_default(),
        };
        base.remarks().iter().for_each(notice);
        if let Setup::Chase(chase) = base
            && self.sweep.is_empty()
        {
            chase.bribe_notice(true).into_iter().for_each(notice);
        }

        let batch = Batch {
            experiment: Experiment {
                is_per_turn: self.per_turn,
                ..Experiment::new(base, given, &self.sweep)?
            },
            games: self.games,
        };
        run_batch(&batch, threads(self.jobs), format)
    }
}
