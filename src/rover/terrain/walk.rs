//! The classic scheme: scattered hills and traps, and a random walk that drops the gold.
//!
//! First every cell is filled by chance. Such a map is often cut into pieces, so gold cannot go just
//! anywhere. A walker therefore sets out from the landing cell and clears each cell that it passes.
//! It turns left one time in five and right one time in five, turns round at the edge, and drops
//! gold on one bare cell in ten.
//!
//! Its trail is a safe way to all the gold, so the map needs no check. Since it mostly goes straight,
//! the trail is a few long corridors through rough country, and finding them is the game.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::grid::{Grid, Heading, Size};
use crate::rover::making::Onlooker;
use crate::rover::{Pose, Stage, Tile};

/// On a map crowded with gold, the walk would take ages to find the last bare cells. It stops
/// after this many steps for each cell, and the last stage places the rest.
const STEPS_PER_CELL: usize = 20;

/// Fills each cell by chance.
pub fn scatter(size: Size, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) -> Grid<Tile> {
    let tiles = super::fill_by_rows(size, onlooker, |_| match rng.random_range(0..100_u8) {
        0..62 => Tile::Ground,
        62..90 => Tile::Hill,
        _ => Tile::Trap,
    });
    onlooker.end_stage(Stage::Scatter, &tiles);
    tiles
}

/// Walks from the landing cell, clearing the way, until enough gold has been dropped.
pub fn walk(tiles: &mut Grid<Tile>, gold: usize, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) {
    let size = tiles.size();
    let mut at = size.centre();
    tiles[at] = Tile::Ground;
    let mut heading = Heading::ALL[rng.random_range(0..4)];
    onlooker.see_walker(tiles, Pose { at, heading }, "sets out");
    let mut dropped = 0;
    for _ in 0..STEPS_PER_CELL * size.area() + 1000 {
        if dropped == gold {
            break;
        }
        let ahead = size.step(at, heading.offset());
        match ahead {
            Some(next) => at = next,
            None => heading = heading.reversed(),
        }
        if tiles[at] != Tile::Gold && at != size.centre() {
            let drops = rng.random_ratio(1, 10);
            tiles[at] = if drops { Tile::Gold } else { Tile::Ground };
            dropped += usize::from(drops);
        }
        let deed = ahead.map_or("turns round at the edge", |_| "steps ahead");
        onlooker.see_walker(tiles, Pose { at, heading }, deed);

        let (turned, deed) = match rng.random_range(0..5_u8) {
            0 => (heading.left(), "turns left"),
            1 => (heading.right(), "turns right"),
            _ => continue,
        };
        heading = turned;
        onlooker.see_walker(tiles, Pose { at, heading }, deed);
    }
    onlooker.end_stage(Stage::Walk, tiles);
}
