//! A board that is being drawn. Unlike a game's board, it may be unfit to play.

mod checks;
mod piece;
mod sources;
mod stored;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::checks::{Analysis, Fault};
pub use self::piece::Piece;
use self::stored::StoredBlueprint;
use super::{MarsSource, RoverSetup, Setup};
use crate::chase::Layout;
use crate::grid::{Grid, Heading, Position, Size};
use crate::rover::{Mars, Pose, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredBlueprint", try_from = "StoredBlueprint")]
pub struct Blueprint {
    cells: Grid<Piece>,
    /// The cells of the figures, in the order in which they were placed. It decides their ids.
    figures: Vec<Position>,
    /// Which game it is, and its rules. The settings that shape a board mean nothing here.
    pub rules: Setup,
}

impl Blueprint {
    /// Its figures are numbered in reading order.
    pub(super) fn on_cells(cells: Grid<Piece>, rules: Setup) -> Self {
        let figures = cells.iter().filter(|(_, piece)| piece.is_figure());
        Self {
            figures: figures.map(|(at, _)| at).collect(),
            cells,
            rules,
        }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn piece_at(&self, at: Position) -> Piece {
        self.cells.get(at).copied().unwrap_or_default()
    }

    /// Puts a piece in place of whatever was on its cell. There is only ever one rover.
    pub fn put(&mut self, at: Position, piece: Piece) {
        if !self.size().contains(at) || self.cells[at] == piece {
            return;
        }
        if let (Piece::Rover(_), Some(old)) = (piece, self.rover()) {
            self.put(old.at, Piece::Nothing);
        }
        // A pad is of no use without a battery, so the first one brings that with it.
        let is_first_pad = piece == Piece::Tile(Tile::Pad) && self.cells_of(piece).is_empty();
        if let (true, Setup::Rover(rules)) = (is_first_pad, &mut self.rules) {
            rules.settings.battery = !rules.settings.buried;
        }
        match (self.cells[at].is_figure(), piece.is_figure()) {
            (false, true) => self.figures.push(at),
            (true, false) => self.figures.retain(|&other| other != at),
            _ => {}
        }
        self.cells[at] = piece;
    }

    /// Moves a piece, which changes places with whatever is on the other cell.
    pub fn swap(&mut self, from: Position, to: Position) {
        let size = self.size();
        if size.contains(from) && size.contains(to) {
            self.cells
                .values_mut()
                .swap(size.index_of(from), size.index_of(to));
            for at in self.figures.iter_mut().filter(|at| [from, to].contains(at)) {
                *at = if *at == from { to } else { from };
            }
        }
    }

    /// Adds or cuts off cells at the bottom and on the right.
    pub fn resize(&mut self, size: Size) {
        self.cells = Grid::from_fn(size, |at| self.piece_at(at));
        self.figures.retain(|&at| size.contains(at));
    }

    pub fn clear(&mut self) {
        self.cells = Grid::filled(self.size(), Piece::Nothing);
        self.figures.clear();
    }

    pub fn rover(&self) -> Option<Pose> {
        self.figures.iter().find_map(|&at| match self.cells[at] {
            Piece::Rover(heading) => Some(Pose { at, heading }),
            _ => None,
        })
    }

    /// The game on this board. It can be played only if there are no [`Blueprint::faults`].
    pub fn setup(&self) -> Setup {
        match &self.rules {
            Setup::Chase(rules) => Setup::Chase(rules.on_layout(Arc::new(self.layout()))),
            Setup::Rover(rules) => {
                let mut setup = RoverSetup::on_map(self.mars(), rules.mode, MarsSource::Drawn);
                setup.settings.battery = rules.settings.battery;
                setup.settings.detector = rules.settings.detector;
                setup.settings.buried = rules.settings.buried;
                Setup::Rover(setup)
            }
        }
    }

    /// Figures come in the order of their ids, and other pieces in reading order.
    pub fn cells_of(&self, piece: Piece) -> Vec<Position> {
        let holds_it = |at: &Position| self.cells[*at] == piece;
        if piece.is_figure() {
            self.figures.iter().copied().filter(holds_it).collect()
        } else {
            self.size().cells().filter(holds_it).collect()
        }
    }

    pub(super) fn layout(&self) -> Layout {
        Layout {
            size: self.size(),
            buildings: self.cells_of(Piece::Building),
            jewels: self.cells_of(Piece::Jewel),
            ordinary: self.cells_of(Piece::Robber),
            greedy: self.cells_of(Piece::GreedyRobber),
            police: self.cells_of(Piece::Officer),
        }
    }

    /// A map must have a landing cell, so with no rover the first free one stands in.
    pub(super) fn mars(&self) -> Mars {
        let is_free = |&at: &Position| self.cells[at] == Piece::Nothing;
        let stand_in = || Pose {
            at: self.size().cells().find(is_free).unwrap_or_default(),
            heading: Heading::North,
        };
        let tile_at = |at| match self.cells[at] {
            Piece::Tile(tile) => tile,
            _ => Tile::Ground,
        };
        Mars {
            tiles: Grid::from_fn(self.size(), tile_at),
            landing: self.rover().unwrap_or_else(stand_in),
            battery: None,
            detector: false,
            buried: false,
        }
    }
}
