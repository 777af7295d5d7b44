//! What a move can do. The animation, the log, the sound and the lab all read these.

use serde::Serialize;
use strum::{Display, IntoStaticStr};

use super::{Dollars, Figure, OfficerId, RobberId, Side};
use crate::grid::Position;

/// One thing that happened during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChaseEvent {
    /// A figure stepped to a neighbouring cell.
    Moved {
        /// Who moved.
        figure: Figure,
        /// The cell that it left.
        from: Position,
        /// The cell that it came to.
        to: Position,
    },
    /// A robber bumped into another.
    Greeted {
        /// The robber concerned.
        robber: RobberId,
        /// The one bumped into.
        other: RobberId,
        /// Where it happened.
        at: Position,
        /// How many pieces are about to fall.
        spills: u32,
    },
    /// One piece flew out of a bag and landed on the street.
    Spilled {
        /// The robber concerned.
        robber: RobberId,
        /// The cell that it left.
        from: Position,
        /// The cell that it came to.
        to: Position,
        /// What the piece is worth.
        value: Dollars,
    },
    /// A robber put a piece in its bag.
    PickedUp {
        /// The robber concerned.
        robber: RobberId,
        /// Where it happened.
        at: Position,
        /// What the piece is worth.
        value: Dollars,
    },
    /// A robber had no room for a piece.
    BagFull {
        /// The robber concerned.
        robber: RobberId,
        /// Where it happened.
        at: Position,
        /// What the piece is worth.
        value: Dollars,
    },
    /// A greedy robber earned another move.
    ExtraMove {
        /// The robber concerned.
        robber: RobberId,
        /// Where it happened.
        at: Position,
    },
    /// A robber was taken off the board.
    Arrested {
        /// The robber concerned.
        robber: RobberId,
        /// The arresting officer.
        by: OfficerId,
        /// Where it happened.
        at: Position,
        /// What its bag held.
        worth: Dollars,
    },
    /// An officer took a piece off the street.
    Confiscated {
        /// The officer concerned.
        officer: OfficerId,
        /// Where it happened.
        at: Position,
        /// What the piece is worth.
        value: Dollars,
    },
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
