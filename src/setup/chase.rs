//! Which chase is played, and by whom.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use strum::VariantNames;

use super::options::{BOARD, RULE, choice, number, setting, switch};
use super::scenario::Scenario;
use super::{CASES, Configurable, Kind, Ordinal, PRESETS, PuzzleId, Remarks, Setting, SetupError};
use crate::chase::{
    Chase, ChaseSettings, ChaseState, Dollars, Layout, Opponent, Outcome, PoliceAi, RobberAi, Side,
    value_at,
};
use crate::game::{Game, Level, Seed};
use crate::grid::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChaseSetup {
    pub seed: Seed,
    pub settings: ChaseSettings,
    pub police_ai: PoliceAi,
    pub robber_ai: RobberAi,
    /// The side that a person, or a bot, plays.
    pub play: Option<Side>,
    /// A starting city that is given rather than scattered.
    pub drawn: Option<Arc<Layout>>,
    pub source: ChaseSource,
    /// How the scenario's file was read.
    pub remarks: Remarks,
}

/// What the settings started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChaseSource {
    Preset(&'static str),
    Case(Ordinal),
    Puzzle(PuzzleId),
    Scenario(PathBuf),
    /// A city from a replay, a code or the editor.
    Drawn,
}

impl ChaseSource {
    /// As a replay or a code writes it. A file's path is no one else's business, and is left out.
    pub fn name(&self) -> String {
        match self {
            Self::Preset(name) => format!("preset {name}"),
            Self::Case(number) => format!("case {number}"),
            Self::Puzzle(id) => format!("puzzle {id}"),
            Self::Scenario(_) | Self::Drawn => "drawn".into(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(match name.split_once(' ')? {
            ("preset", name) => ChaseSetup::preset(name)?.source,
            ("case", number) => Self::Case(Ordinal::parse(number, CASES.len()).ok()?),
            ("puzzle", id) => Self::Puzzle(id.parse().ok()?),
            _ => return None,
        })
    }
}

impl Default for ChaseSetup {
    fn default() -> Self {
        Self {
            seed: Seed(85),
            settings: ChaseSettings::default(),
            police_ai: PoliceAi::Random,
            robber_ai: RobberAi::Random,
            play: None,
            drawn: None,
            source: ChaseSource::Preset("classic"),
            remarks: Remarks::default(),
        }
    }
}

impl ChaseSetup {
    pub fn preset(name: &str) -> Option<Self> {
        PRESETS
            .iter()
            .find(|preset| preset.name.eq_ignore_ascii_case(name))
            .map(|preset| preset.setup.clone())
    }

    /// The preset that this started from, or else the classic chase, on this seed.
    pub fn unchanged_preset(&self) -> Self {
        let preset = match self.source {
            ChaseSource::Preset(name) => Self::preset(name),
            _ => None,
        };
        Self {
            seed: self.seed,
            ..preset.unwrap_or_default()
        }
    }

    /// The same rules, players and dice in this city.
    pub fn on_layout(&self, layout: Arc<Layout>) -> Self {
        Self {
            settings: layout.describe(self.settings),
            drawn: Some(layout),
            source: ChaseSource::Drawn,
            remarks: Remarks::default(),
            ..self.clone()
        }
    }

    /// The same chase, with a person on one side and this level on the other.
    pub fn played_as(mut self, side: Side, level: Level) -> Self {
        self.play = Some(side);
        match side {
            Side::Police => self.robber_ai = level.robbers(),
            Side::Robbers => self.police_ai = level.police(),
        }
        self
    }

    pub fn layout(&self) -> Result<Cow<'_, Layout>, SetupError> {
        match &self.drawn {
            Some(layout) => Ok(Cow::Borrowed(&**layout)),
            None => Ok(Cow::Owned(Layout::scatter(&self.settings, self.seed)?)),
        }
    }

    pub fn opening(&self) -> Result<ChaseState, SetupError> {
        let layout = self.layout()?;
        Ok(ChaseState::opening(&layout, self.rules(), self.seed))
    }

    /// The settings that the game is played by. In a robbers' case only the bribe wins, although
    /// its file, and so every stored copy of it, does not say so.
    pub fn rules(&self) -> ChaseSettings {
        let is_robbers_case = self.play == Some(Side::Robbers) && self.case().is_some();
        ChaseSettings {
            must_bribe: self.settings.must_bribe || is_robbers_case,
            ..self.settings
        }
    }

    /// What to say if no haul could reach the bribe from the start. In a series of `many_seeds` it
    /// is said only if that holds for every city that they could give.
    pub fn bribe_notice(&self, many_seeds: bool) -> Option<String> {
        let settings = &self.settings;
        let ceiling = if many_seeds && !self.is_drawn() {
            let size = settings.check().ok()?;
            let dearest = value_at(Position::new(size.rows() - 1, size.cols() - 1));
            let room = settings.bag.saturating_mul(settings.robbers());
            Dollars(dearest.0.saturating_mul(room.min(settings.jewels)))
        } else {
            Chase::start(&self.opening().ok()?).haul_ceiling()
        };
        let bribe = settings.bribe;
        (ceiling < bribe).then(|| {
            format!("The {bribe:#} bribe is out of reach: no haul here can pass {ceiling:#}.")
        })
    }

    pub fn ai_name(&self, side: Side) -> String {
        match side {
            Side::Police => self.police_ai.to_string(),
            Side::Robbers => self.robber_ai.to_string(),
        }
    }

    /// The case that this is, unless something about it has been changed.
    pub fn case(&self) -> Option<(Ordinal, &'static Scenario)> {
        let ChaseSource::Case(number) = self.source else {
            return None;
        };
        let case = CASES.get(number.index())?;
        (case.setup == *self).then_some((number, case))
    }

    /// The heist, as the menu offers it.
    pub fn heist(side: Side, level: Level, seed: Seed) -> Self {
        Self {
            seed,
            ..Self::preset("heist")
                .unwrap_or_default()
                .played_as(side, level)
        }
    }

    /// The player's side and the other's level, if this is the heist with nothing else changed.
    pub fn heist_match(&self) -> Option<(Side, Level)> {
        let side = self.play?;
        let level = Level::of_ai(&self.ai_name(side.other()))?;
        (Self::heist(side, level, self.seed) == *self).then_some((side, level))
    }

    /// The player's opponent, if its moves are shown beforehand. They are in a case, and a
    /// bloodhound's always are, since anyone could work them out.
    pub fn foreseen_opponent(&self) -> Option<Opponent> {
        Opponent::of(self.play?, self.police_ai, self.robber_ai)
            .filter(|&opponent| opponent == Opponent::Bloodhound || self.case().is_some())
    }

    /// Who won. If the player gave up, it is the other side.
    pub fn winner(&self, outcome: Outcome) -> Option<Side> {
        let others = self.play.map(Side::other);
        self.rules().goal().winner(outcome).or(others)
    }

    /// Whether the player got what they were after.
    pub fn is_success(&self, outcome: Outcome) -> bool {
        self.play.is_some() && self.winner(outcome) == self.play
    }
}

impl Configurable for ChaseSetup {
    const SETTINGS: &'static [Setting<Self>] = &[
        setting! {
            "seed", "Seed", Kind::Number, number, RULE, seed.0,
            "The number that decides the game [default: 85]"
        },
        setting! {
            "rows", "Rows", Kind::Number, number, BOARD, settings.rows,
            "The height of the city, up to 512 [classic: 10]"
        },
        setting! {
            "cols", "Columns", Kind::Number, number, BOARD, settings.cols,
            "The width of the city, up to 512 [classic: 10]"
        },
        setting! {
            "buildings", "Buildings", Kind::Number, number, BOARD, settings.buildings,
            "Cells that are buildings, which nothing enters [classic: 0]"
        },
        setting! {
            "jewels", "Jewels", Kind::Number, number, BOARD, settings.jewels,
            "Jewels on the street at the start [classic: 47]"
        },
        setting! {
            "police", "Officers", Kind::Number, number, BOARD, settings.police,
            "Police officers [classic: 1]"
        },
        setting! {
            "ordinary", "Ordinary robbers", Kind::Number, number, BOARD, settings.ordinary,
            "Ordinary robbers [classic: 2]"
        },
        setting! {
            "greedy", "Greedy robbers", Kind::Number, number, BOARD, settings.greedy,
            "Greedy robbers [classic: 2]"
        },
        setting! {
            "bag", "Bag", Kind::Number, number, RULE, settings.bag,
            "The most jewels in one bag [classic: 17]"
        },
        setting! {
            "turns", "Turns", Kind::Number, number, RULE, settings.turns,
            "The number of turns [classic: 30]"
        },
        setting! {
            "bribe", "Bribe", Kind::Number, number, RULE, settings.bribe.0,
            "The haul in dollars that wins at once [classic: 438]"
        },
        setting! {
            "must-bribe", "Must bribe", Kind::Switch { off: "no-must-bribe" }, switch, RULE,
            settings.must_bribe,
            "Only the bribe wins for the robbers; the police win on time [classic: off]"
        },
        setting! {
            "seek", "Seeking", Kind::Switch { off: "no-seek" }, switch, RULE, settings.seek,
            "Greedy robbers' dice keep to directions with a jewel in them [classic: on]"
        },
        setting! {
            "police-ai", "Police AI", Kind::Choice(PoliceAi::VARIANTS), choice, RULE, police_ai,
            "Who moves the police: easy is random, normal is hunter, and hard is tactician"
        },
        setting! {
            "robber-ai", "Robber AI", Kind::Choice(RobberAi::VARIANTS), choice, RULE, robber_ai,
            "Who moves the robbers: easy is random, normal is wary, and hard is mastermind"
        },
        Setting {
            name: "play",
            label: "You play",
            help: "The side that you move yourself",
            kind: Kind::Choice(&["none", "police", "robbers"]),
            shapes_board: RULE,
            get: |setup| setup.play.map_or("none".into(), |side| side.to_string()),
            set: |setup, text| {
                setup.play = if text.eq_ignore_ascii_case("none") {
                    None
                } else {
                    Some(choice(text)?)
                };
                Ok(())
            },
        },
    ];

    fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    fn check(&self) -> Result<(), SetupError> {
        self.settings.check()?;
        Ok(())
    }
}
