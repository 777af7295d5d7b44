//! Where a figure may step. The rules, the AIs, the forecast and the window all ask here.

use crate::grid::{Direction, Position, Size};

/// The ways through a city.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Streets {
    size: Size,
}

impl Streets {
    pub fn new(size: Size) -> Self {
        Self { size }
    }

    /// The cell that a move leads to, unless the move is not allowed.
    pub fn step(self, from: Position, direction: Direction) -> Option<Position> {
        self.size.step(from, direction.offset())
    }

    /// Every allowed direction, with the cell that it leads to.
    pub fn moves_from(self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(from, direction)?)))
    }

    /// The allowed directions, as one bit for each direction's number.
    pub fn open_directions(self, from: Position) -> u8 {
        let bit = |direction| u8::from(self.step(from, direction).is_some()) << direction as u8;
        Direction::ALL.into_iter().map(bit).sum()
    }
}
