//! The true map, as it is at landing.

use std::fmt;

use rand::RngExt;

use super::buried;
use super::making::Onlooker;
use super::{MarsSettings, Mode, Pose, Tile, challenges, terrain};
use crate::game::{Seed, SettingsError, Stream, run_to_end};
use crate::grid::{Grid, Heading, Position};

/// A map on which all the gold can be reached. It prints as its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mars {
    pub(crate) tiles: Grid<Tile>,
    pub(crate) landing: Pose,
    /// The capacity of the rover's battery, if it runs on one.
    pub(crate) battery: Option<u32>,
    /// Whether the rover has a gold detector.
    pub(crate) detector: bool,
    /// Whether its traps look like ground, and the rest of it is known from the start.
    pub(crate) buried: bool,
}

impl Mars {
    /// The map that a seed gives.
    ///
    /// # Errors
    /// If the settings cannot be met.
    pub fn generate(settings: &MarsSettings, seed: Seed) -> Result<Self, SettingsError> {
        run_to_end(Self::generate_in_slices(settings, seed))
    }

    /// Sizing a battery takes two whole missions, which is slow on a large map.
    pub(crate) async fn generate_in_slices(
        settings: &MarsSettings,
        seed: Seed,
    ) -> Result<Self, SettingsError> {
        Self::generate_before(&mut Onlooker::default(), settings, seed).await
    }

    /// The one generator. It shows its work to an onlooker, who is usually nobody.
    pub(super) async fn generate_before(
        onlooker: &mut Onlooker,
        settings: &MarsSettings,
        seed: Seed,
    ) -> Result<Self, SettingsError> {
        let size = settings.check()?;
        let mut rng = seed.stream(Stream::Setup);
        let landing = Pose {
            at: size.centre(),
            heading: Heading::ALL[rng.random_range(0..4)],
        };
        let tiles = if settings.buried {
            buried::generate(settings, size, &mut rng, onlooker).await
        } else {
            terrain::generate(
                settings.terrain.resolve(seed),
                size,
                settings.gold as usize,
                &mut rng,
                onlooker,
            )
        };
        let mut mars = Self {
            tiles,
            landing,
            battery: None,
            detector: settings.detector,
            buried: settings.buried,
        };
        challenges::add(&mut mars, settings, seed, onlooker).await;
        Ok(mars)
    }

    /// Gives the rover a battery that is enough for this map.
    pub(crate) async fn fit_battery(&mut self, mode: Mode) {
        challenges::fit_battery(self, mode).await;
    }

    /// The same cells, with no battery, no detector and no trap buried.
    pub(crate) fn without_equipment(&self) -> Self {
        Self {
            battery: None,
            detector: false,
            buried: false,
            ..self.clone()
        }
    }

    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.tiles
            .values()
            .iter()
            .filter(|&&other| other == tile)
            .count()
    }

    /// The gold that no safe route from the landing cell leads to.
    pub(crate) fn unreachable_gold(&self) -> Vec<Position> {
        let steps = terrain::steps_from(&self.tiles, self.landing.at);
        self.tiles
            .iter()
            .filter(|&(at, &tile)| tile == Tile::Gold && steps[at].is_none())
            .map(|(at, _)| at)
            .collect()
    }

    /// The rows as text, with the rover's arrow on the landing cell.
    pub(crate) fn rows(&self) -> Vec<String> {
        let mut rows = self.tiles.draw(|tile| tile.symbol());
        let col = usize::from(self.landing.at.col);
        rows[usize::from(self.landing.at.row)]
            .replace_range(col..=col, &self.landing.heading.arrow().to_string());
        rows
    }
}

impl fmt::Display for Mars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
