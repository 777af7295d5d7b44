//! Landscapes. Each scheme only shapes the land; `finish` keeps the promises.

mod canyons;
mod craters;
mod finish;
mod minefield;
mod noise;
mod ridges;
mod walk;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use strum::{Display, EnumString, VariantNames};

use super::Tile;
use super::making::Onlooker;
use crate::game::{Seed, Stream};
use crate::grid::{Grid, Position, Size};

pub(super) use finish::{clear_sites, open_up, steps_from};
pub(super) use noise::Noise;

/// A scheme for generating Mars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Terrain {
    /// Ridges, craters, canyons or a minefield, picked by the seed.
    #[default]
    Any,
    /// The classic scheme: scattered hills and traps, and a random walk that drops the gold.
    Walk,
    /// Long walls of hills, with passes.
    Ridges,
    /// Breached rings round pits.
    Craters,
    /// Winding passages through rock.
    Canyons,
    /// A plain sown with traps.
    Minefield,
}

impl Terrain {
    /// The scheme that this seed gets.
    pub(crate) fn resolve(self, seed: Seed) -> Self {
        match self {
            Self::Any => [Self::Ridges, Self::Craters, Self::Canyons, Self::Minefield]
                [seed.stream(Stream::Landscape).random_range(0..4)],
            scheme => scheme,
        }
    }
}

pub(super) fn generate(
    scheme: Terrain,
    size: Size,
    gold: usize,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) -> Grid<Tile> {
    let mut tiles = match scheme {
        Terrain::Any | Terrain::Walk => walk::scatter(size, rng, onlooker),
        Terrain::Ridges => ridges::raise_ridges(size, rng, onlooker),
        Terrain::Craters => craters::shape(size, rng, onlooker),
        Terrain::Canyons => canyons::cut_rivers(size, rng, onlooker),
        Terrain::Minefield => minefield::lay_mines(size, rng, onlooker),
    };
    match scheme {
        // The classic scheme keeps its sealed pockets: its own walk is its way to the gold.
        Terrain::Any | Terrain::Walk => walk::walk(&mut tiles, gold, rng, onlooker),
        _ => finish::open_up(&mut tiles, onlooker),
    }
    finish::complete_gold(&mut tiles, gold, rng, onlooker);
    tiles
}

/// Decides each cell in reading order, and shows the onlooker each row.
pub(super) fn fill_by_rows(
    size: Size,
    onlooker: &mut Onlooker,
    mut tile_at: impl FnMut(Position) -> Tile,
) -> Grid<Tile> {
    let mut tiles = Grid::filled(size, Tile::Ground);
    for row in 0..size.rows() {
        onlooker.see(&tiles);
        for at in (0..size.cols()).map(|col| Position::new(row, col)) {
            tiles[at] = tile_at(at);
        }
    }
    tiles
}
