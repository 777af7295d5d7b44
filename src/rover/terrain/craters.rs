//! Craters: rings of hills round a pit, each with a breach.
//!
//! Every cell is tried as a centre, in a random order. A crater is dug there if it touches no cell that
//! an earlier one has claimed: a disc of hills, a smaller disc of ground, and traps in the middle. One
//! of the rim's four compass points is then opened. The plain that is left gets a few traps.
//!
//! Each crater also claims the cells round it, so there is a path between two rims. A ring is known
//! for one from a few of its cells, which tells the driver where to look for the way in.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::grid::{Grid, Position, Size};
use crate::rover::making::Onlooker;
use crate::rover::{Stage, Tile};

pub fn shape(size: Size, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) -> Grid<Tile> {
    let mut tiles = Grid::filled(size, Tile::Ground);
    let claimed = dig_craters(&mut tiles, rng, onlooker);
    sow_traps(&mut tiles, &claimed, rng, onlooker);
    tiles
}

/// Digs as many craters as fit, and gives the cells that they and the paths round them have claimed.
fn dig_craters(
    tiles: &mut Grid<Tile>,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) -> Grid<bool> {
    let size = tiles.size();
    onlooker.see(tiles);
    let mut claimed = Grid::filled(size, false);
    claimed[size.centre()] = true;
    let largest = (size.rows().min(size.cols()) / 3).clamp(2, 7);
    let mut sites: Vec<Position> = size.cells().collect();
    sites.shuffle(rng);
    // A whole ring reads as a crater at once, so sites away from the edge go first.
    sites.sort_by_key(|&at| size.around(at, 2).count() < 25);

    for centre in sites {
        let to_edge = centre
            .row
            .min(centre.col)
            .min(size.rows() - 1 - centre.row)
            .min(size.cols() - 1 - centre.col);
        let radius = rng.random_range(2..=largest).min(to_edge.max(2));
        if claimed[centre] || disc(size, centre, radius).any(|at| claimed[at]) {
            continue;
        }
        disc(size, centre, radius + 1).for_each(|at| claimed[at] = true);
        disc(size, centre, radius).for_each(|at| tiles[at] = Tile::Hill);
        onlooker.see(tiles);
        disc(size, centre, radius - 1).for_each(|at| tiles[at] = Tile::Ground);
        disc(size, centre, (radius - 1) / 3).for_each(|at| tiles[at] = Tile::Trap);
        onlooker.see(tiles);

        let reach = radius as i16;
        let gates: Vec<_> = [(reach, 0), (-reach, 0), (0, reach), (0, -reach)]
            .into_iter()
            .filter_map(|offset| size.step(centre, offset))
            .collect();
        if let Some(&gate) = gates.choose(rng) {
            tiles[gate] = Tile::Ground;
            onlooker.see(tiles);
        }
    }
    onlooker.end_stage(Stage::DigCraters, tiles);
    claimed
}

/// Puts a few traps on the plain between the craters.
fn sow_traps(
    tiles: &mut Grid<Tile>,
    claimed: &Grid<bool>,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) {
    for at in tiles.size().cells().filter(|&at| !claimed[at]) {
        if rng.random_ratio(1, 14) {
            tiles[at] = Tile::Trap;
            onlooker.see(tiles);
        }
    }
    onlooker.end_stage(Stage::SowTraps, tiles);
}

/// The extra `radius` rounds the disc out, so that it has no lone cell at each compass point.
fn disc(size: Size, centre: Position, radius: u16) -> impl Iterator<Item = Position> {
    size.around(centre, radius)
        .filter(move |at| at.squared_distance(centre) <= u32::from(radius * radius + radius))
}
