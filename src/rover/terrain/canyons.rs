//! Canyons: solid rock, cut by broad meandering rivers and the narrower gullies that feed them.
//!
//! A river runs along the map's longer side every ten cells, and one of them passes the landing cell.
//! One smooth noise makes it meander, and another makes it two or three cells wide. Every few cells a
//! gully leaves each bank, leans to one side, narrows, and may have a trap in its wall.
//!
//! So the map is like a tree, with a main road and many side roads. Most of those are dead ends, and
//! the driver has to judge how far to follow each before turning back.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Noise;
use crate::grid::{Grid, Position, Size};
use crate::rover::making::Onlooker;
use crate::rover::{Stage, Tile};

/// Cells from one river to the next.
const RIVER_SPACING: i32 = 10;
const LONGEST_GULLY: i32 = 7;

/// The map, turned so that rivers run along its longer side.
struct Rock {
    tiles: Grid<Tile>,
    upright: bool,
}

impl Rock {
    fn cell(&self, along: i32, across: i32) -> Option<Position> {
        let along = u16::try_from(along).ok()?;
        let across = u16::try_from(across).ok()?;
        let at = if self.upright {
            Position::new(along, across)
        } else {
            Position::new(across, along)
        };
        self.tiles.size().contains(at).then_some(at)
    }

    fn cut(&mut self, along: i32, across: i32, floor: Tile) {
        if let Some(at) = self
            .cell(along, across)
            .filter(|&at| self.tiles[at] == Tile::Hill)
        {
            self.tiles[at] = floor;
        }
    }
}

/// Cuts each river from one end of the rock to the other, with its gullies.
pub fn cut_rivers(size: Size, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) -> Grid<Tile> {
    let mut rock = Rock {
        tiles: Grid::filled(size, Tile::Hill),
        upright: size.rows() > size.cols(),
    };
    onlooker.see(&rock.tiles);
    let length = i32::from(size.longer_side());
    let breadth = i32::from(size.rows().min(size.cols()));
    let meander = Noise::new(rng, 9.0);
    let swell = Noise::new(rng, 5.0);

    for line in (breadth / 2 % RIVER_SPACING..breadth).step_by(RIVER_SPACING as usize) {
        let drift = |along: i32| 2.4 * meander.sample(along as f32, line as f32);
        // The river through the middle is pinned to the landing site.
        let pin = if line == breadth / 2 {
            drift(length / 2)
        } else {
            0.0
        };
        let mut to_gully = [rng.random_range(0..4), rng.random_range(0..4)];
        for along in 0..length {
            let middle = (line + (drift(along) - pin).round() as i32).clamp(0, breadth - 1);
            let banks = [
                middle - 1,
                middle + i32::from(swell.sample(along as f32, line as f32) > -0.3),
            ];
            (banks[0]..=banks[1]).for_each(|across| rock.cut(along, across, Tile::Ground));
            onlooker.see(&rock.tiles);
            for ((bank, outwards), countdown) in banks.into_iter().zip([-1, 1]).zip(&mut to_gully) {
                if *countdown == 0 {
                    cut_gully(&mut rock, along, bank, outwards, rng);
                    onlooker.see(&rock.tiles);
                    *countdown = rng.random_range(5..8);
                }
                *countdown -= 1;
            }
        }
    }
    onlooker.end_stage(Stage::CutRivers, &rock.tiles);
    rock.tiles
}

/// A side canyon that wanders away from the bank, narrows, and may end in a pit.
fn cut_gully(rock: &mut Rock, mut along: i32, bank: i32, outwards: i32, rng: &mut ChaCha8Rng) {
    let length = rng.random_range(3..=LONGEST_GULLY);
    let lean = if rng.random_bool(0.5) { 1 } else { -1 };
    for step in 1..=length {
        let across = bank + outwards * step;
        rock.cut(along, across, Tile::Ground);
        let bends = rng.random_ratio(2, 5);
        if bends || step < length - 1 {
            rock.cut(along + lean, across, Tile::Ground);
        }
        along += lean * i32::from(bends);
        if rng.random_ratio(1, 6) {
            rock.cut(along - lean, across, Tile::Trap);
        }
    }
}
