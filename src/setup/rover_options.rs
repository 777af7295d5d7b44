//! The command-line options that describe a Mars.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::{
    CAMPAIGN, Configurable, Limit, MarsSource, Ordinal, Overrides, ParseError, Remarks, RoverSetup,
    Setup, SetupError, read_text,
};
use crate::game::Seed;
use crate::rover::Mode;

/// A generated Mars.
#[derive(Clone, Debug, clap::Args)]
pub struct MarsOptions {
    /// Start from a mission of the campaign, 1 to 28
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
    /// What the map's symbols mean, as in "hill=X trap=# gold=$"
    #[arg(long, value_name = "MEANINGS", requires = "map", conflicts_with_all = ["mission", "code"], allow_hyphen_values = true)]
    legend: Option<String>,
    /// Start from a shared code, or a link that ends in one; - reads it from standard input
    #[arg(long, value_name = "CODE", conflicts_with_all = ["map", "mission"])]
    code: Option<String>,

    #[command(flatten)]
    pub mars: MarsOptions,
}

impl MarsOptions {
    pub fn resolve(&self) -> Result<RoverSetup, SetupError> {
        RoverOptions {
            map: None,
            legend: None,
            code: None,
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

    /// Whether nothing was given that decides the seed, or that stands in its place.
    pub fn leaves_seed_to_chance(&self) -> bool {
        self.map.is_none() && self.code.is_none() && !self.mars.names("seed")
    }

    /// The map of a day, of which only the mode can be changed.
    pub async fn resolve_daily(&self, day: Date) -> Result<RoverSetup, SetupError> {
        let mut names = RoverSetup::SETTINGS.iter().map(|setting| setting.name);
        if let Some(name) = names.find(|&name| name != "mode" && self.mars.names(name)) {
            return Err(SetupError::Option(format!(
                "--daily does not go with --{name}: a day's map is the same for everyone"
            )));
        }
        let mut setup = RoverSetup::daily(day).await;
        self.mars.overrides.apply(&mut setup)?;
        Ok(setup)
    }

    /// Before the check of the whole, for a sweep that has more to change.
    pub fn unchecked(&self) -> Result<RoverSetup, SetupError> {
        let mut setup = match (&self.map, self.mars.mission, &self.code) {
            (.., Some(code)) => match Setup::from_code_option(code)? {
                Setup::Rover(setup) => setup,
                Setup::Chase(_) => {
                    return Err(SetupError::Option(
                        "this code is a chase's: use “gridloot chase --code”".into(),
                    ));
                }
            },
            (Some(path), ..) => {
                let text = read_text(path, Limit::BOARD)?;
                RoverSetup::from_map_text(&text, path, Mode::Uplink, self.legend.as_deref())
                    .map_err(|error| error.in_file(path))?
            }
            (_, Some(number), _) => CAMPAIGN[number.index()].setup(Seed::random()),
            _ => RoverSetup::new(Seed::random(), Mode::Uplink),
        };
        self.mars.overrides.apply(&mut setup)?;
        // A pattern brings its own level. One that was asked for as well must agree with it.
        if let Some(level) = self.mars.overrides.value_of("level") {
            setup.set("level", level)?;
        }
        Ok(setup)
    }
}

impl RoverSetup {
    pub fn from_map_text(
        text: &str,
        path: &Path,
        mode: Mode,
        legend: Option<&str>,
    ) -> Result<Self, ParseError> {
        let (setup, remark) = Self::from_map(text, mode, legend)?;
        Ok(Self {
            source: MarsSource::Map(path.into()),
            remarks: Remarks::on_file(path, remark),
            ..setup
        })
    }
}
