//! Turns each figure's `Position` into a `Destination` in the world, and turns the sirens.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::sprites::{IsFigure, SirenLight};
use crate::chase::{Chase, Figure};
use crate::grid::Position;
use crate::record::Session;
use crate::window::app::{PlayerPreferences, Scene, Target, UpdateSet};
use crate::window::board::{ArtSprite, BoardView, Destination, Layer, cell_centre};
use crate::window::session::CurrentGame;

/// More than this on one cell are drawn on top of each other.
const MOST_ON_A_CELL: usize = 16;
/// However small the cells, a figure is at least this large, in points.
const SMALLEST_FIGURE: f32 = 13.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (place_figures, flash_sirens)
            .in_set(UpdateSet::Place)
            .run_if(in_state(Scene::Chase)),
    );
}

/// Gives each figure on the board its `Destination`. `jail.rs` does that for arrested robbers.
fn place_figures(
    session: Res<Session<Chase>>,
    view: Res<BoardView>,
    figures: Query<
        (
            &Target,
            &Position,
            &ArtSprite,
            &mut Destination,
            &mut Visibility,
        ),
        IsFigure,
    >,
) {
    let chase = session.game();
    for (&target, &at, &ArtSprite(art), mut destination, mut visibility) in figures {
        let Target::Figure(figure) = target else {
            continue;
        };
        let (offset, size) = place_in_cell(figure, chase.figures_at(at));
        let size = size.max(SMALLEST_FIGURE / view.cell);
        let z = Layer::Figures.z_for(art);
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

/// Turns the sirens. They turn only while the game runs, so that a paused window can sleep.
fn flash_sirens(
    current: CurrentGame<Chase>,
    preferences: Res<PlayerPreferences>,
    time: Res<Time>,
    lights: Query<(&SirenLight, &mut Sprite)>,
) {
    let is_turning = current.is_running() && !preferences.reduced_motion;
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
