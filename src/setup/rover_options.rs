//! The command-line options that describe a Mars.

use std::path::{Path, PathBuf};

use super::map_file::read_map_file;
use super::{
    CAMPAIGN, Configurable, Limit, MarsSource, Ordinal, Overrides, ParseError, Remarks, RoverSetup,
    SetupError, read_text,
};
use crate::game::Seed;
use crate::rover::Mode;

/// A generated Mars.
#[derive(Clone, Debug, clap::Args)]
pub struct MarsOptions {
    /// Start from a mission of the campaign, 1 to 18
    #[arg(long, value_name = "N", value_parser = |text: &str| Ordinal::parse(text, CAMPAIGN.len()))]
    mission: Option<Ordinal>,
    #[command(flatten)]
    overrides: Overrides<RoverSetup>,
}

/// A Mars that is generated, or read from a file.
#[derive(Clone, Debug, clap::Args)]
pub struct RoverOptions {
    /// Explore your own map
    #[arg(long, value_name = "FILE", conflicts_with = "mission")]
    map: Option<PathBuf>,
    #[command(flatten)]
    pub mars: MarsOptions,
}

impl MarsOptions {
    pub fn resolve(&self) -> Result<RoverSetup, SetupError> {
        RoverOptions {
            map: None,
            mars: self.clone(),
        }
        .resolve()
    }

    /// Whether an option was given, rather than left at its default.
    pub fn names(&self, setting: &str) -> bool {
        self.overrides.names(setting)
    }
}

impl RoverOptions {
    pub fn resolve(&self) -> Result<RoverSetup, SetupError> {
        let setup = self.unchecked()?;
        setup.check()?;
        Ok(setup)
    }

    /// Before the check of the whole, for a sweep that has more to change.
    pub fn unchecked(&self) -> Result<RoverSetup, SetupError> {
        let mut setup = match (&self.map, self.mars.mission) {
            (Some(path), _) => RoverSetup::from_file(path, Mode::Uplink)?,
            (_, Some(number)) => CAMPAIGN[number.index()].setup(Seed::random()),
            _ => RoverSetup::new(Seed::random(), Mode::Uplink),
        };
        self.mars.overrides.apply(&mut setup)?;
        Ok(setup)
    }
}

impl RoverSetup {
    pub fn from_file(path: &Path, mode: Mode) -> Result<Self, SetupError> {
        let text = read_text(path, Limit::BOARD)?;
        Ok(Self::from_map_text(&text, path, mode).map_err(|error| error.in_file(path))?)
    }

    pub fn from_map_text(text: &str, path: &Path, mode: Mode) -> Result<Self, ParseError> {
        let (mars, remark) = read_map_file(text)?;
        Ok(Self {
            remarks: Remarks::on_file(path, remark),
            ..Self::on_map(mars, mode, MarsSource::Map(path.into()))
        })
    }

    /// The options that give this mission, unless its map exists only in a replay.
    pub fn options(&self) -> Option<Vec<String>> {
        let (start, base) = match &self.source {
            MarsSource::Defaults => (vec![], Self::new(self.seed, Mode::Uplink)),
            MarsSource::Mission(number) => (
                vec!["--mission".into(), number.to_string()],
                CAMPAIGN.get(number.index())?.setup(self.seed),
            ),
            MarsSource::Map(path) => (
                vec!["--map".into(), path.to_str()?.into()],
                Self::from_file(path, Mode::Uplink).ok()?,
            ),
            MarsSource::Replay => return None,
        };
        let seed = self
            .used_seed()
            .map_or(vec![], |seed| vec!["--seed".into(), seed.to_string()]);
        Some(
            [
                start,
                seed,
                self.options_over(&Self {
                    seed: self.seed,
                    ..base
                }),
            ]
            .concat(),
        )
    }
}
