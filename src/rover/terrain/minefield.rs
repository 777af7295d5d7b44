//! A plain sown with traps in staggered rows, thick in some belts and thin in others.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Noise;
use crate::grid::{Grid, Size};
use crate::rover::Tile;

pub fn shape(size: Size, rng: &mut ChaCha8Rng) -> Grid<Tile> {
    let belts = Noise::new(rng, 5.0);
    let parity = rng.random_range(0..2);
    Grid::from_fn(size, |at| {
        let chance = if (at.row + at.col) % 2 == parity {
            0.42 + 0.5 * belts.at(at)
        } else {
            0.02
        };
        match rng.random::<f32>() {
            roll if roll < chance => Tile::Trap,
            roll if roll > 0.99 => Tile::Hill,
            _ => Tile::Ground,
        }
    })
}
