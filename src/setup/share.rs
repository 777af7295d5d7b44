//! What people pass to each other: a code, a link that ends in one, or a command line.

use clap::Parser;

use super::{
    ChaseOptions, CodeError, PuzzleId, PuzzleOptions, RoverOptions, Setup, SetupError, printable,
};

const GAMES: [&str; 3] = ["chase", "puzzle", "rover"];

/// A game that someone has shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Game(Box<Setup>),
    /// Its board is still to be made, which takes a moment.
    Puzzle(PuzzleId),
}

#[derive(Parser)]
#[command(
    no_binary_name = true,
    disable_help_flag = true,
    disable_help_subcommand = true,
    args_override_self = true
)]
enum PastedLine {
    Chase(ChaseOptions),
    Puzzle(PuzzleOptions),
    Rover(RoverOptions),
}

impl Shared {
    pub(super) fn game(setup: Setup) -> Self {
        Self::Game(Box::new(setup))
    }

    /// Reads whatever was pasted.
    pub fn read(text: &str) -> Result<Self, SetupError> {
        // A line may hold a code too, which its other options then change.
        let words: Vec<_> = text.split_whitespace().collect();
        let starts_a_line = |pair: &[&str]| {
            GAMES.contains(&pair[0]) && pair[1].starts_with("--") && pair[1].len() > 2
        };
        if words.windows(2).any(starts_a_line) {
            return Self::from_line(text);
        }
        match Self::from_code(text) {
            Err(CodeError::NotACode) => Self::from_line(text),
            read => Ok(read?),
        }
    }

    pub async fn setup(self) -> Setup {
        match self {
            Self::Game(setup) => *setup,
            Self::Puzzle(id) => Setup::Chase(id.setup().await),
        }
    }

    /// Whatever leads up to the game's name, such as a prompt, is passed over.
    fn from_line(line: &str) -> Result<Self, SetupError> {
        let words = shlex::split(line.trim().trim_matches('`'))
            .ok_or_else(|| SetupError::Option("a quotation mark is not closed".into()))?;
        let words: Vec<_> = words
            .into_iter()
            .skip_while(|word| !GAMES.contains(&word.as_str()))
            .filter(|word| word != "--window")
            .collect();
        if words.is_empty() {
            return Err(SetupError::Option(
                "this is no shared game: a code starts with “gl1-”, and a line with “gridloot”"
                    .into(),
            ));
        }
        let line = PastedLine::try_parse_from(words).map_err(|error| {
            let message = error.to_string();
            let first_line = message.lines().next().unwrap_or_default();
            SetupError::Option(printable(first_line.trim_start_matches("error: ")))
        })?;
        Ok(match line {
            PastedLine::Chase(options) => Self::game(Setup::Chase(options.resolve()?)),
            PastedLine::Puzzle(options) => Self::Puzzle(options.resolve()),
            PastedLine::Rover(options) => Self::game(Setup::Rover(options.resolve()?)),
        })
    }
}
