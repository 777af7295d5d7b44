//! What the lab is asked: a game, its settings, and something to vary.

use crate::game::Seed;
use crate::lab::{Estimate, Experiment, Subject, Summary, Sweep};
use crate::rover::Mode;
use crate::setup::{ChaseSetup, Configurable, Kind, RoverSetup, Setting, Setup, SetupError};
use crate::window::widgets::Form;

/// What the swept curve plots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// The share of one of [`Subject::outcomes`].
    Share(usize),
    /// The mean of one of [`Subject::measures`].
    Mean(usize),
}

const POLICE_WINS: Metric = Metric::Share(1);
const BRIBES: Metric = Metric::Share(2);
const ROVER_SCORE: Metric = Metric::Mean(3);

impl Default for Metric {
    fn default() -> Self {
        POLICE_WINS
    }
}

impl Metric {
    pub fn all(subject: &Subject) -> Vec<Self> {
        (0..subject.outcomes.len())
            .map(Self::Share)
            .chain((0..subject.measures.len()).map(Self::Mean))
            .collect()
    }

    /// Where the police also win on time, only the share of bribes tells who is ahead.
    pub fn suited_to(self, experiment: &Experiment) -> Self {
        if self == POLICE_WINS && experiment.names_winner {
            BRIBES
        } else {
            self
        }
    }

    pub fn name(self, subject: &Subject) -> String {
        match self {
            Self::Share(outcome) => format!("% {}", subject.outcomes[outcome]),
            Self::Mean(measure) => format!("mean {}", subject.measures[measure]),
        }
    }

    pub fn of(self, subject: &Subject, summary: &Summary) -> Estimate {
        match self {
            Self::Share(outcome) => summary.share(subject.outcomes[outcome]),
            Self::Mean(measure) => summary.measures[measure].mean(),
        }
    }
}

pub enum GameForm {
    Chase(Form<ChaseSetup>),
    Rover(Form<RoverSetup>),
}

pub struct Question {
    pub game: GameForm,
    /// The name of the setting to vary.
    pub varied: Option<&'static str>,
    /// As `--sweep` takes them.
    pub values: String,
    pub games: u32,
    pub metric: Metric,
}

/// A question in words, and what sets it up.
type Ready = (&'static str, fn() -> Question);

pub const READY: [Ready; 4] = [
    ("What bribe makes the chase fair?", || {
        Question::on_chase("duel").varying("bribe", "200..450:25")
    }),
    ("Which landscape is hardest?", || Question {
        games: 300,
        ..Question::on_rover().varying("terrain", "walk,ridges,craters,canyons,minefield")
    }),
    ("How many officers does it take?", || {
        Question::on_chase("classic").varying("police", "1..12")
    }),
    ("How rare are the rare endings?", || Question {
        games: 50_000,
        ..Question::default()
    }),
];

impl Default for Question {
    fn default() -> Self {
        Self::on_chase("classic")
    }
}

impl Question {
    pub fn on_chase(preset: &str) -> Self {
        let game = GameForm::Chase(Form::of(ChaseSetup::preset(preset).unwrap_or_default()));
        Self {
            game,
            varied: None,
            values: String::new(),
            games: 1000,
            metric: POLICE_WINS,
        }
    }

    pub fn on_rover() -> Self {
        Self {
            game: GameForm::Rover(Form::of(RoverSetup::new(Seed(1), Mode::Uplink))),
            metric: ROVER_SCORE,
            ..Self::default()
        }
    }

    fn varying(self, name: &'static str, values: &str) -> Self {
        Self {
            varied: Some(name),
            values: values.into(),
            ..self
        }
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        match &self.game {
            GameForm::Chase(form) => form.read().map(Setup::Chase),
            GameForm::Rover(form) => form.read().map(Setup::Rover),
        }
    }

    pub fn variables(&self) -> Vec<Variable> {
        match &self.game {
            GameForm::Chase(form) => variables(&form.read().unwrap_or_default()),
            GameForm::Rover(form) => variables(
                &form
                    .read()
                    .unwrap_or_else(|_| RoverSetup::new(Seed(1), Mode::Uplink)),
            ),
        }
    }
}

/// A setting that can be varied.
pub struct Variable {
    pub name: &'static str,
    pub label: &'static str,
    /// Every value that it can have, unless it is a number.
    pub choices: &'static [&'static str],
    /// Values to start from.
    pub suggestion: String,
}

fn variables<S: Configurable>(setup: &S) -> Vec<Variable> {
    let variable = |setting: &Setting<S>| {
        let choices = match setting.kind {
            Kind::Choice(names) => names,
            Kind::Switch { .. } => &["false", "true"],
            Kind::Number => &[],
        };
        let suggestion = if choices.is_empty() {
            let now: u32 = (setting.get)(setup).parse().unwrap_or(1);
            let step = (now / 8).max(1);
            format!("{now}..{}:{step}", now.saturating_add(5 * step))
        } else {
            choices.join(",")
        };
        Variable {
            name: setting.name,
            label: setting.label,
            choices,
            suggestion,
        }
    };
    S::SETTINGS
        .iter()
        .filter(|setting| Sweep::can_vary(setting.name))
        .map(variable)
        .collect()
}
