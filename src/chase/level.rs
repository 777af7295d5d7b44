//! The three levels, of opponents and of puzzles.

use strum::{Display, EnumString, VariantArray};

use super::{PoliceAi, RobberAi};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    clap::ValueEnum,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    /// As it is written in a menu or a title.
    pub fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
        }
    }

    pub fn police(self) -> PoliceAi {
        match self {
            Self::Easy => PoliceAi::Random,
            Self::Normal => PoliceAi::Hunter,
            Self::Hard => PoliceAi::Tactician,
        }
    }

    pub fn robbers(self) -> RobberAi {
        match self {
            Self::Easy => RobberAi::Random,
            Self::Normal => RobberAi::Wary,
            Self::Hard => RobberAi::Mastermind,
        }
    }

    /// The level of the AI that has this name on the command line, if it has one.
    pub fn of_ai(name: &str) -> Option<Self> {
        let is_named = |level: &Self| {
            level.police().to_string() == name || level.robbers().to_string() == name
        };
        Self::VARIANTS.iter().copied().find(is_named)
    }
}
