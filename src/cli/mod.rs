//! The command line: which part of the program each command goes to.

mod commands;
mod ignored;
mod opening;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use jiff::civil::Date;

use self::commands::{BatchCommand, Cli, Command, MatchCommand};
use self::opening::{Opening, open_from_icon, open_game, open_window, read_blueprint};
use crate::game::run_to_end;
use crate::record::Document;
use crate::setup::{
    ChaseSetup, Configurable, RoverOptions, RoverSetup, Setup, SetupError, printable, today,
};
use crate::terminal::{self, Driver, Failure, Seeds, notice};

/// Runs gridloot with these arguments, the program's name first. With no others it opens the
/// window, which must happen on the main thread and at most once in a process.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let parsed = Cli::command()
        .try_get_matches_from(&arguments)
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    match parsed {
        Ok((cli, matches)) => {
            ignored::note_idle_options(&matches);
            ignored::note_repeated_options(&arguments);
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
        return open_from_icon(cli.file.as_deref(), cli.legend.as_deref());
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
            let setup = || Setup::Chase(run_to_end(options.setup(0)));
            match (share, window) {
                (true, _) => terminal::print_code(&setup()),
                (_, true) => open_game(setup(), Driver::default()),
                _ => terminal::play_puzzles(&options, &series, solve),
            }
        }
        Command::Rover {
            options,
            daily,
            driver,
            series,
            window,
            share,
        } => {
            let (setup, seeds) = resolve_mission(&options, daily)?;
            match (share, window) {
                (true, _) => terminal::print_code(&Setup::Rover(setup)),
                (_, true) => open_game(Setup::Rover(setup), driver),
                _ => terminal::play_missions(&setup, seeds, &series, &driver),
            }
        }
        Command::Map {
            options,
            count,
            png,
            picture,
        } => {
            let mut setup = options.resolve()?;
            if !options.names("seed") {
                (setup, _) = terminal::choose_seed(setup);
                notice(format_args!("seed {}", setup.seed));
            }
            if let Some(file) = &picture {
                terminal::draw_making(&setup, file)?;
            }
            let count = count.unwrap_or(if png.is_some() { 12 } else { 1 });
            terminal::print_maps(&setup, count, png.as_deref())
        }
        Command::Replay {
            options,
            window: true,
        } => {
            let (game, bookmark) = options.open()?;
            let document = Document::Recorded(game, bookmark);
            open_window(Opening::Game(document, Driver::default()))
        }
        Command::Replay { options, .. } => terminal::print_replay(&options),
        Command::Edit { file, legend } => {
            let blueprint = file.map(|path| read_blueprint(&path, legend.as_deref()));
            open_window(Opening::Editor(blueprint.transpose()?))
        }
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
            let given_seed = options.names("seed").then(|| setup.seed());
            terminal::run_match(&setup, given_seed, &contest)
        }
        Command::Match(MatchCommand::Rover { contest, options }) => {
            let setup = Setup::Rover(options.resolve()?);
            let given_seed = options.mars.names("seed").then(|| setup.seed());
            terminal::run_match(&setup, given_seed, &contest)
        }
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridloot", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}

/// The first mission of `rover`, and how any further ones get their seeds.
fn resolve_mission(
    options: &RoverOptions,
    daily: Option<Option<Date>>,
) -> Result<(RoverSetup, Seeds), SetupError> {
    let setup = match daily {
        Some(day) => run_to_end(options.resolve_daily(day.unwrap_or_else(today)))?,
        None if options.leaves_seed_to_chance() => {
            return Ok(terminal::choose_seed(options.resolve()?));
        }
        None => options.resolve()?,
    };
    Ok((setup, Seeds::Consecutive))
}
