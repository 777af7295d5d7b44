//! The command line: its options, and which part of the program each command goes to.

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::game::run_to_end;
use crate::lab::{Batch, Experiment, Sweep, all_cores};
use crate::record::Document;
use crate::setup::{
    Blueprint, ChaseOptions, ChaseSetup, Configurable, MarsOptions, PuzzleOptions, RoverOptions,
    Setup, SetupError, printable,
};
use crate::terminal::{
    self, BatchFormat, Driver, Failure, MatchOptions, ReplayOptions, Series, notice,
};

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
        #[arg(long, conflicts_with_all = ["games", "record", "export", "picture"])]
        window: bool,
        /// Print this game's code, and play nothing
        #[arg(long, conflicts_with_all = ["games", "record", "export", "picture", "window"])]
        share: bool,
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
        #[arg(long, conflicts_with_all = ["games", "record", "export", "picture", "solve"])]
        window: bool,
        /// Print this game's code, and play nothing
        #[arg(long, conflicts_with_all = ["games", "record", "export", "picture", "window"])]
        share: bool,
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
        #[arg(long, conflicts_with_all = ["games", "record", "export", "picture"])]
        window: bool,
        /// Print this game's code, and play nothing
        #[arg(long, conflicts_with_all = ["games", "record", "export", "picture", "window"])]
        share: bool,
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
        #[command(flatten)]
        options: ReplayOptions,
        /// Open it in the window
        #[arg(long, conflicts_with_all = ["export", "picture"])]
        window: bool,
    },
    /// Draw a city or a map in the window
    Edit {
        /// A scenario or a map to start from [default: what you drew last]
        file: Option<PathBuf>,
    },
    /// Many games, and their statistics
    #[command(subcommand)]
    Batch(BatchCommand),
    /// Bots and the built-in AIs against each other, and their ranking
    #[command(subcommand)]
    Match(MatchCommand),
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

#[derive(Subcommand)]
enum MatchCommand {
    /// Every pairing on the same seeds, from both sides
    #[command(mut_arg("seed", |seed| seed.help(MATCH_SEED_HELP)))]
    Chase {
        #[command(flatten)]
        contest: MatchOptions,
        #[command(flatten)]
        options: ChaseOptions,
    },
    /// Everyone on the same maps
    #[command(mut_arg("seed", |seed| seed.help(MATCH_SEED_HELP)))]
    Rover {
        #[command(flatten)]
        contest: MatchOptions,
        #[command(flatten)]
        options: RoverOptions,
    },
}

const MATCH_SEED_HELP: &str =
    "The number that decides all the boards [default: random, and reported at the end]";

