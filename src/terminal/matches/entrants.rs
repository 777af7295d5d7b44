//! Who takes part in a match.

use std::path::PathBuf;
use std::str::FromStr;

use super::process::check_that_it_starts;
use crate::game::Level;
use crate::setup::{Setup, SetupError, printable};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug)]
pub struct BotCommand {
    pub program: String,
    pub arguments: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    /// It has no control character in it.
    pub name: String,
    pub player: Player,
}

#[derive(Clone, Debug)]
pub enum Player {
    Bot(BotCommand),
    ChaseAi(Level),
    Autopilot,
}

/// Reads a bot, from `NAME=COMMAND`.
impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, command) = text
            .split_once('=')
            .ok_or("a bot is NAME=COMMAND, such as \"ana=python3 bot.py\"")?;
        let name = name.trim();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(format!(
                "a bot's name must have 1 to {LONGEST_NAME} characters"
            ));
        }
        // On Windows a backslash is part of a path, and escapes nothing.
        let command = if cfg!(windows) {
            command.replace('\\', "/")
        } else {
            command.into()
        };
        let mut words = shlex::split(&command)
            .ok_or("a quotation mark in the command is not closed")?
            .into_iter();
        Ok(Self {
            name: printable(name),
            player: Player::Bot(BotCommand {
                program: words.next().ok_or("the command is empty")?,
                arguments: words.collect(),
            }),
        })
    }
}

impl BotCommand {
    /// Every path that the command may name: its words, the parts of a word such as
    /// `--script=bot.py` or `"python3 bot.py"`, and its program in each folder of `PATH`.
    fn paths(&self) -> Vec<PathBuf> {
        let search_path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&search_path);
        let mut paths: Vec<_> = folders.map(|folder| folder.join(&self.program)).collect();
        for word in std::iter::once(&self.program).chain(&self.arguments) {
            paths.push(word.into());
            paths.extend(
                word.split([' ', '=', '<', ';', '"', '\''])
                    .map(PathBuf::from),
            );
        }
        paths
    }
}

impl Entrant {
    /// The files that it may need, which the match must not overwrite.
    pub fn files(&self) -> Vec<PathBuf> {
        match &self.player {
            Player::Bot(command) => command.paths(),
            Player::ChaseAi(_) | Player::Autopilot => Vec::new(),
        }
    }

    /// Refuses a bot whose program cannot be started.
    pub fn check(&self) -> Result<(), SetupError> {
        let Player::Bot(BotCommand { program, .. }) = &self.player else {
            return Ok(());
        };
        check_that_it_starts(program).map_err(|error| {
            let name = &self.name;
            SetupError::Option(format!(
                "the bot \"{name}\" cannot be started: {program}: {error}"
            ))
        })
    }

    pub fn all(game: &Setup, bots: &[Self], ais: &[String]) -> Result<Vec<Self>, SetupError> {
        let refuse = |cause: String| Err(SetupError::Option(cause));
        let mut entrants = bots.to_vec();
        for name in ais.iter().map(|name| name.to_lowercase()) {
            let player = match (game, name.parse()) {
                (Setup::Chase(_), Ok(level)) => Player::ChaseAi(level),
                (Setup::Chase(_), Err(_)) => {
                    return refuse(format!("--ai must be easy, normal or hard, not {name:?}"));
                }
                (Setup::Rover(_), _) if name == "autopilot" => Player::Autopilot,
                (Setup::Rover(_), _) => {
                    return refuse(format!("--ai must be autopilot, not {name:?}"));
                }
            };
            entrants.push(Self { name, player });
        }

        for (nth, Self { name, .. }) in entrants.iter().enumerate() {
            if entrants[..nth].iter().any(|other| other.name == *name) {
                return refuse(format!("two players are called {name:?}"));
            }
        }
        match (game, entrants.len()) {
            (Setup::Chase(_), ..2) => refuse("a chase needs two players: add --bot or --ai".into()),
            (Setup::Rover(_), 0) => refuse("nobody is playing: add --bot or --ai".into()),
            _ => Ok(entrants),
        }
    }
}
