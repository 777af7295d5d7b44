//! The AI that each level stands for.

use super::{PoliceAi, RobberAi};
use crate::game::Level;

impl Level {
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
        Self::ALL.into_iter().find(is_named)
    }
}
