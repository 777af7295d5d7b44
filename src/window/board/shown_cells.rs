//! Which cells have entities. A huge board has too many things to give each one a sprite.

use std::ops::Range;

use bevy::prelude::*;

use super::BoardView;
use crate::grid::Position;
use crate::window::session::{Playable, TimeJumped};
use crate::window::system_sets::UpdateSet;

/// On a board with no longer side than this, every cell is always shown.
const ALWAYS_WHOLE: u16 = 32;
/// Smaller cells than this, in points, are one pixel of a texture each.
const SMALLEST_CELL: f32 = 14.0;
/// The shown cells change in steps of this many, so that panning seldom spawns anything.
const STEP: u16 = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownCells>();
    app.add_systems(
        Update,
        choose_shown_cells
            .after(UpdateSet::Camera)
            .before(UpdateSet::FollowEvents),
    );
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(OnEnter(G::SCENE), ask_for_sync);
}

/// It is empty when the board is seen from so far away that a texture stands for all its things.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct ShownCells {
    rows: Range<u16>,
    cols: Range<u16>,
}

impl ShownCells {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn contains(&self, at: Position) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }

    pub fn iter(&self) -> impl Iterator<Item = Position> {
        let row_of_cells = |row| self.cols.clone().map(move |col| Position::new(row, col));
        self.rows.clone().flat_map(row_of_cells)
    }
}

/// A run condition: whether the board's entities must be compared with the game.
pub fn needs_sync(mut jumps: MessageReader<TimeJumped>, shown: Res<ShownCells>) -> bool {
    jumps.read().count() > 0 || shown.is_changed()
}

/// A scene starts with no entities, and gets them in the same way as after a jump in time.
fn ask_for_sync(mut jumps: MessageWriter<TimeJumped>) {
    jumps.write(TimeJumped);
}

/// Shows the whole of a small board, and of a large one the cells in view, if they can be made out.
fn choose_shown_cells(view: Res<BoardView>, mut shown: ResMut<ShownCells>) {
    let widen = |span: Range<u16>, limit: u16| {
        span.start.saturating_sub(1) / STEP * STEP..(span.end + 1).next_multiple_of(STEP).min(limit)
    };
    shown.set_if_neq(if view.rows.max(view.cols) <= ALWAYS_WHOLE {
        ShownCells {
            rows: 0..view.rows,
            cols: 0..view.cols,
        }
    } else if view.cell >= SMALLEST_CELL {
        ShownCells {
            rows: widen(view.visible_rows(), view.rows),
            cols: widen(view.visible_cols(), view.cols),
        }
    } else {
        ShownCells::default()
    });
}
