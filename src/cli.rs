//! The command line: its options, and which part of the program each command goes to.

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::game::run_to_end;
use crate::lab::{Batch, Experiment, Sweep, all_cores};
use crate::record::{Bookmark, Document, Format};
use crate::setup::{
    ChaseOptions, ChaseSetup, Limit, MarsOptions, PuzzleOptions, RoverOptions, Setup, printable,
    read_text,
};
use crate::terminal::{self, BatchFormat, Driver, Failure, Series, notice};

/// A jewel chase and a Mars rover, on a tile grid. With no command, opens the window.
#[derive(Parser)]
#[command(
    name = "gridloot",
    version,
    args_conflicts_with_subcommands = true,
    args_override_self = true
)]
struct Cli {
    /// A replay, a map or a scenario to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// One chase as text
    Chase {
        #[command(flatten)]
        options: ChaseOptions,
        #[command(flatten)]
        series: Series,
        /// Open this game in the window
        #[arg(long, conflicts_with_all = ["games", "record"])]
        window: bool,
    },
    /// A small chase in which exactly one line of moves reaches the bribe
    #[command(mut_arg("games", |games| games.conflicts_with("daily")))]
    Puzzle {
        #[command(flatten)]
        options: PuzzleOptions,
        /// Play the solution
        #[arg(long)]
        solve: bool,
        #[command(flatten)]
        series: Series,
        /// Open this puzzle in the window
        #[arg(long, conflicts_with_all = ["games", "record", "solve"])]
        window: bool,
    },
    /// One mission as text: sequences from standard input, one a line
    Rover {
        #[command(flatten)]
        options: RoverOptions,
        #[command(flatten)]
        driver: Driver,
        #[command(flatten)]
        series: Series,
        /// Open this game in the window
        #[arg(long, conflicts_with_all = ["games", "record"])]
        window: bool,
    },
    /// Print generated maps of Mars
    Map {
        #[command(flatten)]
        options: MarsOptions,
        /// How many, on consecutive seeds [default: 1, or 12 with --png]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        count: Option<u64>,
        /// Draw them on a contact sheet instead
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
    },
    /// Print a recorded game as it was first printed
    Replay {
        /// A replay, from --record or from the window
        file: PathBuf,
        /// How to print [default: as it was recorded]
        #[arg(long, value_enum)]
        format: Option<Format>,
        /// Open it in the window
        #[arg(long)]
        window: bool,
    },
    /// Many games, and their statistics
    #[command(subcommand)]
    Batch(BatchCommand),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
enum BatchCommand {
    /// Many chases
    Chase {
        #[command(flatten)]
        options: ChaseOptions,
        #[command(flatten)]
        batch: BatchOptions,
    },
    /// Many missions, driven by the autopilot
    Rover {
        #[command(flatten)]
        options: RoverOptions,
        #[command(flatten)]
        batch: BatchOptions,
    },
}

#[derive(Args)]
struct BatchOptions {
    /// How many seeds to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many threads to use, up to 1024 [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Statistics as text, or one row a game
    #[arg(long, value_enum, default_value_t)]
    format: BatchFormat,
    /// Vary a setting over the same seeds: bribe=200..450:25 or police-ai=random,hunter. Repeatable
    #[arg(long, value_name = "NAME=VALUES")]
    sweep: Vec<Sweep>,
}

/// Runs gridloot with these arguments, the program's name first. With no others it opens the
/// window, which must happen on the main thread and at most once in a process.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    match Cli::try_parse_from(&arguments) {
        Ok(cli) => {
            terminal::note_ignored_options(&arguments);
            dispatch(cli).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
        }
        Err(error) if error.use_stderr() => {
            // The message quotes the arguments, which must not be able to steer a terminal.
            error.to_string().lines().map(printable).for_each(notice);
            ExitCode::from(2)
        }
        Err(help) => help.print().map_or_else(
            |error| Failure::from(error).report(),
            |()| ExitCode::SUCCESS,
        ),
    }
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let Some(command) = cli.command else {
        return match cli.file {
            Some(path) => open_window(Some(run_to_end(Document::open(&path))?), Driver::default()),
            None => greet(),
        };
    };
    match command {
        Command::Chase {
            options,
            window: true,
            ..
        } => open_window(
            Some(Document::Fresh(Setup::Chase(options.resolve()?))),
            Driver::default(),
        ),
        Command::Chase {
            options, series, ..
        } => terminal::play_chases(&options.resolve()?, &series),
        Command::Puzzle {
            options,
            window: true,
            ..
        } => {
            let setup = Setup::Chase(run_to_end(options.resolve().setup()));
            open_window(Some(Document::Fresh(setup)), Driver::default())
        }
        Command::Puzzle {
            options,
            solve,
            series,
            ..
        } => terminal::play_puzzles(options.resolve(), &series, solve),
        Command::Rover {
            options,
            driver,
            window: true,
            ..
        } => open_window(
            Some(Document::Fresh(Setup::Rover(options.resolve()?))),
            driver,
        ),
        Command::Rover {
            options,
            driver,
            series,
            ..
        } => terminal::play_missions(&options.resolve()?, &series, &driver),
        Command::Map {
            options,
            count,
            png,
        } => {
            let setup = options.resolve()?;
            if !options.names("seed") {
                notice(format_args!("seed {}", setup.seed));
            }
            terminal::print_maps(
                &setup,
                count.unwrap_or(if png.is_some() { 12 } else { 1 }),
                png.as_deref(),
            )
        }
        Command::Replay {
            file, window: true, ..
        } => {
            let text = read_text(&file, Limit::REPLAY)?;
            let replay = run_to_end(async { Bookmark::at_start(&text).await?.open().await })
                .map_err(|error| error.in_file(&file))?;
            open_window(Some(replay), Driver::default())
        }
        Command::Replay { file, format, .. } => terminal::print_replay(&file, format),
        Command::Batch(BatchCommand::Chase { options, batch }) => {
            batch.run(&Setup::Chase(options.unchecked()?))
        }
        Command::Batch(BatchCommand::Rover { options, batch }) => {
            batch.run(&Setup::Rover(options.unchecked()?))
        }
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridloot", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}

/// With no command, opens the window if there can be one, and otherwise prints a chase.
fn greet() -> Result<(), Failure> {
    #[cfg(feature = "window")]
    if crate::window::has_display() {
        return open_window(None, Driver::default());
    }
    notice(if cfg!(feature = "window") {
        "No display was found, so here is the classic chase as text."
    } else {
        "This gridloot was built without its window, so here is the classic chase as text."
    });
    terminal::play_chases(&ChaseSetup::default(), &Series::default())
}

#[cfg(feature = "window")]
fn open_window(document: Option<Document>, driver: Driver) -> Result<(), Failure> {
    let launch = crate::window::Launch {
        document,
        instructions: driver.commands.unwrap_or_default(),
        autopilot: driver.autopilot,
    };
    crate::window::open(launch).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<Document>, _: Driver) -> Result<(), Failure> {
    let message = "this gridloot was built without its window: build it again without \
                   --no-default-features, or with --features window";
    Err(Failure::Other(message.into()))
}

impl BatchOptions {
    fn run(self, base: &Setup) -> Result<(), Failure> {
        base.remarks().iter().for_each(notice);
        let jobs = self
            .jobs
            .and_then(|jobs| NonZeroUsize::new(jobs.into()))
            .unwrap_or_else(all_cores);
        let batch = Batch {
            experiment: Experiment::new(base, &self.sweep)?,
            games: self.games,
        };
        terminal::run_batch(&batch, jobs, self.format)
    }
}
