//! How much the autopilot wants to see, or reach, each cell.
//!
//! What costs most in a mission is going back. So the cells worth most are those that would be
//! left behind, away from the bulk of the unseen ground. The weights were fitted by an evolution
//! strategy, on other seeds than the benchmark uses, and rounded.

use smallvec::SmallVec;

use super::RouteBias;
use crate::grid::{Heading, Position};
use crate::rover::{MAST_RANGE, Mapper, Pose, Tile};

/// Points, where an ordinary unseen cell is worth about 1000.
pub type Worth = u32;

/// The largest pocket of unseen cells that is measured.
const POCKET: usize = 20;
/// How far round the rover the bulk of the unseen ground is looked for.
const HORIZON: u16 = 14;

pub struct Curiosity<'a> {
    mapper: &'a Mapper,
    rover: Position,
    bias: RouteBias,
    /// The middle of the unseen cells nearby, as row and column.
    bulk: (f32, f32),
}

impl<'a> Curiosity<'a> {
    pub fn new(mapper: &'a Mapper, rover: Position, bias: RouteBias) -> Self {
        let mut rows = 0.0;
        let mut cols = 0.0;
        let mut total = f32::EPSILON;
        for (first, tiles) in mapper.tiles().rows_around(rover, HORIZON) {
            for (col, _) in (first.col..).zip(tiles).filter(|(_, tile)| tile.is_none()) {
                let at = Position::new(first.row, col);
                let weight = if ways_in(mapper, at) > 0 { 1.0 } else { 0.7 };
                rows += weight * f32::from(at.row);
                cols += weight * f32::from(at.col);
                total += weight;
            }
        }
        Self {
            mapper,
            rover,
            bias,
            bulk: (rows / total, cols / total),
        }
    }

    /// What it is worth to have an unseen cell in the sensor, or to drive onto a seen one.
    pub fn worth(&self, at: Position) -> Worth {
        let worth = match self.mapper.tile(at) {
            None => self.sight(at),
            Some(Tile::Gold) => Some(4.0 + 2.4 * self.remoteness(at)),
            Some(Tile::Mast) => {
                Some(self.unseen_around(at, MAST_RANGE)).filter(|&cells| cells > 0.0)
            }
            _ => None,
        };
        let liking = 1.0 + 0.6 * self.bias.liking_for(at, self.mapper.size());
        // Never rounded to nothing, so that no cell that may matter is passed over for good.
        worth.map_or(0, |worth| ((1000.0 * worth * liking) as Worth).max(10))
    }

    /// A factor for a sequence that ends in this pose. It should leave the next one a good start.
    pub fn ending_factor(&self, pose: Pose) -> f32 {
        let size = self.mapper.size();
        let is_unseen = |at: &Position| self.mapper.tile(*at).is_none();
        let frontier = pose.ahead(size).filter(is_unseen);
        let beyond = frontier.map_or(0, |at| {
            Pose { at, ..pose }
                .sensed(size)
                .into_iter()
                .flatten()
                .filter(is_unseen)
                .count()
        });
        1.0 + 0.72 * f32::from(frontier.is_some())
            + 0.03 * beyond as f32
            + 0.045 * self.unseen_around(pose.at, 2)
    }

    fn sight(&self, at: Position) -> Option<f32> {
        let pocket = self.pocket_size(at)?;
        let ways_in = ways_in(self.mapper, at);
        let is_obstacle = |tile: Option<Tile>| tile.is_some_and(|tile| !tile.is_safe());
        let obstacles = |reach| self.count_around(at, reach, is_obstacle);
        let surroundings = 1.0
            + 1.55 * (1.0 - self.unseen_around(at, 2) / 25.0)
            // Rock beside a cell makes it likely to be rock; rock further off makes it a passage.
            - 0.57 * obstacles(1)
            + 0.19 * obstacles(2)
            - 0.6 * (1.0 - pocket as f32 / POCKET as f32)
            + 0.9 * f32::from(ways_in > 1)
            - 0.06 * f32::from(at.taxi_distance(self.rover).min(8));
        let access = if ways_in > 0 { 1.0 } else { 0.6 };
        Some(
            access
                * surroundings.max(0.05)
                * self.odds_of_gold(at)
                * (1.0 + 0.6 * self.remoteness(at)),
        )
    }

    /// Gold tends to keep its distance from other gold, and from the landing site.
    fn odds_of_gold(&self, at: Position) -> f32 {
        let mut nearest = 5;
        for (first, cells) in self.mapper.landmarks().rows_around(at, 4) {
            if !cells.contains(&true) {
                continue;
            }
            for (col, _) in (first.col..)
                .zip(cells)
                .filter(|(_, is_landmark)| **is_landmark)
            {
                nearest = at.taxi_distance(Position::new(first.row, col)).min(nearest);
            }
        }
        0.4 + 0.12 * f32::from(nearest)
    }

    /// How much further from the bulk of the unseen ground a cell is than the rover, from -1 to 1.
    fn remoteness(&self, at: Position) -> f32 {
        let distance = |at: Position| {
            0.7 * (f32::from(at.row) - self.bulk.0).abs()
                + 1.1 * (f32::from(at.col) - self.bulk.1).abs()
        };
        ((distance(at) - distance(self.rover)) / 6.0).clamp(-1.0, 1.0)
    }

    fn unseen_around(&self, at: Position, reach: u16) -> f32 {
        self.count_around(at, reach, |tile| tile.is_none())
    }

    fn count_around(&self, at: Position, reach: u16, counts: impl Fn(Option<Tile>) -> bool) -> f32 {
        let rows = self.mapper.tiles().rows_around(at, reach);
        let in_row = |(_, tiles): (_, &[_])| tiles.iter().filter(|&&tile| counts(tile)).count();
        rows.map(in_row).sum::<usize>() as f32
    }

    /// The unseen cells joined to this one. `None` if only hills and traps surround them, since
    /// no gold can lie there.
    fn pocket_size(&self, at: Position) -> Option<usize> {
        // Most cells border on the great unknown, which a straight line shows at far less cost.
        let size = self.mapper.size();
        let is_open = |heading: Heading| {
            let line = std::iter::successors(Some(at), |&at| size.step(at, heading.offset()));
            let unseen = line.take_while(|&at| self.mapper.tile(at).is_none());
            unseen.take(POCKET).count() == POCKET
        };
        if Heading::ALL.into_iter().any(is_open) {
            return Some(POCKET);
        }
        let mut pocket = SmallVec::<[Position; POCKET]>::from_slice(&[at]);
        let mut next = 0;
        let mut has_way_in = false;
        while let Some(&cell) = pocket.get(next) {
            for near in self.mapper.size().neighbours(cell) {
                match self.mapper.tile(near) {
                    Some(tile) => has_way_in |= tile.is_safe(),
                    None if pocket.len() == POCKET => return Some(POCKET),
                    None if !pocket.contains(&near) => pocket.push(near),
                    None => {}
                }
            }
            next += 1;
        }
        has_way_in.then_some(pocket.len())
    }
}

/// This is asked for hundreds of cells in each plan, so the four sides are written out.
fn ways_in(mapper: &Mapper, Position { row, col }: Position) -> usize {
    let is_open = |row, col| {
        usize::from(
            mapper
                .tile(Position::new(row, col))
                .is_some_and(Tile::is_safe),
        )
    };
    is_open(row.wrapping_sub(1), col)
        + is_open(row + 1, col)
        + is_open(row, col.wrapping_sub(1))
        + is_open(row, col + 1)
}
