//! Where everything stands when a chase begins.

use rand::seq::SliceRandom;

use super::ChaseSettings;
use crate::game::{Seed, SettingsError, Stream};
use crate::grid::{Position, Size};

/// A starting city. No two things share a cell, and figures are listed in id order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub size: Size,
    pub jewels: Vec<Position>,
    pub ordinary: Vec<Position>,
    pub greedy: Vec<Position>,
    pub police: Vec<Position>,
}

impl Layout {
    /// Puts each thing on a different, uniformly random cell.
    pub fn scatter(settings: &ChaseSettings, seed: Seed) -> Result<Self, SettingsError> {
        let size = settings.check()?;
        let counts = [
            settings.jewels,
            settings.ordinary,
            settings.greedy,
            settings.police,
        ]
        .map(|count| count as usize);
        let mut cells: Vec<u32> = (0..size.area() as u32).collect();
        let (drawn, _) =
            cells.partial_shuffle(&mut seed.stream(Stream::Setup), counts.iter().sum());
        let mut drawn = drawn.iter().map(|&cell| size.position_of(cell as usize));
        let [jewels, ordinary, greedy, police] =
            counts.map(|count| drawn.by_ref().take(count).collect());
        Ok(Self {
            size,
            jewels,
            ordinary,
            greedy,
            police,
        })
    }

    /// The same rules, with the size and the counts of this city.
    pub fn describe(&self, rules: ChaseSettings) -> ChaseSettings {
        ChaseSettings {
            rows: self.size.rows().into(),
            cols: self.size.cols().into(),
            jewels: self.jewels.len() as u32,
            ordinary: self.ordinary.len() as u32,
            greedy: self.greedy.len() as u32,
            police: self.police.len() as u32,
            ..rules
        }
    }
}
