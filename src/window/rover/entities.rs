//! The entities of the rover and of the things on Mars. Each kind is spawned in one place, here.
//!
//! They mirror the entities in the mission's own `World`, and have the same `Position` and markers.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::RoverControls;
use crate::art::Art;
use crate::game::Game;
use crate::grid::{Heading, Position};
use crate::rover::{
    Appearance, ChargingPad, Gold, Hill, Mission, Outcome, Pose, RelayMast, Rover, Sand, Tile, Trap,
};
use crate::window::board::{
    BoardView, Destination, Drawing, EntityIndex, Layer, MoveTween, art_sprite, cell_centre, noise,
};
use crate::window::session::Session;
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

/// However small the cells, the rover is at least this large, in points.
const SMALLEST_ROVER: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<MarsEntities>();
    app.add_systems(OnEnter(Scene::Rover), spawn_rover);
    app.add_systems(OnExit(Scene::Rover), forget_entities);
    app.add_systems(
        Update,
        (place_rover, show_wreck, place_ghost)
            .in_set(UpdateSet::Place)
            .run_if(in_state(Scene::Rover)),
    );
}

#[derive(Resource, Default)]
pub struct MarsEntities {
    /// Hills, traps, gold and the rest, by their cells.
    pub things: EntityIndex<Position>,
    pub tracks: EntityIndex<Track>,
    /// After the end, a smaller nugget shows where the collected gold was.
    pub collected_gold: EntityIndex<Position>,
}

/// Wheel marks between two neighbouring cells, whichever way they were driven.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Track(pub Position, pub Position);

impl Track {
    pub fn between(a: Position, b: Position) -> Self {
        Self(a.min(b), a.max(b))
    }
}

#[derive(Component)]
pub struct WheelMarks;

#[derive(Component)]
struct Headlight;

/// A faint rover where the drafted sequence would end.
#[derive(Component)]
struct Ghost;

/// Empties the index, since `DespawnOnExit` removes the entities themselves.
fn forget_entities(mut entities: ResMut<MarsEntities>) {
    *entities = default();
}

/// Spawns the rover, and its ghost.
fn spawn_rover(session: Res<Session<Mission>>, mut commands: Commands) {
    let pose = session.game().status().pose;
    // A child's depth is added to its parent's.
    let light_z = Layer::Light.z() - Layer::Figures.z();
    commands.spawn((
        Name::new("Rover"),
        Rover,
        pose.at,
        pose.heading,
        art_sprite(Art::Rover, 0.9, Color32::WHITE),
        Destination::default(),
        DespawnOnExit(Scene::Rover),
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
    commands.spawn((
        Name::new("Ghost of the rover"),
        Ghost,
        art_sprite(Art::Rover, 0.72, Color32::from_white_alpha(102)),
        DespawnOnExit(Scene::Rover),
    ));
}

/// Spawns whatever stands on a cell. Plain ground has no drawing, and must not be passed in.
pub fn spawn_thing(commands: &mut Commands, tile: Tile, at: Position) -> Entity {
    let art = match Art::of_tile(tile) {
        Some(Art::Hill) if noise(at, 1) < 0.5 => Art::HillLow,
        art => art.unwrap_or(Art::Pebbles),
    };
    let layer = if tile == Tile::Sand {
        Layer::Sand
    } else {
        Layer::Things
    };
    let mut thing = commands.spawn((
        Name::new(tile.name()),
        Appearance(tile),
        at,
        art_sprite(art, 1.0, Color32::WHITE),
        Transform::from_translation(cell_centre(at).extend(layer.z_for(art))),
        DespawnOnExit(Scene::Rover),
    ));
    match tile {
        Tile::Ground => &mut thing,
        Tile::Hill => thing.insert(Hill),
        Tile::Trap => thing.insert(Trap),
        Tile::Gold => thing.insert(Gold),
        Tile::Sand => thing.insert(Sand),
        Tile::Pad => thing.insert(ChargingPad),
        Tile::Mast => thing.insert(RelayMast),
    }
    .id()
}

pub fn spawn_track(commands: &mut Commands, Track(a, b): Track) -> Entity {
    let middle = cell_centre(a).midpoint(cell_centre(b));
    let heading = if a.row == b.row {
        Heading::East
    } else {
        Heading::North
    };
    let track = commands.spawn((
        Name::new("Track"),
        WheelMarks,
        art_sprite(Art::Track, 1.0, Color32::WHITE),
        Transform::from_translation(middle.extend(Layer::Tracks.z()))
            .with_rotation(rotation_of(heading)),
        DespawnOnExit(Scene::Rover),
    ));
    track.id()
}

pub fn spawn_collected_gold(commands: &mut Commands, at: Position) -> Entity {
    let gold = commands.spawn((
        Name::new("Collected gold"),
        art_sprite(Art::Gold, 0.7, Color32::WHITE),
        Transform::from_translation(cell_centre(at).extend(Layer::Things.z_for(Art::Gold))),
        DespawnOnExit(Scene::Rover),
    ));
    gold.id()
}

/// The drawings face north.
pub fn rotation_of(heading: Heading) -> Quat {
    Quat::from_rotation_z(-f32::from(heading as u8) * FRAC_PI_2)
}

fn transform_of(pose: Pose) -> Transform {
    Transform::from_translation(cell_centre(pose.at).extend(Layer::Figures.z()))
        .with_rotation(rotation_of(pose.heading))
}

/// Turns the rover's `Position` and `Heading` into its `Destination`.
fn place_rover(
    view: Res<BoardView>,
    rover: Single<(&Position, &Heading, &Drawing, &mut Destination), With<Rover>>,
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
    rover: Single<(&mut Drawing, Has<MoveTween>), With<Rover>>,
    mut headlight: Single<&mut Visibility, With<Headlight>>,
) {
    let (mut drawing, is_moving) = rover.into_inner();
    let mission = session.game();
    let is_wrecked = mission.outcome() == Some(Outcome::Trapped) && !is_moving;
    drawing.set_if_neq(Drawing(if is_wrecked { Art::Wreck } else { Art::Rover }));
    // A rover that is drawn larger than its cell would light cells that it cannot see.
    headlight.set_if_neq(if mission.is_over() || view.cell < SMALLEST_ROVER {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}

/// Shows the ghost where the draft would leave the rover, if there is a draft.
fn place_ghost(
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    ghost: Single<(&mut Transform, &mut Visibility), With<Ghost>>,
) {
    let (mut transform, mut visibility) = ghost.into_inner();
    if controls.draft.is_empty() {
        visibility.set_if_neq(Visibility::Hidden);
    } else {
        visibility.set_if_neq(Visibility::Inherited);
        transform.set_if_neq(transform_of(controls.preview(session.game(), &[]).end));
    }
}
