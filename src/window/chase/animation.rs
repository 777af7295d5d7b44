//! Starts the figures' animations when their components change.
//!
//! The rules never say "animate": a move has happened at once, and the sprites catch up. A changed
//! `Position` gives a figure a `MoveTween` here. `placement.rs` turns the `Position` into a
//! `Destination`, and `board/tween.rs` takes the `Transform` there.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::jail::Handcuffed;
use super::playable::step_seconds;
use super::sprites::BagSprite;
use crate::chase::{Active, Bag, Chase, ChaseEvent, Jewel, RobberId};
use crate::grid::Position;
use crate::record::Session;
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{Destination, InView, Layer, MoveTween, cell_centre};
use crate::window::session::{CurrentGame, TimeJumped};

const TRAIL_CELLS: usize = 5;
const HOP_HEIGHT: f32 = 0.14;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (hop_to_new_cells, fill_bags).in_set(UpdateSet::StartAnimations),
            clear_trails_and_handcuffs
                .in_set(UpdateSet::StopAnimations)
                .run_if(on_message::<TimeJumped>),
        )
            .run_if(in_state(Scene::Chase)),
    );
    app.add_observer(handcuff);
}

/// The cells that a figure has stood on, from the present one back.
#[derive(Component)]
pub struct RecentCells(pub VecDeque<Position>);

type HasMoved = (Changed<Position>, With<InView>);

/// Makes each figure that has moved hop to its new cell.
fn hop_to_new_cells(
    current: CurrentGame<Chase>,
    figures: Query<(Entity, &Position, &mut RecentCells), HasMoved>,
    mut commands: Commands,
) {
    for (entity, &at, mut trail) in figures {
        // A figure that has only just been dressed has come from nowhere.
        if trail.0.front() != Some(&at) {
            trail.0.push_front(at);
            trail.0.truncate(TRAIL_CELLS);
            let hop = MoveTween::hop(step_seconds(&current), HOP_HEIGHT);
            commands.entity(entity).insert(hop);
        }
    }
}

/// A robber whose bag holds something else now, or has only just got its sprite.
type HasNewBag = Or<(Changed<Bag<Jewel>>, Added<InView>)>;

/// Makes each robber's bag as large as it is full.
fn fill_bags(
    session: Res<Session<Chase>>,
    robbers: Query<(&Bag<Jewel>, &Children), HasNewBag>,
    mut bag_sprites: Query<&mut Transform, With<BagSprite>>,
) {
    /// The bag stands on this point of its drawing, which stays still as it grows.
    const FOOT: Vec2 = Vec2::new(0.22, -0.34);
    for (bag, children) in robbers {
        let fullness = bag.items().len() as f32 / session.setup.settings.bag as f32;
        let size = 0.7 + 0.55 * fullness.sqrt();
        let place = Transform::from_translation((FOOT * (1.0 - size)).extend(-0.3));
        for &child in children {
            if let Ok(mut transform) = bag_sprites.get_mut(child) {
                *transform = place.with_scale(Vec3::new(size, size, 1.0));
            }
        }
    }
}

/// Keeps an arrested robber on the board until it has been cuffed. `jail.rs` then takes it away.
fn handcuff(
    remove: On<Remove, Active>,
    current: CurrentGame<Chase>,
    robbers: Query<(&RobberId, &RecentCells)>,
    mut commands: Commands,
) {
    let Ok((&id, trail)) = robbers.get(remove.entity) else {
        return;
    };
    if current.game().is_crowded() {
        return;
    }
    // A robber who walks into an officer never has that cell as its `Position`, but the log has it.
    let mut log = current.session.history.log_so_far().iter().rev();
    let Some(at) = log.find_map(|entry| match entry.event {
        ChaseEvent::Arrested { robber, at, .. } if robber == id => Some(at),
        _ => None,
    }) else {
        return;
    };
    let seconds = step_seconds(&current);
    let on_cell = Transform::from_translation(cell_centre(at).extend(Layer::Air.z() - 0.2));
    // Despawning a robber removes `Active` too, so it may be gone before these commands run.
    let mut robber = commands.entity(remove.entity);
    robber.try_insert((Destination(on_cell), Handcuffed::after(seconds)));
    if trail.0.front() != Some(&at) {
        robber.try_insert(MoveTween::hop(seconds, HOP_HEIGHT));
    }
}

/// Removes trails and handcuffs, which tell of the moment before a jump.
fn clear_trails_and_handcuffs(
    trails: Query<&mut RecentCells>,
    handcuffed: Query<Entity, With<Handcuffed>>,
    mut commands: Commands,
) {
    for mut trail in trails {
        trail.0.truncate(1);
    }
    for entity in handcuffed {
        commands.entity(entity).remove::<Handcuffed>();
    }
}
