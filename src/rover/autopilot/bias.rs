//! Likings that make one run of the autopilot differ from another.

use crate::grid::{Position, Size};

/// The usual autopilot has none. Each other one drives about as well, by another route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteBias(pub u32);

impl RouteBias {
    pub const NONE: Self = Self(0);

    /// How much it likes a cell, from -1 to 1.
    ///
    /// Most of the luck in a mission is in which side is searched first. So each bias favours one
    /// side of the map, and adds smaller likings for blocks of cells and for single ones.
    pub fn liking_for(self, at: Position, size: Size) -> f32 {
        if self == Self::NONE {
            return 0.0;
        }
        let centre = size.centre();
        let southwards = self.hash(1 << 30) * (f32::from(at.row) - f32::from(centre.row));
        let eastwards = self.hash(1 << 31) * (f32::from(at.col) - f32::from(centre.col));
        let side = (2.0 * (southwards + eastwards)).clamp(-1.0, 1.0);
        let key = |row: u16, col: u16| u32::from(row) << 10 | u32::from(col);
        let block = self.hash(1 << 29 | key(at.row / 3, at.col / 3));
        let cell = self.hash(key(at.row, at.col));
        0.5 * side + 0.3 * block + 0.2 * cell
    }

    /// A number from -1 to 1 that looks random, and is always the same for one bias and key.
    fn hash(self, key: u32) -> f32 {
        let mut bits = key ^ self.0.wrapping_mul(0x9e37_79b9);
        for _ in 0..3 {
            bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        }
        (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
    }
}
