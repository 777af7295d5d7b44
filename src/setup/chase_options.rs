//! The command-line options that describe a chase.

use std::path::{Path, PathBuf};

use super::{
    CASES, ChaseSetup, ChaseSource, Configurable, Limit, Ordinal, Overrides, PRESETS, ParseError,
    Remarks, SetupError, read_scenario, read_text,
};

#[derive(Clone, Debug, clap::Args)]
pub struct ChaseOptions {
    /// Start from these settings [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PRESETS.iter().map(|preset| preset.name).collect::<Vec<_>>())]
    preset: Option<String>,
    /// Start from a scenario in TOML
    #[arg(long, value_name = "FILE", conflicts_with = "preset")]
    scenario: Option<PathBuf>,
    /// Play one of the composed cases, 1 to 6
    #[arg(long, value_name = "N", conflicts_with_all = ["preset", "scenario"], value_parser = |text: &str| Ordinal::parse(text, CASES.len()))]
    case: Option<Ordinal>,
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
        let mut setup = match (&self.scenario, self.case) {
            (Some(path), _) => {
                let text = read_text(path, Limit::BOARD)?;
                ChaseSetup::from_scenario_text(&text, path).map_err(|error| error.in_file(path))?
            }
            (_, Some(number)) => CASES[number.index()].setup.clone(),
            _ => self
                .preset
                .as_deref()
                .and_then(ChaseSetup::preset)
                .unwrap_or_default(),
        };
        self.overrides.apply(&mut setup)?;
        Ok(setup)
    }
}

impl ChaseSetup {
    pub fn from_scenario_text(text: &str, path: &Path) -> Result<Self, ParseError> {
        let scenario = read_scenario(text)?;
        Ok(Self {
            source: ChaseSource::Scenario(path.into()),
            remarks: Remarks::on_file(path, scenario.remarks),
            ..scenario.setup
        })
    }

    /// The options that give this chase, unless its city exists only in a replay.
    pub fn options(&self) -> Option<Vec<String>> {
        let (start, base) = match &self.source {
            ChaseSource::Preset("classic") => (vec![], Self::default()),
            ChaseSource::Preset(name) => {
                (vec!["--preset".into(), (*name).into()], Self::preset(name)?)
            }
            ChaseSource::Case(number) => (
                vec!["--case".into(), number.to_string()],
                CASES.get(number.index())?.setup.clone(),
            ),
            ChaseSource::Scenario(path) => {
                let base = read_scenario(&read_text(path, Limit::BOARD).ok()?)
                    .ok()?
                    .setup;
                (vec!["--scenario".into(), path.to_str()?.into()], base)
            }
            ChaseSource::Puzzle(id) => return Some(id.options()),
            ChaseSource::Replay => return None,
        };
        let seed = vec!["--seed".into(), self.seed.to_string()];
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
