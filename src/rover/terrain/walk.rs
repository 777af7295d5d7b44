//! The classic scheme: static, and a random walk that clears its way and drops the gold.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::grid::{Grid, Heading, Size};
use crate::rover::Tile;

/// On a map crowded with gold, the walk would take ages to find the last bare cells. It stops
/// after this many steps for each cell, and the last stage places the rest.
const STEPS_PER_CELL: usize = 20;

pub fn shape(size: Size, gold: usize, rng: &mut ChaCha8Rng) -> Grid<Tile> {
    let mut tiles = Grid::from_fn(size, |_| match rng.random_range(0..100_u8) {
        0..62 => Tile::Ground,
        62..90 => Tile::Hill,
        _ => Tile::Trap,
    });
    let mut at = size.centre();
    tiles[at] = Tile::Ground;
    let mut heading = Heading::ALL[rng.random_range(0..4)];
    let mut dropped = 0;
    for _ in 0..STEPS_PER_CELL * size.area() + 1000 {
        if dropped == gold {
            break;
        }
        match size.step(at, heading.offset()) {
            Some(next) => at = next,
            None => heading = heading.reversed(),
        }
        if tiles[at] != Tile::Gold && at != size.centre() {
            let drops = rng.random_ratio(1, 10);
            tiles[at] = if drops { Tile::Gold } else { Tile::Ground };
            dropped += usize::from(drops);
        }
        heading = match rng.random_range(0..5_u8) {
            0 => heading.left(),
            1 => heading.right(),
            _ => heading,
        };
    }
    tiles
}
