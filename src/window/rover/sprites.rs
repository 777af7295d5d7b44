//! Gives the rover and the things on Mars their sprites, and moves the rover's.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::RoverControls;
use super::fog::Reveal;
use super::playable::step_seconds;
use crate::art::Art;
use crate::game::Game;
use crate::grid::{Heading, Position};
use crate::record::Session;
use crate::rover::{Appearance, Mission, Outcome, Pose, Rover, Tile, Trap};
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{
    ArtSprite, BoardView, Destination, InView, Layer, MoveTween, Viewer, art_sprite, cell_centre,
    hidden_if, noise,
};
use crate::window::session::CurrentGame;

/// However small the cells, the rover is at least this large, in points.
const SMALLEST_ROVER: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Rover), spawn_ghost);
    app.add_systems(
        Update,
        (
            choose_what_is_in_view.in_set(UpdateSet::Dress),
            glide_to_new_pose.in_set(UpdateSet::StartAnimations),
            (place_rover, show_wreck, place_ghost).in_set(UpdateSet::Place),
        )
            .run_if(in_state(Scene::Rover)),
    );
    app.add_observer(dress_rover);
    app.add_observer(dress_thing);
}

#[derive(Component)]
struct Headlight;

/// A faint rover where the drafted sequence would end.
#[derive(Component)]
struct Ghost;

/// Shows the rover, and the things on the shown cells. Those that it never saw appear as the fog
/// rolls back.
fn choose_what_is_in_view(
    session: Res<Session<Mission>>,
    reveal: Reveal,
    rover: Query<Entity, With<Rover>>,
    mut viewer: Viewer,
) {
    viewer.show(rover.iter(), reveal.uncovered(session.game()));
}

/// Gives the rover its sprite, its shadow and its headlight.
fn dress_rover(add: On<Add, InView>, rovers: Query<(), With<Rover>>, mut commands: Commands) {
    if !rovers.contains(add.entity) {
        return;
    }
    // A child's depth is added to its parent's.
    let light_z = Layer::Light.z() - Layer::Figures.z();
    commands.entity(add.entity).insert((
        art_sprite(Art::Rover, 0.9, Color32::WHITE),
        Destination::default(),
        children![
            (
                Name::new("Shadow"),
                art_sprite(Art::Glow, 1.55, Color32::from_black_alpha(204)),
                Transform::from_xyz(0.0, 0.0, light_z)
            ),
            (
                Name::new("Headlight"),
                Headlight,
                art_sprite(
                    Art::Glow,
                    3.6,
                    Color32::from_rgba_unmultiplied(255, 244, 214, 77)
                ),
                // It is squeezed so that it falls across the sensor's three cells.
                Transform::from_xyz(0.0, 1.0, light_z + 0.1).with_scale(Vec3::new(1.0, 0.5, 1.0)),
            ),
        ],
    ));
}

/// Spawns the ghost. `place_ghost` hides it until there is a draft.
fn spawn_ghost(mut commands: Commands) {
    commands.spawn((
        Name::new("Ghost of the rover"),
        Ghost,
        art_sprite(Art::Rover, 0.72, Color32::from_white_alpha(102)),
        DespawnOnExit(Scene::Rover),
    ));
}

/// Gives a hill, a trap, gold or any other thing on a cell its sprite.
fn dress_thing(
    add: On<Add, InView>,
    things: Query<(Option<&Appearance>, &Position)>,
    traps: Query<(), With<Trap>>,
    mut commands: Commands,
) {
    // A buried trap has no appearance, and is in view only once the mission is over.
    let (tile, at) = match things.get(add.entity) {
        Ok((Some(&Appearance(tile)), &at)) => (tile, at),
        Ok((None, &at)) if traps.contains(add.entity) => (Tile::Trap, at),
        _ => return,
    };
    commands.entity(add.entity).insert(growing_thing(tile, at));
}

/// The sprite of a thing on a cell, which grows to its size as it appears.
pub fn growing_thing(tile: Tile, at: Position) -> impl Bundle {
    let art = match Art::of_tile(tile) {
        Some(Art::Hill) if noise(at, 1) < 0.5 => Art::HillLow,
        art => art.unwrap_or(Art::Pebbles),
    };
    let layer = if tile == Tile::Sand {
        Layer::Sand
    } else {
        Layer::Things
    };
    let place = Transform::from_translation(cell_centre(at).extend(layer.z_for(art)));
    (
        art_sprite(art, 1.0, Color32::WHITE),
        place.with_scale(Vec3::new(0.5, 0.5, 1.0)),
        Destination(place),
        MoveTween::burst(0.25),
    )
}

type HasNewPose = Or<(Changed<Position>, Changed<Heading>)>;

/// Makes the rover glide when it has moved or turned. One that has just landed is simply there.
fn glide_to_new_pose(
    current: CurrentGame<Mission>,
    rover: Single<(Entity, Ref<Rover>), HasNewPose>,
    mut commands: Commands,
) {
    let (entity, rover) = rover.into_inner();
    if !rover.is_added() {
        commands
            .entity(entity)
            .insert(MoveTween::glide(step_seconds(&current)));
    }
}

/// The drawings face north.
pub fn rotation_of(heading: Heading) -> Quat {
    Quat::from_rotation_z(-f32::from(heading as u8) * FRAC_PI_2)
}

pub fn transform_of(pose: Pose) -> Transform {
    Transform::from_translation(cell_centre(pose.at).extend(Layer::Figures.z()))
        .with_rotation(rotation_of(pose.heading))
}

/// Turns the rover's `Position` and `Heading` into its `Destination`.
fn place_rover(
    view: Res<BoardView>,
    rover: Single<(&Position, &Heading, &ArtSprite, &mut Destination), With<Rover>>,
) {
    let (&at, &heading, drawing, mut destination) = rover.into_inner();
    // The wreck is drawn from the side, so it always stands upright.
    let heading = if drawing.0 == Art::Wreck {
        Heading::North
    } else {
        heading
    };
    let size = (SMALLEST_ROVER / view.cell).max(1.0);
    let place = transform_of(Pose { at, heading }).with_scale(Vec3::new(size, size, 1.0));
    destination.set_if_neq(Destination(place));
}

/// Turns the rover into a wreck once it is seen to be in the trap, and puts its headlight out.
fn show_wreck(
    session: Res<Session<Mission>>,
    view: Res<BoardView>,
    rover: Single<(&mut ArtSprite, Has<MoveTween>), With<Rover>>,
    mut headlight: Single<&mut Visibility, With<Headlight>>,
) {
    let (mut drawing, is_moving) = rover.into_inner();
    let mission = session.game();
    let is_wrecked = mission.outcome() == Some(Outcome::Trapped) && !is_moving;
    drawing.set_if_neq(ArtSprite(if is_wrecked { Art::Wreck } else { Art::Rover }));
    // A rover that is drawn larger than its cell would light cells that it cannot see.
    let is_too_large = view.cell < SMALLEST_ROVER;
    let has_no_fog = session.setup.settings.buried;
    headlight.set_if_neq(hidden_if(mission.is_over() || is_too_large || has_no_fog));
}

/// Shows the ghost where the draft would leave the rover, if there is a draft.
fn place_ghost(
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    ghost: Single<(&mut Transform, &mut Visibility), With<Ghost>>,
) {
    let (mut transform, mut visibility) = ghost.into_inner();
    visibility.set_if_neq(hidden_if(controls.draft.is_empty()));
    if !controls.draft.is_empty() {
        transform.set_if_neq(transform_of(controls.preview(session.game(), &[]).end));
    }
}
