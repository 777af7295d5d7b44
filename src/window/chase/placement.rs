//! Turns each figure's `Position` into a `Destination` in the world, and dresses its children.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::entities::{BagSprite, ChaseEntities, SirenLight};
use crate::art::Art;
use crate::chase::{Chase, Figure};
use crate::grid::Position;
use crate::window::board::{BoardView, Destination, Layer, cell_centre};
use crate::window::profile::PlayerPreferences;
use crate::window::session::{CurrentGame, Session};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

/// More than this on one cell are drawn on top of each other.
const MOST_ON_A_CELL: usize = 16;
/// However small the cells, a figure is at least this large, in points.
const SMALLEST_FIGURE: f32 = 13.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (place_figures, fill_bags, flash_sirens)
            .in_set(UpdateSet::Place)
            .run_if(in_state(Scene::Chase)),
    );
}

/// Gives each figure on the board its `Destination`. `jail.rs` does that for arrested robbers.
fn place_figures(
    session: Res<Session<Chase>>,
    view: Res<BoardView>,
    entities: Res<ChaseEntities>,
    mut figures: Query<(&Position, &mut Destination, &mut Visibility)>,
) {
    let chase = session.game();
    for (&figure, &entity) in &entities.figures {
        let Ok((&at, mut destination, mut visibility)) = figures.get_mut(entity) else {
            continue;
        };
        let (offset, size) = place_in_cell(figure, chase.figures_at(at));
        let size = size.max(SMALLEST_FIGURE / view.cell);
        let z = Layer::Figures.z_for(Art::of_figure(chase, figure));
        let place = Transform::from_translation((cell_centre(at) + offset).extend(z));
        destination.set_if_neq(Destination(place.with_scale(Vec3::new(size, size, 1.0))));
        visibility.set_if_neq(Visibility::Inherited);
    }
}

/// A figure's offset from the middle of its cell, and its size, among all who stand there.
fn place_in_cell(figure: Figure, company: &[Figure]) -> (Vec2, f32) {
    let across = (company.len().clamp(1, MOST_ON_A_CELL) as f32)
        .sqrt()
        .ceil();
    let nth = (company.binary_search(&figure).unwrap_or(0) % MOST_ON_A_CELL) as f32;
    // Two stand corner to corner, and more fill a little grid.
    let slot = if company.len() == 2 {
        Vec2::splat(nth)
    } else {
        Vec2::new(nth % across, (nth / across).floor())
    };
    let offset = (slot - (across - 1.0) / 2.0) * 0.84 / across;
    (Vec2::new(offset.x, -offset.y), (1.36 / across).min(0.98))
}

/// Makes each robber's bag as large as it is full.
fn fill_bags(session: Res<Session<Chase>>, bags: Query<(&BagSprite, &mut Transform)>) {
    /// The bag stands on this point of its drawing, which stays still as it grows.
    const FOOT: Vec2 = Vec2::new(0.22, -0.34);
    let chase = session.game();
    for (bag, mut transform) in bags {
        let carried = chase.robber(bag.0).map_or(0, |robber| robber.bag.len());
        let fullness = carried as f32 / chase.settings().bag as f32;
        let size = 0.7 + 0.55 * fullness.sqrt();
        let place = Transform::from_translation((FOOT * (1.0 - size)).extend(-0.3));
        transform.set_if_neq(place.with_scale(Vec3::new(size, size, 1.0)));
    }
}

/// Turns the sirens. They turn only while the game runs, so that a paused window can sleep.
fn flash_sirens(
    current: CurrentGame<Chase>,
    settings: Res<PlayerPreferences>,
    time: Res<Time>,
    lights: Query<(&SirenLight, &mut Sprite)>,
) {
    let is_turning = current.is_running() && !settings.reduced_motion;
    let blueness = if is_turning {
        (TAU * 0.9 * time.elapsed_secs()).sin()
    } else {
        1.0
    };
    for (light, mut sprite) in lights {
        sprite.color.set_alpha(match light {
            SirenLight::Blue => 0.22 * (1.0 + blueness),
            SirenLight::Red => 0.11 * (1.0 - blueness),
        });
    }
}
