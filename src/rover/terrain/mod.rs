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
use crate::game::{Seed, Stream};
use crate::grid::{Grid, Size};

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
) -> Grid<Tile> {
    let mut tiles = match scheme {
        Terrain::Any | Terrain::Walk => walk::shape(size, gold, rng),
        Terrain::Ridges => ridges::shape(size, rng),
        Terrain::Craters => craters::shape(size, rng),
        Terrain::Canyons => canyons::shape(size, rng),
        Terrain::Minefield => minefield::shape(size, rng),
    };
    // The classic scheme keeps its sealed pockets: its own walk is its way to the gold.
    if scheme != Terrain::Walk {
        finish::open_up(&mut tiles);
    }
    finish::complete_gold(&mut tiles, gold, rng);
    tiles
}
