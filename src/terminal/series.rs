//! A run of games on consecutive seeds, recorded if that is asked for.

use std::path::{Path, PathBuf};

use super::Failure;
use super::output::Output;
use super::recording::Recording;
use crate::game::run_to_end;
use crate::record::{Format, HiddenBoard, History, Notes, Recorded, Replay};
use crate::setup::SetupError;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Series {
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Play this many games, on consecutive seeds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    /// Print only how each game ends
    #[arg(long)]
    pub end_only: bool,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// A game being printed. It keeps a history only if it is to be recorded.
pub enum Live<G: Recorded> {
    Plain(G),
    Recorded(History<G>),
}

impl<G: Recorded> Live<G> {
    pub fn game(&mut self) -> &mut G {
        match self {
            Self::Plain(game) => game,
            Self::Recorded(history) => history.game_mut(),
        }
    }

    pub fn play(&mut self, step: G::Move) -> Result<(), Failure> {
        match self {
            Self::Plain(game) => game.play(step).map(drop).map_err(|error| error.to_string()),
            Self::Recorded(history) => history.play(step).map_err(|error| error.to_string()),
        }
        .map_err(Failure::Other)
    }
}

/// Whether a series goes on after a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Game,
    Stop,
}

impl Series {
    /// Refuses to record over the map or the scenario that is being played.
    pub(super) fn spare(&self, input: &Path) -> Result<(), SetupError> {
        match self
            .record
            .as_ref()
            .and_then(|path| path.canonicalize().ok())
        {
            Some(path) if input.canonicalize().is_ok_and(|input| input == path) => {
                Err(SetupError::Option(format!(
                    "--record would overwrite {}, which is being played",
                    input.display()
                )))
            }
            _ => Ok(()),
        }
    }

    /// Sets each game up and has it played. What was played is recorded even if printing failed.
    pub(super) fn run<G: Recorded>(
        &self,
        setup_of: impl Fn(u64) -> G::Setup,
        mut play: impl FnMut(&G::Setup, &mut Live<G>) -> Result<Next, Failure>,
    ) -> Result<(), Failure> {
        let games = self.games.unwrap_or(1);
        // The file is tried first, so that a bad path is found before anyone has played.
        let start = |path: &PathBuf| Recording::start(path, games);
        let recording = self.record.as_ref().map(start).transpose()?;
        let mut play_one = |setup: G::Setup| {
            let board = run_to_end(HiddenBoard::<G>::generate(&setup))?;
            let opening = board.opening(&setup);
            let mut live = match recording {
                Some(_) => Live::Recorded(History::new(opening)),
                None => Live::Plain(G::start(&opening)),
            };
            let next = play(&setup, &mut live);
            if let (Live::Recorded(history), Some(recording)) = (&mut live, &recording) {
                let notes = Notes {
                    printed: self.format,
                    ..Notes::default()
                };
                let is_finished = history.game_mut().is_over();
                recording.add(&Replay::of(&setup, &board, notes, history), is_finished)?;
            }
            next
        };
        let mut results = (0..games).map(|game| play_one(setup_of(game)));
        let cut_short = results.find(|next| !matches!(next, Ok(Next::Game)));
        if let Some(recording) = &recording {
            recording.finish()?;
        }
        cut_short.transpose().map(drop)
    }

    pub(super) fn output(&self) -> Output {
        let mut output = Output::new(self.format);
        output.is_end_only = self.end_only;
        output
    }
}
