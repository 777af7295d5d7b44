//! A game, and the settings that are varied over it.

use std::str::FromStr;

use super::Subject;
use crate::chase::{Goal, Outcome, Side};
use crate::game::Seed;
use crate::setup::{ChaseSetup, Configurable, Setup, SetupError};

const MOST_VARIANTS: usize = 1000;

/// `NAME=A,B,C`, where any of the values may be a range `FROM..TO:STEP` that includes both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub name: String,
    pub values: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub setup: Setup,
    /// Its value of each swept setting.
    pub values: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Experiment {
    pub subject: &'static Subject,
    pub first_seed: Seed,
    pub swept: Vec<String>,
    /// Every crossing of the sweeps, with the last sweep changing fastest. Never empty.
    pub variants: Vec<Variant>,
    /// Whether some variant must bribe, so that an outcome alone does not tell who won.
    pub names_winner: bool,
    /// Whether a game gets a row for each of its turns or sequences, rather than one for its end.
    pub is_per_turn: bool,
}

impl Sweep {
    /// It can be swept, although it is no setting.
    pub const PRESET: &str = "preset";

    /// Every variant is played on the same seeds, and by nobody.
    fn can_vary(setting: &str) -> bool {
        !["seed", "play"].contains(&setting)
    }
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, list) = text
            .split_once('=')
            .ok_or("a sweep is NAME=VALUES, such as bribe=200..450:25")?;
        let mut values = Vec::new();
        for item in list.split(',').map(str::trim) {
            if item.contains("..") {
                let numbers = range(item)?.take(MOST_VARIANTS + 1);
                values.extend(numbers.map(|value| value.to_string()));
            } else {
                values.push(item.to_owned());
            }
            if values.len() > MOST_VARIANTS {
                return Err(format!("a sweep can have at most {MOST_VARIANTS} values"));
            }
        }
        Ok(Self {
            name: name.trim().replace('_', "-"),
            values,
        })
    }
}

/// The three numbers of `FROM..TO:STEP`. A step that is left out is 1.
fn read_range(text: &str) -> Option<[u32; 3]> {
    let (from, rest) = text.split_once("..")?;
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let [from, to, step] = [from, to, step].map(|number| number.trim().parse().ok());
    Some([from?, to?, step?])
}

fn range(text: &str) -> Result<impl Iterator<Item = u32>, String> {
    match read_range(text) {
        Some([from, to, step]) if from <= to && step > 0 => Ok((from..=to).step_by(step as usize)),
        _ => Err(
            "a range is FROM..TO:STEP in whole numbers, going up by a step of at least 1".into(),
        ),
    }
}

impl Variant {
    /// Which side an outcome is a win for, in a chase.
    pub fn winner(&self, outcome: &str) -> Option<Side> {
        let Setup::Chase(setup) = &self.setup else {
            return None;
        };
        let outcomes = [Outcome::Escaped, Outcome::Caught, Outcome::Bribed];
        let outcome = outcomes
            .into_iter()
            .find(|&known| <&str>::from(known) == outcome)?;
        setup.winner(outcome)
    }

    fn needs_a_guess(&self) -> bool {
        matches!(&self.setup, Setup::Rover(setup) if setup.needs_a_guess())
    }

    /// Whether every seed gives the very same game.
    pub fn is_one_game(&self) -> bool {
        matches!(&self.setup, Setup::Rover(setup) if setup.is_drawn())
    }

    /// What wins for the robbers, in a chase.
    pub fn goal(&self) -> Option<Goal> {
        match &self.setup {
            Setup::Chase(setup) => Some(setup.rules().goal()),
            Setup::Rover(_) => None,
        }
    }
}