#[derive(Args)]
struct BatchOptions {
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
            Some(path) => open_window(Opening::Game(
                run_to_end(Document::open(&path))?,
                Driver::default(),
            )),
            None => greet(),
        };
    };
    match command {
        Command::Chase {
            options,
            series,
            window,
            share,
        } => match options.resolve()? {
            setup if share => terminal::print_code(&Setup::Chase(setup)),
            setup if window => open_game(Setup::Chase(setup), Driver::default()),
            setup => terminal::play_chases(&setup, &series),
        },
        Command::Puzzle {
            options,
            solve,
            series,
            window,
            share,
        } => {
            let id = options.resolve();
            let setup = || Setup::Chase(run_to_end(id.setup()));
            match (share, window) {
                (true, _) => terminal::print_code(&setup()),
                (_, true) => open_game(setup(), Driver::default()),
                _ => terminal::play_puzzles(id, &series, solve),
            }
        }
        Command::Rover {
            options,
            driver,
            series,
            window,
            share,
        } => match options.resolve()? {
            setup if share => terminal::print_code(&Setup::Rover(setup)),
            setup if window => open_game(Setup::Rover(setup), driver),
            setup => terminal::play_missions(&setup, &series, &driver),
        },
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
            options,
            window: true,
        } => {
            let (game, bookmark) = options.open()?;
            open_window(Opening::Game(
                Document::Recorded(game, bookmark),
                Driver::default(),
            ))
        }
        Command::Replay { options, .. } => terminal::print_replay(&options),
        Command::Edit { file } => open_window(Opening::Editor(
            file.as_deref().map(read_blueprint).transpose()?,
        )),
        Command::Batch(BatchCommand::Chase { options, batch }) => {
            let names = ChaseSetup::SETTINGS.iter().map(|setting| setting.name);
            let given: Vec<_> = names.filter(|name| options.names(name)).collect();
            batch.run(&Setup::Chase(options.unchecked()?), &given)
        }
        Command::Batch(BatchCommand::Rover { options, batch }) => {
            batch.run(&Setup::Rover(options.unchecked()?), &[])
        }
        Command::Match(MatchCommand::Chase { contest, options }) => {
            let setup = Setup::Chase(options.resolve()?);
            terminal::run_match(
                &setup,
                options.names("seed").then(|| setup.seed()),
                &contest,
            )
        }
        Command::Match(MatchCommand::Rover { contest, options }) => {
            let setup = Setup::Rover(options.resolve()?);
            terminal::run_match(
                &setup,
                options.mars.names("seed").then(|| setup.seed()),
                &contest,
            )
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
        return open_window(Opening::AsLastTime)
            .inspect_err(|failure| crate::window::show_error(&failure.to_string()));
    }
    notice(if cfg!(feature = "window") {
        "No display was found, so here is the classic chase as text."
    } else {
        "This gridloot was built without its window, so here is the classic chase as text."
    });
    terminal::play_chases(&ChaseSetup::default(), &Series::default())
}

/// What the window opens on.
enum Opening {
    AsLastTime,
    Game(Document, Driver),
    Editor(Option<Blueprint>),
}

fn read_blueprint(path: &Path) -> Result<Blueprint, SetupError> {
    match run_to_end(Document::open(path))? {
        Document::Fresh(setup) => {
            setup.remarks().iter().for_each(notice);
            Blueprint::of_file(&setup)
        }
        Document::Recorded(..) => Err(SetupError::Option(
            "edit takes a map or a scenario. For a replay, open it and press Edit at the moment that you want".into(),
        )),
    }
}

fn open_game(setup: Setup, driver: Driver) -> Result<(), Failure> {
    open_window(Opening::Game(Document::Fresh(setup), driver))
}

#[cfg(feature = "window")]
fn open_window(opening: Opening) -> Result<(), Failure> {
    use crate::window::Launch;

    let launch = match opening {
        Opening::AsLastTime => Launch::default(),
        Opening::Game(document, driver) => Launch {
            document: Some(document),
            instructions: driver.commands.unwrap_or_default(),
            autopilot: driver.autopilot,
            ..Launch::default()
        },
        Opening::Editor(blueprint) => Launch {
            opens_editor: true,
            blueprint,
            ..Launch::default()
        },
    };
    crate::window::open(launch).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "window"))]
fn open_window(_: Opening) -> Result<(), Failure> {
    let message = "this gridloot was built without its window: build it again without \
                   --no-default-features, or with --features window";
    Err(Failure::Other(message.into()))
}

impl BatchOptions {
    /// `given` names the settings that were on the command line.
    fn run(self, base: &Setup, given: &[&str]) -> Result<(), Failure> {
        let format = match (self.format, self.per_turn) {
            (Some(BatchFormat::Text), true) => {
                let cause = "--per-turn gives rows: use --format csv or --format json";
                return Err(SetupError::Option(cause.into()).into());
            }
            (None, true) => BatchFormat::Csv,
            (format, _) => format.unwrap_or_default(),
        };
        base.remarks().iter().for_each(notice);
        let jobs = self
            .jobs
            .and_then(|jobs| NonZeroUsize::new(jobs.into()))
            .unwrap_or_else(all_cores);
        let batch = Batch {
            experiment: Experiment {
                is_per_turn: self.per_turn,
                ..Experiment::new(base, given, &self.sweep)?
            },
            games: self.games,
        };
        terminal::run_batch(&batch, jobs, format)
    }
}
