//! What the camera and the margins need to know of the board in the shown scene.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::grid::{Position, Size};
use crate::window::session::{CurrentGame, Playable};
use crate::window::ui::theme;

/// Each scene writes this in `UpdateSet::Brief`.
#[derive(Resource)]
pub struct ShownBoard {
    pub size: Size,
    pub frame: Color32,
    /// Room to keep free on its right, in points.
    pub room_on_the_right: f32,
    /// Whether it is too busy to be watched whole, so that the camera starts close up.
    pub starts_close_up: bool,
    /// The cell that the camera follows, if it is following.
    pub focus: Option<Position>,
    /// Whether that has only just been picked, so that the camera should go there if it must.
    pub is_focus_new: bool,
}

impl ShownBoard {
    pub fn new(size: Size, frame: Color32) -> Self {
        Self {
            size,
            frame,
            room_on_the_right: 0.0,
            starts_close_up: false,
            focus: None,
            is_focus_new: false,
        }
    }

    /// Its focus is on what is selected, or else on what the player steers.
    pub fn of_game<G: Playable>(current: &CurrentGame<G>, frame: Color32) -> Self {
        Self {
            focus: current.point_of_interest(),
            is_focus_new: current.selection.is_changed() && current.selection.target.is_some(),
            ..Self::new(current.game().board_size(), frame)
        }
    }
}

impl Default for ShownBoard {
    fn default() -> Self {
        Self::new(const { Size::of(10, 10) }, theme::KERB)
    }
}
