//! A game, and the settings that are varied over it.

use std::str::FromStr;

use super::Subject;
use crate::chase::{Outcome, Side};
use crate::game::Seed;
use crate::setup::{Configurable, Setup, SetupError};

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
}

impl Sweep {
    /// Every variant is played on the same seeds, and by nobody.
    pub fn can_vary(setting: &str) -> bool {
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
pub fn read_range(text: &str) -> Option<[u32; 3]> {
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

    pub fn must_bribe(&self) -> bool {
        matches!(&self.setup, Setup::Chase(setup) if setup.settings.must_bribe)
    }
}

impl Experiment {
    /// Checks every variant, so that a bad one is refused before any game is played.
    pub fn new(base: &Setup, sweeps: &[Sweep]) -> Result<Self, SetupError> {
        let refuse = |cause: String| Err(SetupError::Option(cause));
        for (nth, sweep) in sweeps.iter().enumerate() {
            if !Sweep::can_vary(&sweep.name) {
                return refuse(format!("{} cannot be swept", sweep.name));
            }
            if sweeps[..nth]
                .iter()
                .any(|earlier| earlier.name == sweep.name)
            {
                return refuse(format!("{} is swept twice", sweep.name));
            }
        }
        if sweeps.iter().fold(1_usize, |count, sweep| {
            count.saturating_mul(sweep.values.len())
        }) > MOST_VARIANTS
        {
            return refuse(format!(
                "the sweeps cross to more than {MOST_VARIANTS} variants"
            ));
        }
        let (first_seed, variants) = match base {
            Setup::Chase(setup) if setup.play.is_some() => {
                return refuse("nobody can play in a batch: use --play none".into());
            }
            Setup::Chase(setup) => (setup.seed, cross(setup, sweeps, Setup::Chase)?),
            Setup::Rover(setup) => (setup.seed, cross(setup, sweeps, Setup::Rover)?),
        };
        Ok(Self {
            subject: Subject::of(base),
            first_seed,
            swept: sweeps.iter().map(|sweep| sweep.name.clone()).collect(),
            names_winner: variants.iter().any(Variant::must_bribe),
            variants,
        })
    }
}

fn cross<S: Configurable>(
    base: &S,
    sweeps: &[Sweep],
    wrap: fn(S) -> Setup,
) -> Result<Vec<Variant>, SetupError> {
    let mut crossed = vec![(base.clone(), Vec::new())];
    for sweep in sweeps {
        let setting = S::setting(&sweep.name)?;
        let vary = |((setup, values), value): (&(S, Vec<String>), &String)| {
            let mut setup = setup.clone();
            setup.set(setting.name, value)?;
            // The value as the setting spells it, so that nothing typed ever reaches a CSV.
            let values = [values.as_slice(), &[(setting.get)(&setup)]].concat();
            Ok((setup, values))
        };
        let pairs = crossed
            .iter()
            .flat_map(|variant| sweep.values.iter().map(move |value| (variant, value)));
        crossed = pairs.map(vary).collect::<Result<_, SetupError>>()?;
    }
    crossed
        .into_iter()
        .map(|(setup, values)| {
            setup.check().map(|()| Variant {
                setup: wrap(setup),
                values,
            })
        })
        .collect()
}
