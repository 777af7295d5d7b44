//! What a move can do. The animation, the log, the sound and the lab all read these.

use serde::Serialize;
use strum::{Display, IntoStaticStr};

use super::{Dollars, Figure, OfficerId, RobberId, Side};
use crate::grid::Position;

/// One thing that happened during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub enum ChaseEvent {
    /// A figure stepped to a neighbouring cell.
    Moved { figure: Figure, from: Position, to: Position },
    /// A robber bumped into another, and is about to spill this many pieces.
    Greeted { robber: RobberId, other: RobberId, at: Position, spills: u32 },
    /// One piece flew out of a bag and landed on the street.
    Spilled { robber: RobberId, from: Position, to: Position, value: Dollars },
    /// A robber put a piece in its bag.
    PickedUp { robber: RobberId, at: Position, value: Dollars },
    /// A robber had no room for a piece.
    BagFull { robber: RobberId, at: Position, value: Dollars },
    /// A greedy robber earned another move.
    ExtraMove { robber: RobberId, at: Position },
    /// A robber was taken off the board, with a bag of this worth.
    Arrested { robber: RobberId, by: OfficerId, at: Position, worth: Dollars },
    /// An officer took a piece off the street.
    Confiscated { officer: OfficerId, at: Position, value: Dollars },
    /// The chase is over.
    Ended(Outcome),
}

/// How a chase ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The last turn is over.
    Escaped,
    /// No robber is active.
    Caught,
    /// The haul reached the bribe.
    Bribed,
    /// The player gave up.
    Quit,
}

impl Outcome {
    /// Who won, unless the game was given up.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Escaped | Self::Bribed => Some(Side::Robbers),
            Self::Caught => Some(Side::Police),
            Self::Quit => None,
        }
    }
}
