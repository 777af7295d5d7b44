//! Notices for options that are accepted, and have no effect.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, CommandFactory};

use super::commands::Cli;
use crate::setup::printable;
use crate::terminal::notice;

/// An option, another option or the command that makes it idle, and why.
const IDLE_WITH: &[(&str, &str, &str)] = &[
    ("--format", "--window", "the window prints nothing"),
    ("--end-only", "--window", "the window prints nothing"),
    ("--explain", "--window", "the window prints nothing"),
    ("--mode", "--png", "a map looks the same in both modes"),
    ("--detector", "--png", "it changes no cell"),
    ("--seed", "--map", "the map is drawn"),
    ("--play", "match", "everyone plays both sides"),
    ("--police-ai", "match", "--ai adds a built-in player"),
    ("--robber-ai", "match", "--ai adds a built-in player"),
];

pub fn note_idle_options(matches: &ArgMatches) {
    let (command, options) = innermost(Cli::command(), matches);
    let is_given =
        |arg: &&Arg| options.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
    let given = command.get_arguments().filter(is_given);
    let given: Vec<_> = given.map(spelling).collect();
    let has =
        |word: &str| given.iter().any(|it| it == word) || matches.subcommand_name() == Some(word);

    for (option, other, reason) in IDLE_WITH {
        if has(option) && has(other) {
            notice(format_args!("{option} is ignored with {other}: {reason}."));
        }
    }
    // Only a batch has this option.
    let sweeps = options.try_get_raw("sweep").ok().flatten();
    for sweep in sweeps.unwrap_or_default() {
        let sweep = sweep.to_string_lossy();
        let option = format!("--{}", sweep.split('=').next().unwrap_or_default());
        if has(&option) {
            let option = printable(&option);
            notice(format_args!("{option} is ignored: --sweep sets it."));
        }
    }
}

/// The usual matches keep only an option's last value, so clap is asked for ones that keep all.
pub fn note_repeated_options(arguments: &[OsString]) {
    let Ok(matches) = keeping_repeats(Cli::command()).try_get_matches_from(arguments) else {
        return;
    };
    let (command, options) = innermost(Cli::command(), &matches);
    let takes_one_value = |arg: &&Arg| matches!(arg.get_action(), ArgAction::Set);
    for arg in command.get_arguments().filter(takes_one_value) {
        let occurrences = options.get_raw_occurrences(arg.get_id().as_str());
        if occurrences.is_some_and(|occurrences| occurrences.count() > 1) {
            let option = spelling(arg);
            notice(format_args!(
                "{option} is given more than once: only the last counts."
            ));
        }
    }
}

fn keeping_repeats(command: Command) -> Command {
    let keeping = |arg: Arg| match arg.get_action() {
        ArgAction::Set if !arg.is_positional() => arg.action(ArgAction::Append),
        _ => arg,
    };
    command.mut_args(keeping).mut_subcommands(keeping_repeats)
}

/// The subcommand that has the options, such as the `chase` of `batch chase`.
fn innermost(command: Command, matches: &ArgMatches) -> (Command, &ArgMatches) {
    let inner = matches.subcommand();
    match inner.and_then(|(name, inner)| Some((command.find_subcommand(name)?, inner))) {
        Some((subcommand, inner)) => innermost(subcommand.clone(), inner),
        None => (command, matches),
    }
}

fn spelling(arg: &Arg) -> String {
    format!("--{}", arg.get_long().unwrap_or_default())
}
