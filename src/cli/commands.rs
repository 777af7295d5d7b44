//! The commands and their options, as clap reads them.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, Subcommand};
use jiff::civil::Date;

use crate::setup::{ChaseOptions, MarsOptions, PuzzleOptions, RoverOptions};
use crate::terminal::{BatchOptions, Driver, MatchOptions, PictureFile, ReplayOptions, Series};

/// A jewel chase and a Mars rover, on a tile grid. With no command, opens the window.
#[derive(Parser)]
#[command(
    name = "gridloot",
    version,
    args_conflicts_with_subcommands = true,
    args_override_self = true
)]
pub struct Cli {
    /// A replay, a map or a scenario to open in the window
    pub file: Option<PathBuf>,
    /// What the symbols of the file's board mean, as in "hill=X trap=# gold=$"
    #[arg(
        long,
        value_name = "MEANINGS",
        requires = "file",
        allow_hyphen_values = true
    )]
    pub legend: Option<String>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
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
        /// A day's map of buried traps, which is the same for everyone [default: today]
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["map", "code", "mission", "games"])]
        daily: Option<Option<Date>>,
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
        /// Draw the generator at work as .gif, or only its map as .png or .svg
        #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "png"], value_parser = PathBufValueParser::new().try_map(PictureFile::at))]
        picture: Option<PictureFile>,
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
        /// What the symbols of the file's board mean, as in "hill=X trap=# gold=$"
        #[arg(
            long,
            value_name = "MEANINGS",
            requires = "file",
            allow_hyphen_values = true
        )]
        legend: Option<String>,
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
pub enum BatchCommand {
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
pub enum MatchCommand {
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
