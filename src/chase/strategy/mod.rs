//! Who picks the moves. A strategy only looks; the rules make the move.

pub(super) mod bloodhound;
mod evaluation;
mod habits;
mod hunter;
mod lookahead;
mod mastermind;
mod random;
pub(super) mod search;
mod situation;
mod sketch;
mod solver;
mod tactician;
mod wary;

use strum::{Display, EnumString, VariantNames};

use super::district::is_one_district;
use super::{Chase, Figure, Loot, OfficerId, RobberId, Side};
use crate::game::Roll;
use crate::grid::{Direction, Position};
pub use situation::Situation;
use sketch::SketchedFigure;
pub(super) use sketch::{Sketch, SketchState};
pub(crate) use solver::{Opponent, Reply, Solution};

/// A way to pick moves for one side.
pub trait Strategy {
    /// One of [`Situation::moves`]. To keep a seed's game the same everywhere, take any chance
    /// from [`Situation::roll`] and never look at the clock.
    fn choose(&mut self, situation: &Situation<'_>) -> Direction;
}

/// The built-in police. The first three are the levels, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum PoliceAi {
    /// The classic dice.
    #[default]
    Random,
    /// Closes on the nearest robber.
    Hunter,
    /// Looks ahead, and chooses between cornering a robber and clearing the street.
    Tactician,
    /// Closes on the nearest robber with no dice, so that its every step can be foreseen.
    Bloodhound,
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
    /// Looks ahead, plans chains, and weighs each jewel against the risk to its bag.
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
            Self::Hunter if is_one_district(situation.city.size()) => {
                hunter::choose(&Sketch::of(situation), situation.dice).0
            }
            // In a large city the nearest robber may be off the sketch.
            Self::Hunter | Self::Bloodhound => bloodhound::choose(situation),
            Self::Tactician => match Sketch::of(situation) {
                sketch if sketch.robbers().is_empty() => bloodhound::choose(situation),
                sketch => tactician::choose(&sketch, situation.dice),
            },
        }
    }
}

impl Strategy for RobberAi {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        match self {
            Self::Random => random::choose(situation),
            Self::Wary => wary::choose(&Sketch::of(situation), situation.dice).0,
            Self::Mastermind => mastermind::choose(&Sketch::of(situation), situation.dice),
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
        let chasing = |quarry: Option<&SketchedFigure>| match quarry.map(|quarry| quarry.figure) {
            Some(Figure::Robber(id)) => Some(Intent::Chasing(id)),
            _ => None,
        };
        let intent = match (figure.side(), police, robbers) {
            (Side::Police, PoliceAi::Random, _) | (Side::Robbers, _, RobberAi::Random) => {
                Some(random::intent(&situation))
            }
            (Side::Robbers, ..) => Some(wary::intent(&sketch)),
            (Side::Police, PoliceAi::Hunter, _) if is_one_district(self.size()) => {
                chasing(hunter::nearest_robber(&sketch))
            }
            (Side::Police, PoliceAi::Tactician, _) => chasing(habits::quarry(&sketch)),
            (Side::Police, PoliceAi::Hunter | PoliceAi::Bloodhound, _) => None,
        };
        intent.or_else(|| Some(Intent::Chasing(bloodhound::quarry(&situation)?)))
    }

    /// The sketch round the figure whose move it is.
    pub(super) fn sketch(&self) -> Option<Sketch> {
        let situation = Situation::new(self, self.to_move()?, Roll::default())?;
        Some(Sketch::of(&situation))
    }
}
