//! The part of a city that an AI looks at, with the street distance between any two of its cells.
//!
//! A small city is one district, whose distances are worked out once for the whole game. In a
//! large city each decision has its own district round the mover, so its cost does not grow.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::patch::Patch;
use super::streets::Streets;
use super::{Dollars, value_at};
use crate::grid::{Direction, Position, Size};

/// The most rows, and the most columns.
const LONGEST_SIDE: u16 = 32;
pub const MOST_CELLS: usize = (LONGEST_SIDE as usize).pow(2);
/// The distance between cells that the district's own streets do not join.
const FAR: u16 = MOST_CELLS as u16;

/// A cell of a district, numbered in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(pub u16);

#[derive(Clone)]
pub struct District {
    patch: Patch,
    map: Arc<StreetMap>,
}

/// Keeps the street map for the next decision, wherever it would be the same again.
#[derive(Default)]
pub struct Districts(OnceLock<Arc<StreetMap>>);

struct StreetMap {
    size: Size,
    cells: Vec<MapCell>,
}

struct MapCell {
    /// Counted from the district's corner.
    at: Position,
    exits: SmallVec<[(Direction, Cell); 8]>,
    /// Filled in when it is first asked for.
    distances: OnceLock<Box<[u16]>>,
}

/// The number of moves by street from one cell to each of the others.
#[derive(Clone, Copy)]
pub struct DistancesFrom<'a>(&'a [u16]);

impl DistancesFrom<'_> {
    pub fn to(self, cell: Cell) -> u16 {
        self.0[usize::from(cell.0)]
    }
}

/// Whether a city of this size is a single district.
pub fn is_one_district(size: Size) -> bool {
    size.longer_side() <= LONGEST_SIDE
}

impl Districts {
    pub fn round(&self, streets: &Streets, centre: Position) -> District {
        let city = streets.size();
        let patch = Patch::round(city, centre, LONGEST_SIDE);
        let survey = || Arc::new(StreetMap::new(streets, patch));
        let map = if patch.size == city || !streets.has_buildings() {
            self.0.get_or_init(survey).clone()
        } else {
            survey()
        };
        District { patch, map }
    }
}

impl StreetMap {
    fn new(streets: &Streets, patch: Patch) -> Self {
        let size = patch.size;
        let map_cell = |at: Position| {
            let in_city = patch.in_city(at);
            let exit = |(direction, _): (Direction, Position)| {
                let to = size.step(at, direction.offset())?;
                Some((direction, Cell(size.index_of(to) as u16)))
            };
            MapCell {
                at,
                exits: streets.moves_from(in_city).filter_map(exit).collect(),
                distances: OnceLock::new(),
            }
        };
        Self {
            size,
            cells: size.cells().map(map_cell).collect(),
        }
    }

    fn measure_from(&self, from: Cell) -> Box<[u16]> {
        let mut distances = vec![FAR; self.cells.len()];
        let mut queue = Vec::with_capacity(self.cells.len());
        distances[usize::from(from.0)] = 0;
        queue.push(usize::from(from.0));
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for &(_, to) in &self.cells[cell].exits {
                let to = usize::from(to.0);
                if distances[to] == FAR {
                    distances[to] = distances[cell] + 1;
                    queue.push(to);
                }
            }
        }
        distances.into()
    }
}

impl District {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.map.cells.len() as u16).map(Cell)
    }

    /// `None` for a cell of the city that is outside the district.
    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        let inside = self.patch.inside(at)?;
        Some(Cell(self.patch.size.index_of(inside) as u16))
    }

    pub fn position_of(&self, cell: Cell) -> Position {
        self.patch.in_city(self.map_cell(cell).at)
    }

    /// What loot on this cell is worth.
    pub fn value_at(&self, cell: Cell) -> Dollars {
        value_at(self.position_of(cell))
    }

    /// The allowed moves from a cell, in the order of their directions' numbers.
    pub fn exits(&self, from: Cell) -> &[(Direction, Cell)] {
        &self.map_cell(from).exits
    }

    pub fn distances_from(&self, from: Cell) -> DistancesFrom<'_> {
        let distances = &self.map_cell(from).distances;
        DistancesFrom(distances.get_or_init(|| self.map.measure_from(from)))
    }

    /// The square of the distance in a straight line, over any buildings.
    pub fn squared_distance(&self, from: Cell, to: Cell) -> u32 {
        let from = self.map_cell(from).at;
        from.squared_distance(self.map_cell(to).at)
    }

    /// How many moves an officer on `from` needs to pin a robber on `to` against the border, if
    /// no buildings are in the way.
    pub fn moves_to_corner(&self, from: Cell, to: Cell) -> u16 {
        let from = self.map_cell(from).at;
        let to = self.map_cell(to).at;
        let to_border = |officer: u16, robber: u16, length: u16| match robber.cmp(&officer) {
            Ordering::Less => officer,
            Ordering::Equal => 0,
            Ordering::Greater => length - 1 - officer,
        };
        let size = self.map.size;
        to_border(from.row, to.row, size.rows()).max(to_border(from.col, to.col, size.cols()))
    }

    fn map_cell(&self, cell: Cell) -> &MapCell {
        &self.map.cells[usize::from(cell.0)]
    }
}
