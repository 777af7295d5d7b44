//! The presets, cases and missions that come with the game, read from `assets/`.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::scenario::Scenario;
use super::{ChaseSetup, ChaseSource, Configurable, MarsSource, RoverSetup, read_scenario};
use crate::game::Seed;
use crate::rover::Mode;

/// The number of a case or a mission, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ordinal(NonZeroU8);

impl Ordinal {
    pub fn at_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub const fn of(number: u8) -> Self {
        Self(NonZeroU8::new(number).expect("numbers start at 1"))
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    /// The one that comes next in some order, if any does.
    pub fn next_in(self, order: impl Iterator<Item = Self>) -> Option<Self> {
        order.skip_while(|&other| other != self).nth(1)
    }

    pub fn parse(text: &str, count: usize) -> Result<Self, String> {
        text.parse()
            .ok()
            .map(Self)
            .filter(|number| number.index() < count)
            .ok_or_else(|| format!("must be from 1 to {count}"))
    }
}

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub struct Preset {
    pub name: &'static str,
    pub title: String,
    pub about: String,
    pub setup: ChaseSetup,
}

/// A mission of the campaign: a recipe, not a map.
pub struct CampaignMission {
    pub title: String,
    pub about: String,
    recipe: RoverSetup,
}

impl CampaignMission {
    pub fn setup(&self, seed: Seed) -> RoverSetup {
        RoverSetup {
            seed,
            ..self.recipe.clone()
        }
    }
}

macro_rules! assets {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),+]
    };
}

pub static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    let preset = |(name, text)| {
        let scenario = read_scenario(text).expect("the presets are tested");
        Preset {
            name,
            title: scenario.title,
            about: scenario.about,
            setup: ChaseSetup {
                source: ChaseSource::Preset(name),
                ..scenario.setup
            },
        }
    };
    assets!("presets": "classic", "heist", "duel", "dragnet", "metropolis")
        .map(preset)
        .into()
});

/// Composed positions, each with a goal.
pub static CASES: LazyLock<Vec<Scenario>> = LazyLock::new(|| {
    let case = |(index, (_, text))| {
        let mut case = read_scenario(text).expect("the cases are tested");
        case.setup.source = ChaseSource::Case(Ordinal::at_index(index));
        case
    };
    let files = assets!("cases":
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
        "18", "19", "20", "21", "22", "23", "24", "25", "26"
    );
    files.into_iter().enumerate().map(case).collect()
});

/// The cases in the order in which they teach. A case's number never changes.
pub fn ladder() -> impl Iterator<Item = Ordinal> + Clone {
    const NUMBERS: [u8; 26] = [
        7, 8, 9, 10, 11, 4, 12, 13, 5, 14, 15, 1, 16, 17, 18, 19, 20, 21, 2, 22, 23, 6, 24, 3, 25,
        26,
    ];
    NUMBERS.into_iter().map(Ordinal::of)
}

pub struct Chapter {
    pub title: &'static str,
    numbers: RangeInclusive<u8>,
}

impl Chapter {
    pub fn missions(&self) -> impl Iterator<Item = Ordinal> + use<> {
        self.numbers.clone().map(Ordinal::of)
    }
}

/// The campaign in the order in which it is played. A mission's number never changes.
pub static CHAPTERS: [Chapter; 4] = [
    Chapter {
        title: "Learning to drive",
        numbers: 1..=3,
    },
    Chapter {
        title: "Buried traps: prove each step",
        numbers: 19..=28,
    },
    Chapter {
        title: "The detector: work out where the gold is",
        numbers: 13..=18,
    },
    Chapter {
        title: "Expeditions: waste no command",
        numbers: 4..=12,
    },
];

pub fn missions_in_order() -> impl Iterator<Item = Ordinal> {
    CHAPTERS.iter().flat_map(Chapter::missions)
}

pub static CAMPAIGN: LazyLock<Vec<CampaignMission>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Campaign {
        mission: Vec<Entry>,
    }
    #[derive(Deserialize)]
    struct Entry {
        title: String,
        about: String,
        #[serde(flatten)]
        settings: toml::Table,
    }
    let mission = |(index, entry): (usize, Entry)| {
        let mut recipe = RoverSetup {
            source: MarsSource::Mission(Ordinal::at_index(index)),
            ..RoverSetup::new(Seed(0), Mode::Uplink)
        };
        for (name, value) in entry.settings {
            recipe
                .set(&name, value.as_str().unwrap_or(&value.to_string()))
                .expect("the campaign is tested");
        }
        CampaignMission {
            title: entry.title,
            about: entry.about,
            recipe,
        }
    };
    let campaign: Campaign =
        toml::from_str(include_str!("../../assets/campaign.toml")).expect("the campaign is tested");
    let entries = campaign.mission.into_iter();
    entries.enumerate().map(mission).collect()
});