impl Experiment {
    /// Checks every variant, so that a bad one is refused before any game is played.
    ///
    /// A swept preset replaces every setting of the base but its seed and those that are `kept`.
    pub fn new(base: &Setup, kept: &[&str], sweeps: &[Sweep]) -> Result<Self, SetupError> {
        let refuse = |cause: String| Err(SetupError::Option(cause));
        for (nth, Sweep { name, .. }) in sweeps.iter().enumerate() {
            if !Sweep::can_vary(name) {
                return refuse(format!("{name} cannot be swept"));
            }
            if sweeps[..nth].iter().any(|earlier| earlier.name == *name) {
                return refuse(format!("{name} is swept twice"));
            }
        }
        let counts = sweeps.iter().map(|sweep| sweep.values.len());
        if counts.fold(1, usize::saturating_mul) > MOST_VARIANTS {
            return refuse(format!(
                "the sweeps cross to more than {MOST_VARIANTS} variants"
            ));
        }
        let variants = match base {
            Setup::Chase(setup) if setup.play.is_some() => {
                return refuse("nobody can play in a batch: use --play none".into());
            }
            Setup::Chase(ChaseSetup {
                drawn: Some(city), ..
            }) if !city.sealed_streets().is_empty() => {
                return refuse("buildings seal some of this city's streets off".into());
            }
            Setup::Chase(setup) => cross(
                sweeps,
                |preset| with_preset(setup, preset, kept),
                Setup::Chase,
            )?,
            Setup::Rover(_) if sweeps.iter().any(|sweep| sweep.name == Sweep::PRESET) => {
                return refuse("Mars has no presets".into());
            }
            Setup::Rover(setup) => cross(sweeps, |_| Ok(setup.clone()), Setup::Rover)?,
        };
        if variants.iter().any(Variant::needs_a_guess) {
            return refuse("this map needs a guess, and the autopilot never guesses".into());
        }
        Ok(Self {
            subject: Subject::of(base),
            first_seed: base.seed(),
            is_per_turn: false,
            swept: sweeps.iter().map(|sweep| sweep.name.clone()).collect(),
            names_winner: variants
                .iter()
                .any(|variant| variant.goal() == Some(Goal::Bribe)),
            variants,
        })
    }
}

fn with_preset(
    base: &ChaseSetup,
    preset: Option<&str>,
    kept: &[&str],
) -> Result<ChaseSetup, SetupError> {
    let Some(name) = preset else {
        return Ok(base.clone());
    };
    if base.is_drawn() {
        return Err(SetupError::Drawn(Sweep::PRESET));
    }
    let mut setup = ChaseSetup::preset(name)
        .ok_or_else(|| SetupError::Option(format!("there is no preset {name:?}")))?;
    setup.seed = base.seed;
    for &name in kept {
        setup.set(name, &(ChaseSetup::setting(name)?.get)(base))?;
    }
    Ok(setup)
}

/// `start` gives what the other sweeps change, for a swept preset or for none.
fn cross<S: Configurable>(
    sweeps: &[Sweep],
    start: impl Fn(Option<&str>) -> Result<S, SetupError>,
    wrap: fn(S) -> Setup,
) -> Result<Vec<Variant>, SetupError> {
    let mut crossings: Vec<Vec<(&str, &str)>> = vec![Vec::new()];
    for sweep in sweeps {
        let mut longer = Vec::new();
        for crossing in &crossings {
            for value in &sweep.values {
                longer.push([&crossing[..], &[(&*sweep.name, &**value)]].concat());
            }
        }
        crossings = longer;
    }
    let variant = |crossing: Vec<(&str, &str)>| {
        let preset = crossing.iter().find(|(name, _)| *name == Sweep::PRESET);
        let mut setup = start(preset.map(|&(_, value)| value))?;
        // Each value is kept as the setting spells it, so that nothing typed ever reaches a CSV.
        let mut values = Vec::new();
        for (name, value) in crossing {
            if name == Sweep::PRESET {
                values.push(value.to_lowercase());
            } else {
                setup.set(name, value)?;
                values.push((S::setting(name)?.get)(&setup));
            }
        }
        setup.check()?;
        Ok(Variant {
            setup: wrap(setup),
            values,
        })
    };
    crossings.into_iter().map(variant).collect()
}
