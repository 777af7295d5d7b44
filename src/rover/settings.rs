//! The numbers that shape a Mars, and the one check of them.

use super::Pattern;
use super::Terrain;
use crate::game::Level;
use crate::game::SettingsError;
use crate::grid::Size;

/// A recipe for Mars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarsSettings {
    /// The height of the map.
    pub rows: u32,
    /// The width of the map.
    pub cols: u32,
    /// The gold to be found.
    pub gold: u32,
    /// The landscape.
    pub terrain: Terrain,
    /// Whether the rover runs on a battery, with charging pads on the map.
    pub battery: bool,
    /// Whether there is soft sand.
    pub sand: bool,
    /// Whether there are relay masts.
    pub masts: bool,
    /// Whether the rover reads the distance to the nearest gold that it has not sighted.
    pub detector: bool,
    /// Whether the traps are buried, to be deduced from a radar.
    pub(crate) buried: bool,
    /// How much reasoning the buried traps take.
    pub(crate) level: Level,
    /// The kind of proof that the map is built round, if it is to teach one.
    pub(crate) pattern: Option<Pattern>,
}

impl Default for MarsSettings {
    fn default() -> Self {
        Self {
            rows: 9,
            cols: 15,
            gold: 8,
            terrain: Terrain::Any,
            battery: false,
            sand: false,
            masts: false,
            detector: false,
            buried: false,
            level: Level::Normal,
            pattern: None,
        }
    }
}

impl MarsSettings {
    /// The size of the map, if these settings can be met.
    pub(crate) fn check(&self) -> Result<Size, SettingsError> {
        let size = Size::new(self.rows, self.cols)?;
        let gold = self.gold as usize;
        let room = size.area() - 1;
        SettingsError::unless(gold > 0, format_args!("gold must be at least 1"))?;
        SettingsError::unless(
            gold <= room,
            format_args!(
                "{gold} gold does not fit: a {size} map has room for {room} beside the landing cell"
            ),
        )?;
        self.check_burial()?;
        Ok(size)
    }

    fn check_burial(&self) -> Result<(), SettingsError> {
        for (name, is_set) in [
            ("battery", self.battery),
            ("sand", self.sand),
            ("masts", self.masts),
            ("detector", self.detector),
            ("terrain", self.terrain != Terrain::Any),
        ] {
            SettingsError::unless(
                !(self.buried && is_set),
                format_args!("buried traps do not go with {name}"),
            )?;
        }
        SettingsError::unless(
            self.buried || self.level == Level::Normal && self.pattern.is_none(),
            format_args!("level and pattern are for buried traps, which are off"),
        )?;
        let level = self.pattern.map_or(self.level, Pattern::level);
        SettingsError::unless(
            level == self.level,
            format_args!("this pattern belongs to the {level} level"),
        )
    }
}
