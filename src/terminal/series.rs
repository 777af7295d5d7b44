//! A run of games on consecutive seeds, recorded if that is asked for.

use std::path::{Path, PathBuf};

use super::extras::check_outputs;
use super::input::Input;
use super::output::Output;
use super::recording::Recording;
use super::{Extras, Failure};
use crate::game::run_to_end;
use crate::record::{Format, HistoryError, Recorded, Session};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Series {
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Play this many games, on consecutive seeds
    #[arg(long, value_name = "N", conflicts_with_all = ["export", "picture"], value_parser = clap::value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    /// Print only how each game ends
    #[arg(long)]
    pub end_only: bool,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub extras: Extras,
}

impl<R: std::error::Error> From<HistoryError<R>> for Failure {
    fn from(refusal: HistoryError<R>) -> Self {
        Self::Other(refusal.to_string())
    }
}

impl Series {
    /// Sets each game up and has it played. What was played is recorded even if printing failed.
    /// `source` is the map or the scenario that the games come from. No game begins once
    /// `input` has ended.
    pub(super) fn run<G: Recorded>(
        &self,
        source: Option<&Path>,
        input: &mut Input,
        setup_of: impl Fn(u64) -> G::Setup,
        mut play: impl FnMut(&mut Session<G>, &mut Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let games = self.games.unwrap_or(1);
        let mut outputs = self.extras.outputs();
        outputs.extend(self.record.as_deref().map(|path| ("--record", path)));
        check_outputs(&outputs, source)?;
        let start = |path: &PathBuf| Recording::start(path, games);
        let recording = self.record.as_ref().map(start).transpose()?;
        let needs_replay = recording.is_some() || self.extras.picture.is_some();

        let mut play_one = |setup: G::Setup, input: &mut Input| {
            self.extras.export(&G::any_setup(setup.clone()))?;
            let is_typed = G::has_player(&setup) && input.is_typed;
            let mut session = run_to_end(Session::<G>::new(setup))?;
            session.notes.printed = self.format;
            // Besides a replay, only a person's undo needs the moves.
            if !needs_replay && !is_typed {
                session.history.stop_keeping_moves();
            }
            let played = play(&mut session, input);
            let replay = session.recorded();
            if let Some(recording) = &recording {
                recording.add(&replay, session.is_finished())?;
            }
            played?;
            self.extras.draw(&G::any_replay(replay))
        };
        let mut played = Ok(());
        for game in 0..games {
            played = play_one(setup_of(game), input);
            if played.is_err() || input.has_ended {
                break;
            }
        }
        if let Some(recording) = &recording {
            recording.finish()?;
        }
        played
    }

    pub(super) fn output(&self) -> Output {
        let mut output = Output::new(self.format);
        if self.extras.picture.is_some() {
            output = output.ignoring_closed_pipe();
        }
        output.is_end_only = self.end_only;
        output.explains = self.extras.explain;
        output
    }
}
