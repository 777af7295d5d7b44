//! Who picks the moves. A strategy only looks; the rules make the move.

mod hunter;
mod lookahead;
mod mastermind;
mod random;
mod situation;
mod sketch;
mod tactician;
mod wary;

use strum::{Display, EnumString, VariantNames};

use super::{Chase, Figure, Loot, OfficerId, RobberId, Side};
use crate::game::Roll;
use crate::grid::{Direction, Position};
pub use situation::Situation;
use sketch::Sketch;

/// A way to pick moves for one side.
pub trait Strategy {
    /// One of [`Situation::moves`]. To keep a seed's game the same everywhere, take any chance
    /// from [`Situation::roll`] and never look at the clock.
    fn choose(&mut self, situation: &Situation<'_>) -> Direction;
}

/// The built-in police, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum PoliceAi {
    /// The classic dice.
    #[default]
    Random,
    /// Closes on the nearest robber.
    Hunter,
    /// Looks ahead, corners, prefers full bags, and splits the officers up.
    Tactician,
}

/// The built-in robbers, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum RobberAi {
    /// The classic dice.
    #[default]
    Random,
    /// Goes for value, and keeps out of reach.
    Wary,
    /// Looks ahead, plans chains, shares out the city, and keeps the rich bags safe.
    Mastermind,
}

/// What a figure is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Wandering,
    Seeking,
    Chasing(RobberId),
    Fleeing(OfficerId),
    Fetching(Position),
}

impl Strategy for PoliceAi {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        match self {
            Self::Random => random::choose(situation),
            Self::Hunter => hunter::choose(&Sketch::of(situation), situation.dice),
            Self::Tactician => tactician::choose(situation),
        }
    }
}

impl Strategy for RobberAi {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        match self {
            Self::Random => random::choose(situation),
            Self::Wary => wary::choose(&Sketch::of(situation), situation.dice),
            Self::Mastermind => mastermind::choose(situation),
        }
    }
}

impl<L: Loot> Chase<L> {
    /// What a figure on the board is after, if its side is played by the given AI.
    pub(crate) fn intent_of(
        &self,
        figure: Figure,
        police: PoliceAi,
        robbers: RobberAi,
    ) -> Option<Intent> {
        let situation = Situation::new(self, figure, Roll::default())?;
        let sketch = Sketch::of(&situation);
        Some(match (figure.side(), police, robbers) {
            (Side::Police, PoliceAi::Random, _) | (Side::Robbers, _, RobberAi::Random) => {
                random::intent(&situation)
            }
            (Side::Police, PoliceAi::Hunter, _) => hunter::intent(hunter::nearest_robber(&sketch)),
            (Side::Police, PoliceAi::Tactician, _) => hunter::intent(tactician::quarry(&sketch)),
            (Side::Robbers, _, RobberAi::Wary) => {
                wary::intent(&sketch, wary::best_loot(&sketch, |_| 0))
            }
            (Side::Robbers, _, RobberAi::Mastermind) => {
                wary::intent(&sketch, mastermind::own_share(&sketch))
            }
        })
    }
}
