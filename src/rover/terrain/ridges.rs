//! Ridges: long, roughly parallel walls of hills, broken by passes.
//!
//! The crests are lines about four cells apart, with one slope for the whole map. A smooth noise sways
//! each of them, and another thickens it here and there. A countdown leaves a pass every eight to
//! thirteen cells, and a thin stretch may get a trap at its foot.
//!
//! So the map is a row of valleys. The rover can follow one easily, but the gold is as likely to be in
//! the next, and it has to find the pass. No trap is put at the foot of a pass.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Noise;
use crate::grid::{Grid, Position, Size};
use crate::rover::making::Onlooker;
use crate::rover::{Stage, Tile};

/// Cells from one crest to the next.
const SPACING: f32 = 4.2;

/// Draws one ridge after another across a plain.
pub fn raise_ridges(size: Size, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) -> Grid<Tile> {
    let mut tiles = Grid::filled(size, Tile::Ground);
    onlooker.see(&tiles);
    let upright = rng.random_bool(0.5);
    let (length, breadth) = if upright {
        (size.rows(), size.cols())
    } else {
        (size.cols(), size.rows())
    };
    let cell = |along: u16, across: f32| {
        let across = (0.0..f32::from(breadth))
            .contains(&across)
            .then_some(across as u16)?;
        Some(if upright {
            Position::new(along, across)
        } else {
            Position::new(across, along)
        })
    };
    let sway = Noise::new(rng, 18.0);
    let bulk = Noise::new(rng, 4.0);
    let slope: f32 = rng.random_range(-0.45..0.45);
    let overhang = slope.abs() * f32::from(length) + SPACING;

    let mut base = rng.random_range(0.0..SPACING) - overhang;
    while base < f32::from(breadth) + overhang {
        let mut to_pass = rng.random_range(1..9_u8);
        for along in 0..length {
            let crest =
                base + slope * f32::from(along) + 1.2 * sway.sample(along.into(), 0.5 * base);
            let top = cell(along, crest);
            let foot = cell(along, crest + 1.0);
            to_pass = to_pass
                .checked_sub(1)
                .unwrap_or_else(|| rng.random_range(7..13));
            if let Some(top) = top.filter(|_| to_pass > 0) {
                tiles[top] = Tile::Hill;
            }
            match foot.filter(|_| to_pass > 1) {
                Some(foot) if bulk.at(foot) > 0.15 => tiles[foot] = Tile::Hill,
                Some(foot) if rng.random_ratio(1, 7) => tiles[foot] = Tile::Trap,
                _ => {}
            }
            onlooker.see(&tiles);
        }
        base += SPACING;
    }
    onlooker.end_stage(Stage::RaiseRidges, &tiles);
    tiles
}
