//! Where everything stands when a chase begins.

use rand::seq::SliceRandom;

use super::ChaseSettings;
use super::blocks::place_buildings;
use super::streets::Streets;
use crate::game::{Seed, SettingsError, Stream};
use crate::grid::{Position, Size};

/// A starting city. No two things share a cell, and figures are listed in id order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub size: Size,
    pub buildings: Vec<Position>,
    pub jewels: Vec<Position>,
    pub ordinary: Vec<Position>,
    pub greedy: Vec<Position>,
    pub police: Vec<Position>,
}

impl Layout {
    /// Places the buildings, and then each thing on a different, uniformly random street.
    pub fn scatter(settings: &ChaseSettings, seed: Seed) -> Result<Self, SettingsError> {
        let size = settings.check()?;
        let counts = [
            settings.jewels,
            settings.ordinary,
            settings.greedy,
            settings.police,
        ]
        .map(|count| count as usize);
        let buildings = place_buildings(size, settings.buildings as usize, seed);
        let mut cells: Vec<u32> = (0..size.area() as u32).collect();
        if !buildings.is_empty() {
            let streets = Streets::new(size, &buildings);
            cells.retain(|&cell| streets.contains(size.position_of(cell as usize)));
        }
        let (drawn, _) =
            cells.partial_shuffle(&mut seed.stream(Stream::Setup), counts.iter().sum());
        let mut drawn = drawn.iter().map(|&cell| size.position_of(cell as usize));
        let [jewels, ordinary, greedy, police] =
            counts.map(|count| drawn.by_ref().take(count).collect());
        Ok(Self {
            size,
            buildings,
            jewels,
            ordinary,
            greedy,
            police,
        })
    }

    /// The streets that the first robber cannot get to. A city that has any is not played.
    pub fn sealed_streets(&self) -> Vec<Position> {
        let robber = self.ordinary.iter().chain(&self.greedy).next();
        let streets = Streets::new(self.size, &self.buildings);
        robber.map_or(Vec::new(), |&robber| {
            streets.sealed_off_from(robber).collect()
        })
    }

    /// The same rules, with the size and the counts of this city.
    pub fn describe(&self, rules: ChaseSettings) -> ChaseSettings {
        ChaseSettings {
            rows: self.size.rows().into(),
            cols: self.size.cols().into(),
            buildings: self.buildings.len() as u32,
            jewels: self.jewels.len() as u32,
            ordinary: self.ordinary.len() as u32,
            greedy: self.greedy.len() as u32,
            police: self.police.len() as u32,
            ..rules
        }
    }
}
