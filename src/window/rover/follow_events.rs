//! Changes the board's entities as the mission's events say.

use bevy::prelude::*;

use super::entities::{MarsEntities, Track, rotation_of, spawn_thing, spawn_track};
use super::playable::step_seconds;
use crate::grid::Position;
use crate::rover::{Appearance, Gold, Mission, Rover, RoverEvent, Tile};
use crate::window::board::{Delay, Destination, Fade, Layer, MoveTween, ShownCells, cell_centre};
use crate::window::session::{CurrentGame, GameEvent};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_events
            .in_set(UpdateSet::FollowEvents)
            .run_if(in_state(Scene::Rover)),
    );
}

/// Applies each of this frame's events to the entities that it is about.
fn follow_events(
    mut events: MessageReader<GameEvent<Mission>>,
    current: CurrentGame<Mission>,
    shown: Res<ShownCells>,
    rover: Single<Entity, With<Rover>>,
    mut entities: ResMut<MarsEntities>,
    mut commands: Commands,
) {
    let seconds = step_seconds(&current);
    for event in events.read() {
        match event.0 {
            RoverEvent::Turned { to, .. } => {
                commands
                    .entity(*rover)
                    .insert((to, MoveTween::glide(seconds)));
            }
            RoverEvent::Moved { from, to } => {
                commands
                    .entity(*rover)
                    .insert((to, MoveTween::glide(seconds)));
                if shown.contains(from) || shown.contains(to) {
                    let track = Track::between(from, to);
                    entities
                        .tracks
                        .entry(track)
                        .or_insert_with(|| spawn_track(&mut commands, track));
                }
            }
            RoverEvent::Blocked { .. } => {
                let ahead = rotation_of(current.game().status().pose.heading) * Vec3::Y;
                commands
                    .entity(*rover)
                    .insert(MoveTween::bump(seconds, 0.2 * ahead.xy()));
            }
            RoverEvent::Sighted { at, tile } => {
                if tile != Tile::Ground && shown.contains(at) {
                    entities
                        .things
                        .entry(at)
                        .or_insert_with(|| spawn_thing(&mut commands, tile, at));
                }
            }
            RoverEvent::Collected { at } => {
                if let Some(gold) = entities.things.remove(&at) {
                    lift_gold(commands.entity(gold), at, 0.6 * seconds);
                }
            }
            // These change no entity. `effects.rs` shows them.
            RoverEvent::Bogged { .. }
            | RoverEvent::Recharged { .. }
            | RoverEvent::Relayed { .. }
            | RoverEvent::Ended(_) => {}
        }
    }
}

/// The gold leaves the board at once, but is seen to rise and fade when the rover arrives.
fn lift_gold(mut gold: EntityCommands, at: Position, delay: f32) {
    let above = cell_centre(at) + Vec2::Y * 0.8;
    gold.remove::<(Position, Appearance, Gold)>().insert((
        Destination(Transform::from_translation(above.extend(Layer::Air.z()))),
        Delay::seconds(delay),
        MoveTween::burst(0.5),
        Fade::new(0.5, 1.0, 0.0),
    ));
}
