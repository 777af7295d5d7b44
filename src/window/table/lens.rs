//! How the player has chosen to look at a board.

use bevy_egui::egui::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// 1 fits the whole board.
    pub zoom: f32,
    pub follows: bool,
    /// In cells from the top left corner.
    pub centre: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            follows: false,
            centre: Vec2::ZERO,
        }
    }
}
