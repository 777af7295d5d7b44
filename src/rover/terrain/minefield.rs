//! Minefield: a plain sown with traps in staggered rows, thick in some belts and thin in others.
//!
//! Think of the map as a chessboard. A cell of one colour gets a trap with a chance that follows a smooth
//! noise, from none to nearly always. A cell of the other colour hardly ever gets one.
//!
//! So traps are seldom side by side, and in a thin belt there is usually a way between them. A thick
//! belt is a wall, since the rover cannot drive diagonally. With so few hills to stop it, a blind
//! sequence is a real gamble here.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Noise;
use crate::grid::{Grid, Size};
use crate::rover::making::Onlooker;
use crate::rover::{Stage, Tile};

/// Fills each cell by a chance that depends on its colour and its belt.
pub fn lay_mines(size: Size, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) -> Grid<Tile> {
    let belts = Noise::new(rng, 5.0);
    let parity = rng.random_range(0..2);
    let tiles = super::fill_by_rows(size, onlooker, |at| {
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
    });
    onlooker.end_stage(Stage::LayMines, &tiles);
    tiles
}
