//! What the camera sees, in egui's points. Egui uses it to draw over the board and to find cells.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect};

use crate::grid::{Position, Size};

/// The most points that a cell is zoomed to.
pub const LARGEST_CELL: f32 = 128.0;
/// A board with a longer side than this has zoom buttons when its cells are small.
pub const LONGEST_SMALL_SIDE: u16 = 24;

/// The middle of a cell, in world units.
pub fn cell_centre(at: Position) -> Vec2 {
    Vec2::new(f32::from(at.col) + 0.5, -f32::from(at.row) - 0.5)
}

/// Where the player has put the camera.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// At 1, the whole board fits.
    pub zoom: f32,
    /// What is in the middle of the viewport, in world units.
    pub centre: Vec2,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: Vec2::ZERO,
        }
    }
}

#[derive(Resource, PartialEq)]
pub struct BoardView {
    /// The part of the window in which the board may be seen.
    pub viewport: Rect,
    /// Where all of the board would be, if the viewport were large enough.
    pub board: Rect,
    /// The side of a cell, in points.
    pub cell: f32,
    /// The side of a cell when the whole board fits.
    pub fitted_cell: f32,
    pub rows: u16,
    pub cols: u16,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            viewport: Rect::ZERO,
            board: Rect::ZERO,
            cell: 1.0,
            fitted_cell: 1.0,
            rows: 0,
            cols: 0,
        }
    }
}

impl BoardView {
    /// Puts every cell on whole pixels, which keeps lines from appearing between them.
    ///
    /// A viewpoint that has been zoomed or panned too far is brought back.
    pub fn new(
        viewport: Rect,
        size: Size,
        viewpoint: &mut Viewpoint,
        pixels_per_point: f32,
    ) -> Self {
        let cells = egui::vec2(size.cols().into(), size.rows().into());
        let fitted_cell = (viewport.size() / cells)
            .min_elem()
            .clamp(0.05, LARGEST_CELL);
        viewpoint.zoom = viewpoint.zoom.clamp(1.0, LARGEST_CELL / fitted_cell);

        let pixels = fitted_cell * viewpoint.zoom * pixels_per_point;
        // Rounding down a cell of only a few pixels would waste much of the viewport.
        let pixels = if pixels >= 8.0 {
            pixels.floor()
        } else {
            pixels
        };
        let cell = pixels / pixels_per_point;

        let half_of_view = (viewport.size() / cell).min(cells) / 2.0;
        let centre = egui::vec2(viewpoint.centre.x, -viewpoint.centre.y)
            .clamp(half_of_view, cells - half_of_view);
        viewpoint.centre = Vec2::new(centre.x, -centre.y);
        let corner =
            ((viewport.center() - centre * cell) * pixels_per_point).round() / pixels_per_point;
        Self {
            viewport,
            board: Rect::from_min_size(corner, cells * cell),
            cell,
            fitted_cell,
            rows: size.rows(),
            cols: size.cols(),
        }
    }

    /// The part of the board that can be seen.
    pub fn visible_board(&self) -> Rect {
        // The extra point allows for the rounding to whole pixels.
        self.board.intersect(self.viewport.expand(1.0))
    }

    pub fn shows_whole_board(&self) -> bool {
        self.visible_board() == self.board
    }

    /// Whether the board is large enough for zooming to be of use.
    pub fn is_vast(&self) -> bool {
        self.fitted_cell < 20.0 && self.rows.max(self.cols) > LONGEST_SMALL_SIDE
    }

    pub fn to_screen(&self, world: Vec2) -> Pos2 {
        self.board.min + egui::vec2(world.x, -world.y) * self.cell
    }

    pub fn to_world(&self, point: Pos2) -> Vec2 {
        let cells = (point - self.board.min) / self.cell;
        Vec2::new(cells.x, -cells.y)
    }

    pub fn centre_of(&self, at: Position) -> Pos2 {
        self.to_screen(cell_centre(at))
    }

    pub fn rect_of(&self, at: Position) -> Rect {
        Rect::from_center_size(self.centre_of(at), egui::Vec2::splat(self.cell))
    }

    /// The square that an entity covers, if its sprite is one cell wide before it is scaled.
    pub fn rect_of_entity(&self, transform: &Transform) -> Rect {
        let side = self.cell * transform.scale.x.midpoint(transform.scale.y);
        Rect::from_center_size(
            self.to_screen(transform.translation.xy()),
            egui::Vec2::splat(side),
        )
    }

    /// The visible cell under a point of the screen.
    pub fn cell_at(&self, point: Pos2) -> Option<Position> {
        let world = self.to_world(point);
        let at = Position::new(-world.y as u16, world.x as u16);
        let is_on_board = at.row < self.rows && at.col < self.cols;
        (is_on_board && self.is_visible_point(point)).then_some(at)
    }

    pub fn is_visible(&self, at: Position) -> bool {
        self.is_visible_point(self.centre_of(at))
    }

    pub fn is_visible_point(&self, point: Pos2) -> bool {
        self.visible_board().contains(point)
    }

    pub fn visible_rows(&self) -> Range<u16> {
        let first = -self.to_world(self.viewport.min).y;
        let last = -self.to_world(self.viewport.max).y;
        first as u16..(last.ceil() as u16).min(self.rows)
    }

    pub fn visible_cols(&self) -> Range<u16> {
        let first = self.to_world(self.viewport.min).x;
        let last = self.to_world(self.viewport.max).x;
        first as u16..(last.ceil() as u16).min(self.cols)
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{pos2, vec2};

    use super::*;

    #[test]
    fn cells_lie_on_whole_pixels_and_a_click_finds_them_at_every_scale() {
        let size = Size::new(9, 15).unwrap();
        let viewport = Rect::from_min_size(pos2(36.3, 82.1), vec2(871.0, 613.0));
        for (scale, zoom) in [(1.0, 1.0), (1.25, 1.0), (2.0, 1.0), (1.25, 1.37)] {
            let view = BoardView::new(viewport, size, &mut Viewpoint { zoom, ..default() }, scale);
            for at in size.cells() {
                let corner = view.rect_of(at).min * scale;
                assert!(
                    corner.distance(corner.round()) < 0.01,
                    "{at} starts at {corner:?}"
                );
                let point = view.rect_of(at).max - vec2(0.5, 0.5);
                let is_in_sight = zoom == 1.0 || viewport.contains(point);
                assert_eq!(view.cell_at(point), is_in_sight.then_some(at));
            }
            assert_eq!(view.cell_at(view.board.min - vec2(0.5, 0.0)), None);
        }
    }
}
