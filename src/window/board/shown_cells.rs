//! Which entities have sprites. A huge board has too many things to give each of them one.

use std::ops::Range;

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::art_sprites::ArtSprite;
use super::hidden_if;
use super::mirror::BoardEntities;
use super::tween::{Delay, Destination, MoveTween};
use super::view::BoardView;
use crate::grid::Position;
use crate::window::app::{Target, UpdateSet};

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
        (choose_shown_cells, hide_ground_from_afar)
            .chain()
            .after(UpdateSet::Camera)
            .before(UpdateSet::Dress),
    );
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

/// A run condition: whether the game has changed, or the camera shows other cells.
pub fn board_has_changed(entities: Res<BoardEntities>, shown: Res<ShownCells>) -> bool {
    entities.is_changed() || shown.is_changed()
}

/// An entity of the game that can be seen. Observers of `On<Add, InView>` give it its sprites.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct InView;

/// Gives `InView` to some of the game's entities, and takes it from the others.
#[derive(SystemParam)]
pub struct Viewer<'w, 's> {
    shown: Res<'w, ShownCells>,
    entities: Res<'w, BoardEntities>,
    in_view: Query<'w, 's, Entity, With<InView>>,
    commands: Commands<'w, 's>,
}

impl Viewer<'_, '_> {
    /// Shows these movers, and the things on those of the shown cells that are uncovered.
    pub fn show(
        &mut self,
        movers: impl Iterator<Item = Entity>,
        is_uncovered: impl Fn(Position) -> bool,
    ) {
        let cells = self.shown.iter().filter(|&at| is_uncovered(at));
        let things = cells.filter_map(|at| self.entities.get(Target::Cell(at)));
        let mut to_show: EntityHashSet = movers.chain(things).collect();
        for entity in &self.in_view {
            let stays_in_view = to_show.remove(&entity);
            if !stays_in_view {
                undress(self.commands.entity(entity));
            }
        }
        for entity in to_show {
            self.commands.entity(entity).insert(InView);
        }
    }
}

/// Leaves an entity with what the game knows of it, which costs a frame nothing.
fn undress(mut entity: EntityCommands) {
    entity.despawn_children();
    entity.remove::<(ArtSprite, Sprite, Destination, MoveTween, Delay)>();
    entity.remove_with_requires::<InView>();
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

/// Marks the ground of a board, which is hidden while one texture stands for all of it.
#[derive(Component)]
pub struct Ground;

/// Hides the ground when the board is seen from far away.
fn hide_ground_from_afar(shown: Res<ShownCells>, grounds: Query<&mut Visibility, With<Ground>>) {
    for mut visibility in grounds {
        visibility.set_if_neq(hidden_if(shown.is_empty()));
    }
}
