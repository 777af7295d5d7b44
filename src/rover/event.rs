//! What a command can do.

use bevy::reflect::Reflect;
use serde::Serialize;
use strum::{Display, IntoStaticStr};

use super::Tile;
use crate::grid::{Heading, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoverEvent {
    Turned {
        from: Heading,
        to: Heading,
    },
    Moved {
        from: Position,
        to: Position,
    },
    /// `hill` is `None` at the edge.
    Blocked {
        hill: Option<Position>,
    },
    Collected {
        at: Position,
    },
    /// A cell entered the mapper.
    Sighted {
        at: Position,
        tile: Tile,
    },
    Bogged {
        at: Position,
    },
    Recharged {
        at: Position,
    },
    Relayed {
        at: Position,
    },
    Ended(Outcome),
}

/// How a mission ended.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// All the gold is collected.
    Won,
    /// The rover drove into a trap.
    Trapped,
    /// The battery ran flat.
    Stranded,
    /// The player gave up.
    Quit,
}

impl Outcome {
    /// Such as "Wrecked".
    pub(crate) fn headline(self) -> &'static str {
        match self {
            Self::Won => "Mission complete",
            Self::Trapped => "Wrecked",
            Self::Stranded => "Stranded",
            Self::Quit => "Mission given up",
        }
    }

    /// Why the mission ended, with the rover on this cell.
    pub(crate) fn explain(self, at: Position) -> String {
        match self {
            Self::Won => "The rover collected all the gold".into(),
            Self::Trapped => format!("The rover drove into the trap at {at}"),
            Self::Stranded => format!("The battery ran flat at {at}"),
            Self::Quit => "The mission was given up".into(),
        }
    }
}
