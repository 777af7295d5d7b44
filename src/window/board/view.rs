//! Where the grid is on the screen: fitted, zoomed and panned, and always on whole pixels.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, vec2};

use crate::grid::{Position, Size};
use crate::window::Scene;
use crate::window::action::{Action, Target};
use crate::window::layout::Layout;
use crate::window::table::{Lens, Staged, Table};
use crate::window::wake::Wake;
const RULER: f32 = 30.0;
const MARGIN: f32 = 16.0;
/// Under a board with a longer side than this, room is kept for the zoom buttons.
const LONGEST_SMALL_SIDE: u16 = 24;
const ZOOM_BUTTONS: f32 = 52.0;
const LARGEST_CELL: f32 = 128.0;
/// Smaller cells than this are one texel of a texture each, and have no sprites.
const SMALLEST_DETAILED_CELL: f32 = 14.0;

/// A place on the board, in cells from its top left corner: `x` along a row, `y` down a column.
pub type Spot = egui::Vec2;

/// The middle of a cell.
pub fn spot(at: Position) -> Spot {
    vec2(f32::from(at.col) + 0.5, f32::from(at.row) + 0.5)
}

#[derive(Resource)]
pub struct BoardView {
    /// Where the board may be seen.
    pub port: Rect,
    /// Where all of the board would be.
    pub rect: Rect,
    /// The side of a cell, in points.
    pub cell: f32,
    /// The side of a cell when the whole board is fitted.
    fitted_cell: f32,
    rows: u16,
    cols: u16,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            port: Rect::ZERO,
            rect: Rect::ZERO,
            cell: 1.0,
            fitted_cell: 1.0,
            rows: 0,
            cols: 0,
        }
    }
}

impl BoardView {
    /// Also brings the lens back to where it shows the board.
    pub fn new(port: Rect, size: Size, lens: &mut Lens, pixels_per_point: f32) -> Self {
        let cells = vec2(size.cols().into(), size.rows().into());
        let fitted_cell = (port.size() / cells).min_elem().clamp(0.05, LARGEST_CELL);
        lens.zoom = lens.zoom.clamp(1.0, LARGEST_CELL / fitted_cell);
        let pixels = fitted_cell * lens.zoom * pixels_per_point;
        let cell = if pixels >= 8.0 {
            pixels.floor()
        } else {
            pixels
        } / pixels_per_point;
        let half = (port.size() / cell).min(cells) / 2.0;
        lens.centre = lens.centre.clamp(half, cells - half);
        let corner =
            ((port.center() - lens.centre * cell) * pixels_per_point).round() / pixels_per_point;
        Self {
            port,
            rect: Rect::from_min_size(corner, cells * cell),
            cell,
            fitted_cell,
            rows: size.rows(),
            cols: size.cols(),
        }
    }

    pub fn is_detailed(&self) -> bool {
        self.cell >= SMALLEST_DETAILED_CELL
    }

    /// Whether the board is large enough for zooming to be of use.
    pub fn is_vast(&self) -> bool {
        self.fitted_cell < 20.0 && self.rows.max(self.cols) > LONGEST_SMALL_SIDE
    }

    pub fn point(&self, spot: Spot) -> Pos2 {
        self.rect.min + spot * self.cell
    }

    pub fn spot_at(&self, point: Pos2) -> Spot {
        (point - self.rect.min) / self.cell
    }

    pub fn centre_of(&self, at: Position) -> Pos2 {
        self.point(spot(at))
    }

