//! What the boards of each level are made of.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::chase::Layout;
use crate::game::Level;
use crate::grid::{Position, Size};

pub struct Recipe {
    side: u32,
    /// Each is one or two cells.
    houses: usize,
    jewels: usize,
    bloodhounds: RangeInclusive<u32>,
    pub turns: u32,
    /// How long the solution may be.
    pub moves: RangeInclusive<usize>,
}

impl Recipe {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                side: 5,
                houses: 2,
                jewels: 6,
                bloodhounds: 1..=1,
                turns: 3,
                moves: 4..=6,
            },
            Level::Normal => Self {
                side: 6,
                houses: 3,
                jewels: 9,
                bloodhounds: 1..=2,
                turns: 4,
                moves: 6..=9,
            },
            Level::Hard => Self {
                side: 7,
                houses: 5,
                jewels: 12,
                bloodhounds: 2..=2,
                turns: 5,
                moves: 8..=12,
            },
        }
    }

    /// A random board, unless it has a sealed street or starts with an officer at arm's length.
    pub fn scatter(&self, rng: &mut ChaCha8Rng) -> Option<Layout> {
        let size = Size::new(self.side, self.side).ok()?;
        let mut buildings = Vec::new();
        for _ in 0..self.houses {
            let at = size.position_of(rng.random_range(0..size.area() as u32) as usize);
            let towards = if rng.random() { (0, 1) } else { (1, 0) };
            buildings.push(at);
            buildings.extend(size.step(at, towards));
        }
        buildings.sort_unstable();
        buildings.dedup();

        // A jewel on the first cell would be worth nothing, so nothing starts there.
        let is_free = |at: &Position| !buildings.contains(at);
        let mut free: Vec<_> = size.cells().skip(1).filter(is_free).collect();
        free.shuffle(rng);
        let bloodhounds = rng.random_range(self.bloodhounds.clone()) as usize;
        // Things are listed in reading order, so that the board is the same when it is drawn.
        let mut take = |count| {
            let mut cells: Vec<_> = free.drain(..count).collect();
            cells.sort_unstable();
            cells
        };
        let layout = Layout {
            size,
            jewels: take(self.jewels),
            ordinary: Vec::new(),
            greedy: take(1),
            police: take(bloodhounds),
            buildings,
        };
        let is_clear = |officer: &Position| officer.king_distance(layout.greedy[0]) > 1;
        (layout.police.iter().all(is_clear) && layout.sealed_streets().first().copied().is_none())
            .then_some(layout)
    }
}
