//! What a move can do. The animation, the log and the sound all read these.

use bevy::reflect::Reflect;
use serde::Serialize;
use strum::{Display, IntoStaticStr};

use super::{Dollars, Edit, Figure, OfficerId, RobberId};
use crate::grid::Position;

/// One thing that happened during a move. An `origin` says which piece of loot it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseEvent {
    Moved {
        figure: Figure,
        from: Position,
        to: Position,
    },
    /// A robber bumped into another, and this many of its pieces are about to fall.
    Greeted {
        robber: RobberId,
        other: RobberId,
        at: Position,
        spills: u32,
    },
    /// One piece flew out of a bag and landed on the street.
    Spilled {
        robber: RobberId,
        from: Position,
        to: Position,
        value: Dollars,
        origin: Position,
    },
    PickedUp {
        robber: RobberId,
        at: Position,
        value: Dollars,
        origin: Position,
    },
    BagFull {
        robber: RobberId,
        at: Position,
        value: Dollars,
        origin: Position,
    },
    ExtraMove {
        robber: RobberId,
        at: Position,
    },
    /// `worth` is what its bag held.
    Arrested {
        robber: RobberId,
        by: OfficerId,
        at: Position,
        worth: Dollars,
    },
    /// An officer took a piece off the street.
    Confiscated {
        officer: OfficerId,
        at: Position,
        value: Dollars,
        origin: Position,
    },
    /// A what-if was made.
    Edited(Edit),
    Ended(Outcome),
}

/// How a chase ended.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The last turn is over. The robbers win, unless they must bribe.
    Escaped,
    /// No robber is active.
    Caught,
    /// The haul reached the bribe.
    Bribed,
    /// The player gave up.
    Quit,
}