    pub fn rect_of(&self, at: Position) -> Rect {
        Rect::from_center_size(self.centre_of(at), egui::Vec2::splat(self.cell))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Position> {
        let Spot { x, y } = self.spot_at(point);
        let is_inside =
            (0.0..self.cols.into()).contains(&x) && (0.0..self.rows.into()).contains(&y);
        is_inside.then(|| Position::new(y as u16, x as u16))
    }

    /// A zoomed board runs on into the margins.
    pub fn in_sight(&self) -> Rect {
        self.port.expand(ZOOM_BUTTONS)
    }

    /// The rows, and the columns, that can be seen.
    pub fn visible_span(&self) -> [std::ops::Range<u16>; 2] {
        let seen = self.in_sight();
        let (first, last) = (self.spot_at(seen.min), self.spot_at(seen.max));
        [
            (first.y as u16)..(last.y.ceil() as u16).min(self.rows),
            (first.x as u16)..(last.x.ceil() as u16).min(self.cols),
        ]
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Position> + use<> {
        let [rows, cols] = self.visible_span();
        rows.flat_map(move |row| cols.clone().map(move |col| Position::new(row, col)))
    }
}

pub fn fit<G: Staged>(
    mut table: ResMut<Table<G>>,
    layout: Res<Layout>,
    time: Res<Time>,
    mut view: ResMut<BoardView>,
    mut wake: ResMut<Wake>,
    mut selection: Local<Option<Target>>,
) {
    // What is picked from a list may be out of sight.
    if std::mem::replace(&mut *selection, table.selection) != table.selection
        && table
            .point_of_interest()
            .is_some_and(|at| !view.port.contains(view.centre_of(at)))
        && table.selection.is_some()
    {
        table.lens.follows = true;
    }
    let foot = if table.game().extent().longer_side() > LONGEST_SMALL_SIDE {
        ZOOM_BUTTONS
    } else {
        MARGIN
    };
    let port = Rect::from_min_max(
        layout.board.min + vec2(RULER + 6.0, RULER),
        layout.board.max - vec2(MARGIN + G::ANNEX, foot),
    );
    let followed = table.point_of_interest().filter(|_| table.lens.follows);
    let (size, before) = (table.game().extent(), table.lens.centre);
    if let Some(at) = followed {
        table.lens.centre += (spot(at) - before) * (6.0 * time.delta_secs()).min(1.0);
    }
    *view = BoardView::new(port, size, &mut table.lens, layout.pixels_per_point);
    if (table.lens.centre - before).length() * view.cell > 0.1 {
        wake.stir();
    }
}

pub fn steer<G: Staged>(
    action: On<Action>,
    scene: Res<Scene>,
    view: Res<BoardView>,
    mut table: ResMut<Table<G>>,
) {
    if *scene != G::SCENE {
        return;
    }
    let lens = &mut table.lens;
    match *action {
        Action::Zoom(factor, about) => {
            let zoom = (lens.zoom * factor).clamp(1.0, LARGEST_CELL / view.fitted_cell);
            let offset = about.filter(|_| !lens.follows).map_or(Spot::ZERO, |about| {
                (about - view.port.center()) / view.fitted_cell
            });
            lens.centre += offset / lens.zoom - offset / zoom;
            lens.zoom = zoom;
        }
        Action::Pan(points) => {
            *lens = Lens {
                centre: lens.centre - points / view.cell,
                follows: false,
                ..*lens
            }
        }
        Action::Fit => *lens = default(),
        Action::ToggleFollow if lens.follows => lens.follows = false,
        // Following is of no use from so far away that nothing can be made out.
        Action::ToggleFollow => {
            *lens = Lens {
                follows: true,
                zoom: lens.zoom.max(40.0 / view.fitted_cell),
                ..*lens
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn cells_lie_on_whole_pixels_and_a_click_finds_them_at_every_scale() {
        let (size, port) = (
            Size::new(9, 15).unwrap(),
            Rect::from_min_size(pos2(36.3, 82.1), vec2(871.0, 613.0)),
        );
        for (scale, zoom) in [(1.0, 1.0), (1.25, 1.0), (2.0, 1.0), (1.25, 1.37)] {
            let view = BoardView::new(port, size, &mut Lens { zoom, ..default() }, scale);
            for at in size.cells() {
                let corner = view.rect_of(at).min * scale;
                assert!(
                    corner.distance(corner.round()) < 0.01,
                    "{at} starts at {corner:?}"
                );
                assert_eq!(
                    view.cell_at(view.rect_of(at).max - vec2(0.5, 0.5)),
                    Some(at)
                );
            }
            assert_eq!(view.cell_at(view.rect.min - vec2(0.5, 0.0)), None);
        }
    }
}
