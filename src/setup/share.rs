//! A game is shared as the command line that starts it.

use clap::Parser;

use super::{
    ChaseOptions, ChaseSetup, PuzzleOptions, Remarks, RoverOptions, RoverSetup, SetupError,
    printable,
};
use crate::game::{Seed, SettingsError, run_to_end};
use crate::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Chase(ChaseSetup),
    Rover(RoverSetup),
}

#[derive(Parser)]
#[command(
    no_binary_name = true,
    disable_help_flag = true,
    disable_help_subcommand = true,
    args_override_self = true
)]
enum Pasted {
    Chase(ChaseOptions),
    Puzzle(PuzzleOptions),
    Rover(RoverOptions),
}

impl Setup {
    /// The same settings on another seed.
    pub fn on_seed(&self, seed: Seed) -> Self {
        let mut setup = self.clone();
        match &mut setup {
            Self::Chase(setup) => setup.seed = seed,
            Self::Rover(setup) => setup.seed = seed,
        }
        setup
    }

    pub fn remarks(&self) -> &Remarks {
        match self {
            Self::Chase(setup) => &setup.remarks,
            Self::Rover(setup) => &setup.remarks,
        }
    }

    /// The size of the board, if the settings can be met.
    pub fn size(&self) -> Result<Size, SettingsError> {
        match self {
            Self::Chase(setup) => setup.settings.check(),
            Self::Rover(setup) => setup.settings.check(),
        }
    }

    /// `gridloot`, the given words and this game's options, quoted for a shell.
    pub fn command_line(&self, before: &[&str], after: &[String]) -> Option<String> {
        let (game, options) = match self {
            Self::Chase(setup) if setup.puzzle().is_some() => ("puzzle", setup.options()?),
            Self::Chase(setup) => ("chase", setup.options()?),
            Self::Rover(setup) => ("rover", setup.options()?),
        };
        let words = ["gridloot"]
            .iter()
            .chain(before)
            .copied()
            .chain([game])
            .chain(options.iter().chain(after).map(String::as_str));
        shlex::try_join(words).ok()
    }

    /// The line that opens this same game in the window.
    pub fn share_line(&self) -> Option<String> {
        self.command_line(&[], &["--window".into()])
    }

    /// Reads a shared line. Whatever leads up to the game's name, such as a prompt, is passed over.
    pub fn from_share_line(line: &str) -> Result<Self, SetupError> {
        let words = shlex::split(line.trim().trim_matches('`'))
            .ok_or_else(|| SetupError::Option("a quotation mark is not closed".into()))?;
        let words: Vec<_> = words
            .into_iter()
            .skip_while(|word| !["chase", "puzzle", "rover"].contains(&word.as_str()))
            .filter(|word| word != "--window")
            .collect();
        if words.is_empty() {
            return Err(SetupError::Option(
                "a shared line starts with “gridloot chase”, “gridloot puzzle” or “gridloot rover”"
                    .into(),
            ));
        }
        match Pasted::try_parse_from(words) {
            Ok(Pasted::Chase(options)) => options.resolve().map(Self::Chase),
            Ok(Pasted::Puzzle(options)) => Ok(Self::Chase(run_to_end(options.resolve().setup()))),
            Ok(Pasted::Rover(options)) => options.resolve().map(Self::Rover),
            Err(error) => Err(SetupError::Option(printable(
                error
                    .to_string()
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches("error: "),
            ))),
        }
    }
}
