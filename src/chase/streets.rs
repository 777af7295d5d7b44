//! Where a figure may step. The rules, the AIs, the forecast and the window all ask here.

use std::collections::VecDeque;

use crate::grid::{Direction, Grid, Position, Size};

/// The ways through a city.
#[derive(Clone, Debug)]
pub(crate) struct Streets {
    size: Size,
    /// `None` for a city with no buildings, which keeps the classic chase fast.
    is_built_on: Option<Grid<bool>>,
}

/// The number of moves from one cell to each of those that are joined to it.
pub(crate) struct Distances {
    moves: Grid<Option<u32>>,
    /// The same cells, nearest first.
    pub in_order: Vec<Position>,
}

impl Distances {
    pub fn to(&self, at: Position) -> Option<u32> {
        self.moves[at]
    }
}

impl Streets {
    pub fn new(size: Size, buildings: &[Position]) -> Self {
        let mark_buildings = || {
            let mut is_built_on = Grid::filled(size, false);
            for &at in buildings {
                is_built_on[at] = true;
            }
            is_built_on
        };
        Self {
            size,
            is_built_on: (!buildings.is_empty()).then(mark_buildings),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_buildings(&self) -> bool {
        self.is_built_on.is_some()
    }

    /// Whether a cell is in the city, and has no building on it.
    pub fn contains(&self, at: Position) -> bool {
        self.size.contains(at) && self.is_built_on.as_ref().is_none_or(|cells| !cells[at])
    }

    /// The cell that a move leads to, unless the move is not allowed.
    pub fn step(&self, from: Position, direction: Direction) -> Option<Position> {
        self.size
            .step(from, direction.offset())
            .filter(|&to| self.contains(to))
    }

    /// Every allowed direction, with the cell that it leads to.
    pub fn moves_from(&self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(from, direction)?)))
    }

    /// The allowed directions, as one bit for each direction's number.
    pub fn open_directions(&self, from: Position) -> u8 {
        let bit = |direction| u8::from(self.step(from, direction).is_some()) << direction as u8;
        Direction::ALL.into_iter().map(bit).sum()
    }

    /// The straight line from a cell, as far as the border or the first building.
    pub fn line(&self, from: Position, direction: Direction) -> impl Iterator<Item = Position> {
        let next = move |&at: &Position| self.step(at, direction);
        std::iter::successors(next(&from), next)
    }

    /// Searches outwards, breadth first, over all the streets that are joined to this one.
    pub fn distances_from(&self, from: Position) -> Distances {
        let mut moves = Grid::filled(self.size, None);
        let mut in_order = Vec::new();
        let mut queue = VecDeque::from([(from, 0)]);
        moves[from] = Some(0);
        while let Some((at, distance)) = queue.pop_front() {
            in_order.push(at);
            for (_, to) in self.moves_from(at) {
                if moves[to].is_none() {
                    moves[to] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
            }
        }
        Distances { moves, in_order }
    }

    /// The streets that cannot be reached from this one.
    pub fn sealed_off_from(&self, from: Position) -> impl Iterator<Item = Position> {
        let distances = self.has_buildings().then(|| self.distances_from(from));
        distances.into_iter().flat_map(move |distances| {
            let cells = self.size.cells();
            cells.filter(move |&at| self.contains(at) && distances.to(at).is_none())
        })
    }
}
