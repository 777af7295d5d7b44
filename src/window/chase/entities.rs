//! The entities of robbers, officers and jewels. Each kind is spawned in one place, here.
//!
//! They mirror the entities in the game's own `World`, and have the same `Position` and markers.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::art::Art;
use crate::chase::{Chase, Figure, Greedy, Jewel, Loose, OfficerId, RobberId, value_at};
use crate::grid::Position;
use crate::window::board::{Destination, EntityIndex, Layer, art_sprite, cell_centre};
use crate::window::states::Scene;
use crate::window::theme;
use crate::words::name_of;

pub fn plugin(app: &mut App) {
    app.init_resource::<ChaseEntities>();
    app.add_systems(OnExit(Scene::Chase), forget_entities);
}

#[derive(Resource, Default)]
pub struct ChaseEntities {
    pub figures: EntityIndex<Figure>,
    /// The jewels that lie on the street, by their cells.
    pub jewels: EntityIndex<Position>,
}

/// The cells that a figure has stood on, from the latest back.
#[derive(Component, Default)]
pub struct Trail(pub VecDeque<Position>);

/// A child of a robber, which grows as the bag fills.
#[derive(Component)]
pub struct BagSprite(pub RobberId);

/// A child of an officer. Its blue light and its red one take turns.
#[derive(Component, Clone, Copy)]
pub enum SirenLight {
    Blue,
    Red,
}

/// Empties the index, since `DespawnOnExit` removes the entities themselves.
fn forget_entities(mut entities: ResMut<ChaseEntities>) {
    *entities = default();
}

/// Spawns a figure with no `Position` yet. `sync.rs` gives it one, unless it is in jail.
pub fn spawn_figure(commands: &mut Commands, chase: &Chase, figure: Figure) -> Entity {
    match figure {
        Figure::Robber(id) => spawn_robber(commands, chase, id),
        Figure::Officer(id) => spawn_officer(commands, chase, id),
    }
}

/// `art_sprite` gives the `Sprite`. `Destination` requires a `Transform`, which `board/tween.rs`
/// moves. `sync_entities` calls this, and adds the `Position`.
fn spawn_robber(commands: &mut Commands, chase: &Chase, id: RobberId) -> Entity {
    let mut robber = commands.spawn((
        Name::new(name_of(chase, id)),
        id,
        art_sprite(Art::of_figure(chase, id.into()), 1.0, Color32::WHITE),
        Destination::default(),
        Trail::default(),
        DespawnOnExit(Scene::Chase),
        children![
            shadow(),
            (
                Name::new("Bag"),
                BagSprite(id),
                art_sprite(Art::Bag, 1.0, Color32::WHITE)
            ),
        ],
    ));
    if chase.is_greedy(id.into()) {
        robber.insert(Greedy);
    }
    robber.id()
}

fn spawn_officer(commands: &mut Commands, chase: &Chase, id: OfficerId) -> Entity {
    let officer = commands.spawn((
        Name::new(name_of(chase, id)),
        id,
        art_sprite(Art::Officer, 1.0, Color32::WHITE),
        Destination::default(),
        Trail::default(),
        DespawnOnExit(Scene::Chase),
        children![
            shadow(),
            siren_light(SirenLight::Blue),
            siren_light(SirenLight::Red)
        ],
    ));
    officer.id()
}

fn shadow() -> impl Bundle {
    (
        Name::new("Shadow"),
        art_sprite(Art::Shadow, 1.0, Color32::WHITE),
        Transform::from_xyz(0.0, 0.0, -0.6),
    )
}

fn siren_light(light: SirenLight) -> impl Bundle {
    let (colour, x) = match light {
        SirenLight::Blue => (Color32::from_rgb(40, 120, 255), -0.15),
        SirenLight::Red => (theme::DANGER, 0.15),
    };
    // A child's depth is added to its parent's.
    let z = Layer::Light.z() - Layer::Figures.z();
    (
        Name::new("Siren light"),
        light,
        art_sprite(Art::Glow, 3.2, colour),
        Transform::from_xyz(x, 0.0, z),
    )
}

pub fn spawn_jewel(commands: &mut Commands, chase: &Chase, jewel: Jewel, at: Position) -> Entity {
    let (art, size) = Art::of_jewel(chase.size(), value_at(at));
    let place = Transform::from_translation(cell_centre(at).extend(Layer::Things.z_for(art)));
    let jewel = commands.spawn((
        Name::new("Jewel"),
        Loose(jewel),
        at,
        art_sprite(art, size, Color32::WHITE),
        place,
        Destination(place),
        DespawnOnExit(Scene::Chase),
    ));
    jewel.id()
}

pub fn figure_colour(chase: &Chase, figure: Figure) -> Color32 {
    match figure {
        Figure::Officer(_) => theme::POLICE,
        Figure::Robber(_) if chase.is_greedy(figure) => theme::GREEDY,
        Figure::Robber(_) => theme::DANGER,
    }
}
