//! The setup of a game, whichever of the two it is.

use std::path::Path;
use std::sync::Arc;

use super::scenario::is_meant_as_scenario;
use super::{
    ChaseSetup, ChaseSource, CodeError, Configurable, MarsSource, ParseError, Remarks, RoverSetup,
    SetupError, TextKind,
};
use crate::game::Seed;
use crate::rover::Mode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Chase(ChaseSetup),
    Rover(RoverSetup),
}

impl Setup {
    /// Reads a map, in the window's usual mode, or a scenario.
    pub fn from_file_text(
        text: &str,
        path: &Path,
        legend: Option<&str>,
    ) -> Result<Self, ParseError> {
        let scenario = || ChaseSetup::from_scenario_text(text, path, legend).map(Self::Chase);
        let kind = TextKind::of(text);
        let is_no_game = |advice| {
            let cause = kind.is_not("a map, a scenario, a replay or a backup");
            Err(ParseError::at_start(cause + advice))
        };
        let ending = path.extension().unwrap_or_default();
        if ending.eq_ignore_ascii_case("toml") {
            return scenario();
        }
        let not_a_map = match RoverSetup::from_map_text(text, path, Mode::Drive, legend) {
            Ok(setup) => return Ok(Self::Rover(setup)),
            Err(error) => error,
        };
        match scenario() {
            Ok(Self::Chase(city)) if city.is_drawn() => Ok(Self::Chase(city)),
            Err(_) if kind != TextKind::Other => is_no_game(""),
            read if is_meant_as_scenario(text) => read,
            _ if not_a_map.is_lack_of_rows() => is_no_game(": no line of it is a row of cells"),
            _ => Err(not_a_map),
        }
    }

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

    /// The scenario or the map that it was read from, if any.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Chase(ChaseSetup {
                source: ChaseSource::Scenario(path),
                ..
            })
            | Self::Rover(RoverSetup {
                source: MarsSource::Map(path),
                ..
            }) => Some(path),
            _ => None,
        }
    }

    pub fn seed(&self) -> Seed {
        match self {
            Self::Chase(setup) => setup.seed,
            Self::Rover(setup) => setup.seed,
        }
    }

    /// The same game, with its board drawn rather than left to the seed.
    pub async fn with_board_drawn(&self) -> Result<Self, SetupError> {
        Ok(match self {
            Self::Chase(setup) => {
                Self::Chase(setup.on_layout(Arc::new(setup.layout()?.into_owned())))
            }
            Self::Rover(setup) => Self::Rover(setup.on_mars(&*setup.mars().await?)),
        })
    }

    /// The scenario or the map. A map leaves its mode out if that is the `assumed` one.
    pub fn file_text(&self, assumed: Option<Mode>) -> String {
        match self {
            Self::Chase(setup) => setup.scenario_text(),
            Self::Rover(setup) => setup.map_text(assumed),
        }
    }

    /// `gridloot batch` for this game, followed by `more`, as any shell will take it.
    pub fn batch_line(&self, more: &[String]) -> Result<String, CodeError> {
        let by_code = || self.code().map(|code| vec!["--code".into(), code]);
        let (game, options) = match self {
            Self::Chase(setup) if setup.is_drawn() => ("chase", by_code()?),
            Self::Rover(setup) if setup.is_drawn() => ("rover", by_code()?),
            Self::Chase(setup) => ("chase", chase_options(setup)),
            Self::Rover(setup) => ("rover", mars_options(setup)),
        };
        let words: Vec<_> = options.iter().chain(more).map(|word| quote(word)).collect();
        Ok(format!("gridloot batch {game} {}", words.join(" ")))
    }
}

fn chase_options(setup: &ChaseSetup) -> Vec<String> {
    let mut options = vec!["--seed".into(), setup.seed.to_string()];
    if let ChaseSource::Preset(name) = setup.source {
        options.extend(["--preset".into(), name.into()]);
    }
    options.extend(setup.options_over(&setup.unchanged_preset()));
    options
}

fn mars_options(setup: &RoverSetup) -> Vec<String> {
    let mut options = vec!["--seed".into(), setup.seed.to_string()];
    options.extend(setup.options_over(&RoverSetup::new(setup.seed, Mode::Uplink)));
    options
}

/// Double quotes are the only kind that sh, PowerShell and cmd.exe all know. The words are the
/// names and values of settings, so none holds a character that is special between them.
fn quote(word: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    if word.chars().all(is_plain) {
        word.into()
    } else {
        format!("\"{word}\"")
    }
}
