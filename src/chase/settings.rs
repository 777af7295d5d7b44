//! The numbers that shape a chase, and the one check of them.

use super::Dollars;
use crate::game::SettingsError;
use crate::grid::Size;

/// Sizes and counts. The default is the classic chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChaseSettings {
    /// The height of the city.
    pub rows: u32,
    /// The width of the city.
    pub cols: u32,
    /// Pieces of loot scattered at the start.
    pub jewels: u32,
    /// The number of officers.
    pub police: u32,
    /// The number of ordinary robbers.
    pub ordinary: u32,
    /// The number of greedy robbers.
    pub greedy: u32,
    /// The most pieces that a bag holds.
    pub bag: u32,
    /// The turn after which the robbers escape.
    pub turns: u32,
    /// The haul that wins the chase for the robbers at once.
    pub bribe: Dollars,
    /// Whether a greedy robber's dice keep to the directions that have loot in them.
    pub seek: bool,
    /// The number of cells that are buildings, which nothing enters.
    pub buildings: u32,
    /// Whether only the bribe wins for the robbers, so that the police win when the turns run out.
    pub must_bribe: bool,
}

impl Default for ChaseSettings {
    fn default() -> Self {
        Self {
            rows: 10,
            cols: 10,
            jewels: 47,
            police: 1,
            ordinary: 2,
            greedy: 2,
            bag: 17,
            turns: 30,
            bribe: Dollars(438),
            seek: true,
            buildings: 0,
            must_bribe: false,
        }
    }
}

impl ChaseSettings {
    /// Ordinary and greedy together, in settings that have passed the check.
    pub(crate) fn robbers(&self) -> u32 {
        self.ordinary + self.greedy
    }

    /// Robbers and officers together, in settings that have passed the check.
    pub(crate) fn figures(&self) -> u32 {
        self.robbers() + self.police
    }

    /// The size of the city, if these settings can be met.
    pub(crate) fn check(&self) -> Result<Size, SettingsError> {
        let size = Size::new(self.rows, self.cols)?;
        let cells = size.area() as u64;
        SettingsError::unless(
            cells > 1,
            format_args!("a 1 × 1 city is too small to move in"),
        )?;
        SettingsError::unless(
            self.ordinary > 0 || self.greedy > 0,
            format_args!("there must be at least one robber, ordinary or greedy"),
        )?;
        for (name, value) in [
            ("bag", self.bag),
            ("turns", self.turns),
            ("bribe", self.bribe.0),
        ] {
            SettingsError::unless(value > 0, format_args!("{name} must be at least 1"))?;
        }
        let things: u64 = [self.jewels, self.police, self.ordinary, self.greedy]
            .map(u64::from)
            .iter()
            .sum();
        SettingsError::unless(
            things <= cells,
            format_args!(
                "{things} jewels and figures do not fit in the {cells} cells of a {size} city"
            ),
        )?;
        // A lone robber needs a second street to step to.
        let most_buildings = cells - things.max(2);
        SettingsError::unless(
            u64::from(self.buildings) <= most_buildings,
            format_args!(
                "{} buildings do not fit: the jewels and figures leave room for {most_buildings} \
                 in a {size} city",
                self.buildings
            ),
        )?;
        Ok(size)
    }
}
