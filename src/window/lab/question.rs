//! What the lab is asked: a game, its settings, and something to vary.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;

use crate::art::Art;
use crate::chase::{Chase, Side};
use crate::game::Level;
use crate::game::Seed;
use crate::lab::{Estimate, Experiment, Subject, Summary, Sweep};
use crate::rover::{Mission, Mode};
use crate::setup::{
    ChaseSetup, Configurable, Kind, PRESETS, RoverSetup, Setting, Setup, SetupError,
};
use crate::window::session::Session;
use crate::window::widgets::Form;

/// What the swept curve plots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// The share of one of [`Subject::outcomes`].
    Share(&'static str),
    /// The mean of one of [`Subject::measures`].
    Mean(&'static str),
}

const CAPTURES: Metric = Metric::Share("caught");
const BRIBES: Metric = Metric::Share("bribed");
const ROVER_SCORE: Metric = Metric::Mean("score");

impl Default for Metric {
    fn default() -> Self {
        CAPTURES
    }
}

impl Metric {
    pub fn all(subject: &Subject) -> Vec<Self> {
        let shares = subject.outcomes.iter().copied().map(Self::Share);
        let means = subject.measures.iter().copied().map(Self::Mean);
        shares.chain(means).collect()
    }

    /// Where the police also win on time, only the share of bribes tells who is ahead.
    pub fn suited_to(self, experiment: &Experiment) -> Self {
        if self == CAPTURES && experiment.names_winner {
            BRIBES
        } else {
            self
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Share(outcome) => format!("% {outcome}"),
            Self::Mean(measure) => format!("mean {}", in_words(measure)),
        }
    }

    pub fn of(self, summary: &Summary) -> Estimate {
        match self {
            Self::Share(outcome) => summary.share(outcome),
            Self::Mean(measure) => summary.mean(measure),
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
    /// The player's own game, if the question is about that and it is over.
    pub own: Option<OwnResult>,
}

#[derive(Clone)]
pub struct OwnResult {
    /// The games that it is compared with.
    pub among: Setup,
    /// Its value of [`Subject::headline`].
    pub value: i64,
}

/// A question that is set up with one press.
pub struct ReadyQuestion {
    pub words: &'static str,
    pub about: &'static str,
    pub art: Art,
    pub question: fn(&OpenGames) -> Question,
}

/// The games in the other two tabs.
#[derive(SystemParam)]
pub struct OpenGames<'w> {
    chase: Res<'w, Session<Chase>>,
    rover: Res<'w, Session<Mission>>,
}

pub const READY_QUESTIONS: [ReadyQuestion; 7] = [
    ReadyQuestion {
        words: "Was my chase fair?",
        about: "The very board of the Chase tab, played over and over by evenly matched AIs",
        art: Art::Cuffs,
        question: |games| {
            let chase = games.chase.game();
            let haul = chase.outcome().map(|_| chase.haul().0.into());
            Question::on_board(&games.chase.setup).beside(haul)
        },
    },
    ReadyQuestion {
        words: "How does my Mars compare?",
        about: "The autopilot's scores on maps like the one in the Rover tab",
        art: Art::Rover,
        question: |games| {
            let mission = games.rover.game();
            let score = mission.outcome().map(|_| mission.status().score());
            Question {
                games: 300,
                ..Question::on_maps_like(&games.rover.setup).beside(score)
            }
        },
    },
    ReadyQuestion {
        words: "What is a fair bribe?",
        about: "The duel, with the bribe going up in steps",
        art: Art::Robber,
        question: |_| Question::on_chase("duel").varying("bribe", "200..450:25"),
    },
    ReadyQuestion {
        words: "Which preset suits robbers?",
        about: "Four of the presets, side by side",
        art: Art::GreedyRobber,
        question: |_| Question {
            games: 200,
            metric: BRIBES,
            ..Question::default().varying(Sweep::PRESET, "classic,heist,duel,dragnet")
        },
    },
    ReadyQuestion {
        words: "Which landscape is hardest?",
        about: "The autopilot's mean score on each of the five",
        art: Art::Hill,
        question: |_| Question {
            games: 300,
            ..Question::on_rover().varying("terrain", "walk,ridges,craters,canyons,minefield")
        },
    },
    ReadyQuestion {
        words: "Do more officers help?",
        about: "The classic chase, with 1 to 12 of them",
        art: Art::Officer,
        question: |_| Question::on_chase("classic").varying("police", "1..12"),
    },
    ReadyQuestion {
        words: "How rare is a rare ending?",
        about: "Captures and bribes in 50,000 classic chases",
        art: Art::JewelEven,
        question: |_| Question {
            games: 50_000,
            ..Question::default()
        },
    },
];

impl Default for Question {
    fn default() -> Self {
        Self::on_chase("classic")
    }
}

impl Question {
    pub fn on_chase(preset: &str) -> Self {
        Self::on_city(ChaseSetup::preset(preset).unwrap_or_default())
    }

    /// One starting board under many dice. An AI of the opponent's level takes the player's side.
    fn on_board(played: &ChaseSetup) -> Self {
        let mut setup = match played.layout() {
            Ok(layout) => played.on_layout(Arc::new(layout.into_owned())),
            Err(_) => played.clone(),
        };
        if let Some(side) = setup.play.take() {
            let level = Level::of_ai(&setup.ai_name(side.other())).unwrap_or_default();
            match side {
                Side::Police => setup.police_ai = level.police(),
                Side::Robbers => setup.robber_ai = level.robbers(),
            }
        }
        Self {
            games: 200,
            ..Self::on_city(setup)
        }
    }

    fn on_city(setup: ChaseSetup) -> Self {
        let game = GameForm::Chase(Form::of(setup));
        Self {
            game,
            varied: None,
            values: String::new(),
            games: 1000,
            metric: CAPTURES,
            own: None,
        }
    }

    pub fn on_rover() -> Self {
        Self::on_mars(RoverSetup::new(Seed(1), Mode::Uplink))
    }

    /// Other maps of the same recipe. The mission's own map is not among them, since it is hidden.
    fn on_maps_like(played: &RoverSetup) -> Self {
        let mut setup = RoverSetup::new(played.seed.after(1), played.mode);
        setup.settings = played.settings;
        Self::on_mars(setup)
    }

    fn on_mars(setup: RoverSetup) -> Self {
        Self {
            game: GameForm::Rover(Form::of(setup)),
            metric: ROVER_SCORE,
            ..Self::default()
        }
    }

    fn beside(self, own_value: Option<i64>) -> Self {
        let own = self.setup().ok().zip(own_value);
        Self {
            own: own.map(|(among, value)| OwnResult { among, value }),
            ..self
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
            GameForm::Chase(form) => {
                let setup = form.read().unwrap_or_else(|_| form.base.clone());
                let presets = Variable {
                    name: Sweep::PRESET,
                    label: "Preset",
                    choices: PRESETS.iter().map(|preset| preset.name).collect(),
                    suggestion: "classic,heist,duel".into(),
                };
                let presets = (!setup.is_drawn()).then_some(presets);
                presets.into_iter().chain(variables(&setup)).collect()
            }
            GameForm::Rover(form) => variables(&form.read().unwrap_or_else(|_| form.base.clone())),
        }
    }
}

/// A setting as the form names it, such as "Robber AI" for `robber-ai`.
pub fn label_of(setting: &str) -> &'static str {
    let of_chase = ChaseSetup::setting(setting).map(|setting| setting.label);
    let of_mars = || RoverSetup::setting(setting).map(|setting| setting.label);
    of_chase.or_else(|_| of_mars()).unwrap_or("Preset")
}

/// A column's name as words, such as "on street" for `on_street`.
pub fn in_words(measure: &str) -> String {
    measure.replace('_', " ")
}

/// A setting that can be varied.
pub struct Variable {
    pub name: &'static str,
    pub label: &'static str,
    /// Every value that it can have, unless it is a number.
    pub choices: Vec<&'static str>,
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
            choices: choices.into(),
            suggestion,
        }
    };
    S::SETTINGS
        .iter()
        .filter(|setting| {
            Sweep::can_vary(setting.name) && !(setting.shapes_board && setup.is_drawn())
        })
        .map(variable)
        .collect()
}
