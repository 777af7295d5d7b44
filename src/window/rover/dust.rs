//! Clouds of dust over the cells that have not been seen. Where they lie owes nothing to the map.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::fog::Reveal;
use crate::art::Art;
use crate::grid::Position;
use crate::record::Session;
use crate::rover::Mission;
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{
    EntityIndex, Layer, ShownCells, art_sprite, cell_centre, match_entities, noise,
};

/// The share of the cells that have a cloud.
const CLOUDINESS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clouds>();
    app.add_systems(OnExit(Scene::Rover), forget_clouds);
    app.add_systems(
        Update,
        match_clouds
            .in_set(UpdateSet::Dress)
            .run_if(in_state(Scene::Rover)),
    );
}

#[derive(Resource, Default)]
struct Clouds(EntityIndex<Position>);

/// Empties the index, since `DespawnOnExit` removes the entities themselves.
fn forget_clouds(mut clouds: ResMut<Clouds>) {
    *clouds = default();
}

/// Spawns and despawns the clouds on the shown cells, until they lie only on the fog.
fn match_clouds(
    session: Res<Session<Mission>>,
    shown: Res<ShownCells>,
    reveal: Reveal,
    mut clouds: ResMut<Clouds>,
    mut commands: Commands,
) {
    let is_uncovered = reveal.uncovered(session.game());
    let is_cloudy = |&at: &Position| noise(at, 5) < CLOUDINESS && !is_uncovered(at);
    let cells = shown.iter().filter(is_cloudy);
    match_entities(&mut clouds.0, cells, &mut commands, spawn_cloud);
}

fn spawn_cloud(commands: &mut Commands, at: Position) -> Entity {
    let tint = Color32::from_white_alpha(14 + (26.0 * noise(at, 6)) as u8);
    let (drawing, mut sprite) = art_sprite(Art::Dust, 0.7 + 0.3 * noise(at, 7), tint);
    sprite.flip_x = noise(at, 8) < 0.5;
    let place = cell_centre(at) + Vec2::Y * 0.4 * (noise(at, 9) - 0.5);
    let cloud = commands.spawn((
        Name::new("Dust"),
        drawing,
        sprite,
        Transform::from_translation(place.extend(Layer::Fog.z_for(Art::Dust))),
        DespawnOnExit(Scene::Rover),
    ));
    cloud.id()
}
