//! The buildings on the board, seen from above and a little from the south.
//!
//! Each cell is an entity, as it is in the game. It reaches the edge of its cell only where the
//! next cell is built on too, so that a block looks like one house with one roof.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::art::Art;
use crate::chase::{Building, Chase};
use crate::grid::{Direction, Position};
use crate::window::board::{InView, Layer, art_sprite, cell_centre, noise};
use crate::window::session::Session;

/// The gap between a wall and the street, in cells. It shows that corners can be passed between.
const PAVEMENT: f32 = 0.05;
const PARAPET: f32 = 0.05;
const WALL_HEIGHT: f32 = 0.36;
const SHADOW: Color = Color::srgb_u8(0x0c, 0x0f, 0x1c);
const WALL: Color = Color::srgb_u8(0x10, 0x14, 0x2a);
/// The colours of a parapet and of its roof.
const ROOFS: [(Color, Color); 3] = [
    (
        Color::srgb_u8(0x59, 0x64, 0x8c),
        Color::srgb_u8(0x19, 0x1f, 0x38),
    ),
    (
        Color::srgb_u8(0x7a, 0x58, 0x6c),
        Color::srgb_u8(0x28, 0x1c, 0x2e),
    ),
    (
        Color::srgb_u8(0x4a, 0x70, 0x7e),
        Color::srgb_u8(0x14, 0x25, 0x31),
    ),
];

pub fn plugin(app: &mut App) {
    app.add_observer(dress_building);
}

/// Gives a building its walls and its roof, when it comes into view.
fn dress_building(
    add: On<Add, InView>,
    buildings: Query<&Position, With<Building>>,
    session: Res<Session<Chase>>,
    mut commands: Commands,
) {
    let Ok(&at) = buildings.get(add.entity) else {
        return;
    };
    let chase = session.game();
    let is_joined = |direction| built_neighbour(chase, at, direction).is_some();
    // The part of the cell that is left when a margin is taken off each side that has no neighbour.
    let inset = |margin: f32, south_margin: f32| {
        let reach = |direction, margin| {
            if is_joined(direction) {
                0.5
            } else {
                0.5 - margin
            }
        };
        Rect::new(
            -reach(Direction::W, margin),
            -reach(Direction::S, south_margin),
            reach(Direction::E, margin),
            reach(Direction::N, margin),
        )
    };
    let shade = noise(corner_of_block(chase, at), 20) * ROOFS.len() as f32;
    let (parapet, roof) = ROOFS[shade as usize % ROOFS.len()];
    let eaves = PAVEMENT + WALL_HEIGHT;

    let mut building = commands.entity(add.entity);
    building.insert((
        Transform::from_translation(cell_centre(at).extend(Layer::Things.z())),
        children![
            slab("Shadow", inset(0.0, 0.0), SHADOW, 0.1),
            slab("Wall", inset(PAVEMENT, PAVEMENT), WALL, 0.2),
            slab("Parapet", inset(PAVEMENT, eaves), parapet, 0.3),
            slab(
                "Roof",
                inset(PAVEMENT + PARAPET, eaves + PARAPET),
                roof,
                0.4
            ),
        ],
    ));
    if !is_joined(Direction::S) {
        let has_door = noise(at, 21) < 0.35;
        let facade = if has_door {
            Art::FacadeDoor
        } else {
            Art::Facade
        };
        building.with_child(detail(facade, at));
    }
    match noise(at, 22) {
        ..0.2 => building.with_child(detail(Art::Skylight, at)),
        ..0.45 => building.with_child(detail(Art::Vents, at)),
        _ => &mut building,
    };
}

fn slab(name: &'static str, rect: Rect, colour: Color, z: f32) -> impl Bundle {
    (
        Name::new(name),
        Sprite::from_color(colour, rect.size()),
        Transform::from_translation(rect.center().extend(z)),
    )
}

/// Half of them are mirrored, so that a few drawings make many houses.
fn detail(art: Art, at: Position) -> impl Bundle {
    let (drawing, mut sprite) = art_sprite(art, 1.0, Color32::WHITE);
    sprite.flip_x = noise(at, 23) < 0.5;
    let z = 0.5 + Layer::Ground.z_for(art);
    (
        Name::new("Detail"),
        drawing,
        sprite,
        Transform::from_xyz(0.0, 0.0, z),
    )
}

fn built_neighbour(chase: &Chase, of: Position, direction: Direction) -> Option<Position> {
    let neighbour = chase.size().step(of, direction.offset());
    neighbour.filter(|&at| chase.is_building(at))
}

/// The top left cell of the block that a cell is in, which decides the colour of its whole roof.
fn corner_of_block(chase: &Chase, at: Position) -> Position {
    let towards_corner = |&at: &Position| {
        built_neighbour(chase, at, Direction::N).or(built_neighbour(chase, at, Direction::W))
    };
    let way = std::iter::successors(Some(at), towards_corner);
    way.last().unwrap_or(at)
}
