//! The command-line options that describe a chase.

use std::path::{Path, PathBuf};

use super::city_file::RobberCounts;
use super::scenario::Scenario;
use super::{
    CASES, ChaseSetup, ChaseSource, Configurable, Limit, Ordinal, Overrides, PRESETS, ParseError,
    Remarks, Setup, SetupError, read_text,
};

#[derive(Clone, Debug, clap::Args)]
pub struct ChaseOptions {
    /// Start from these settings [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PRESETS.iter().map(|preset| preset.name).collect::<Vec<_>>())]
    preset: Option<String>,
    /// Start from a scenario in TOML
    #[arg(long, value_name = "FILE", conflicts_with = "preset")]
    scenario: Option<PathBuf>,
    /// What the symbols of the scenario's city mean, as in "empty=o jewel=$ officer=C"
    #[arg(long, value_name = "MEANINGS", requires = "scenario", conflicts_with_all = ["preset", "case", "code"], allow_hyphen_values = true)]
    legend: Option<String>,
    /// Play one of the composed cases, 1 to 26
    #[arg(long, value_name = "N", conflicts_with_all = ["preset", "scenario"], value_parser = |text: &str| Ordinal::parse(text, CASES.len()))]
    case: Option<Ordinal>,
    /// Start from a shared code, or a link that ends in one; - reads it from standard input
    #[arg(long, value_name = "CODE", conflicts_with_all = ["preset", "scenario", "case"])]
    code: Option<String>,

    #[command(flatten)]
    overrides: Overrides<ChaseSetup>,
}

impl ChaseOptions {
    pub fn resolve(&self) -> Result<ChaseSetup, SetupError> {
        let setup = self.unchecked()?;
        setup.check()?;
        Ok(setup)
    }

    /// Before the check of the whole, for a sweep that has more to change.
    pub fn unchecked(&self) -> Result<ChaseSetup, SetupError> {
        let mut setup = match (&self.scenario, self.case, &self.code) {
            (.., Some(code)) => match Setup::from_code_option(code)? {
                Setup::Chase(setup) => setup,
                Setup::Rover(_) => {
                    return Err(SetupError::Option(
                        "this code is a mission's: use “gridloot rover --code”".into(),
                    ));
                }
            },
            (Some(path), ..) => {
                let text = read_text(path, Limit::BOARD)?;
                let counts = RobberCounts::among(|name| self.overrides.value_of(name));
                let scenario = Scenario::read(&text, self.legend.as_deref(), counts);
                scenario.map_err(|error| error.in_file(path))?.in_file(path)
            }
            (_, Some(number), _) => CASES[number.index()].setup.clone(),
            _ => self
                .preset
                .as_deref()
                .and_then(ChaseSetup::preset)
                .unwrap_or_default(),
        };
        let unchanged = setup.clone();
        self.overrides.apply(&mut setup)?;
        if matches!(setup.source, ChaseSource::Puzzle(_)) && setup != unchanged {
            setup.source = ChaseSource::Drawn;
        }
        Ok(setup)
    }

    /// Whether an option was given, rather than left at its default.
    pub fn names(&self, setting: &str) -> bool {
        self.overrides.names(setting)
    }
}

impl ChaseSetup {
    pub fn from_scenario_text(
        text: &str,
        path: &Path,
        legend: Option<&str>,
    ) -> Result<Self, ParseError> {
        Ok(Scenario::read(text, legend, RobberCounts::default())?.in_file(path))
    }
}

impl Scenario {
    fn in_file(self, path: &Path) -> ChaseSetup {
        ChaseSetup {
            source: ChaseSource::Scenario(path.into()),
            remarks: Remarks::on_file(path, self.remarks),
            ..self.setup
        }
    }
}
