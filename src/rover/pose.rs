//! A place and a heading.

use crate::grid::{Heading, Position, Size};

/// Where the rover stands, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Its cell.
    pub at: Position,
    /// The way it faces.
    pub heading: Heading,
}

impl Pose {
    /// The cell in front, unless that is over the edge.
    pub fn ahead(self, size: Size) -> Option<Position> {
        size.step(self.at, self.heading.offset())
    }

    /// The cells that the sensor reads: ahead-left, ahead and ahead-right.
    pub fn sensed(self, size: Size) -> [Option<Position>; 3] {
        let ahead = self.ahead(size);
        let beside = |heading: Heading| size.step(ahead?, heading.offset());
        [
            beside(self.heading.left()),
            ahead,
            beside(self.heading.right()),
        ]
    }

    /// The pose after a quarter turn to the left.
    pub const fn left(self) -> Self {
        Self {
            heading: self.heading.left(),
            ..self
        }
    }

    /// The pose after a quarter turn to the right.
    pub const fn right(self) -> Self {
        Self {
            heading: self.heading.right(),
            ..self
        }
    }
}
