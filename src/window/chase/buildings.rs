//! The buildings on the board, seen from the front, as the figures are.
//!
//! Each cell is an entity, as it is in the game. It reaches the edge of its cell only where the
//! next cell is built on too, so that a block looks like one house with one roof.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::art::Art;
use crate::chase::{Building, Chase};
use crate::grid::{Direction, Position, Size};
use crate::record::Session;
use crate::window::board::{InView, Layer, art_sprite, cell_centre, noise};

/// The gap between a wall and the street, in cells. It shows that corners can be passed between.
const PAVEMENT: f32 = 0.07;
/// How far down its cell a roof comes, in cells.
const EAVES: f32 = 0.44;
const WALL: Color = Color::srgb_u8(0x17, 0x1b, 0x2e);
const ROOFS: [Color32; 3] = [
    Color32::from_rgb(0x86, 0x48, 0x52),
    Color32::from_rgb(0x74, 0x4e, 0x48),
    Color32::from_rgb(0x66, 0x48, 0x6a),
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
    if let Ok(&at) = buildings.get(add.entity) {
        let chase = session.game();
        build_house(commands.entity(add.entity), at, chase.size(), |at| {
            chase.is_building(at)
        });
    }
}

/// Gives an entity the sprites of a building, which joins up with those on the cells beside it.
pub fn build_house(
    mut building: EntityCommands,
    at: Position,
    city: Size,
    is_building: impl Fn(Position) -> bool,
) {
    let built_neighbour = |of: Position, direction: Direction| {
        city.step(of, direction.offset())
            .filter(|&at| is_building(at))
    };
    let is_joined = |direction| built_neighbour(at, direction).is_some();
    let reach = |direction, margin| {
        if is_joined(direction) {
            0.5
        } else {
            0.5 - margin
        }
    };
    let wall = Rect::new(
        -reach(Direction::W, PAVEMENT),
        -reach(Direction::S, PAVEMENT),
        reach(Direction::E, PAVEMENT),
        reach(Direction::N, EAVES),
    );

    building.insert(Transform::from_translation(
        cell_centre(at).extend(Layer::Things.z()),
    ));
    building.with_child((
        Name::new("Wall"),
        Sprite::from_color(WALL, wall.size()),
        Transform::from_translation(wall.center().extend(0.1)),
    ));

    let has_door = !is_joined(Direction::S) && noise(at, 21) < 0.5;
    let lower_storey = if has_door { Art::Door } else { Art::Windows };
    building.with_child(part(lower_storey, Color32::WHITE, 0.0, noise(at, 22) < 0.5));
    if is_joined(Direction::N) {
        building.with_child(part(Art::Windows, Color32::GRAY, 0.5, false));
        return;
    }
    // The top left cell of the block decides the colour of its whole roof.
    let towards_corner =
        |&at: &Position| built_neighbour(at, Direction::N).or(built_neighbour(at, Direction::W));
    let corner = std::iter::successors(Some(at), towards_corner).last();
    let shade = noise(corner.unwrap_or(at), 20) * ROOFS.len() as f32;
    for side in [Direction::W, Direction::E] {
        let half = if is_joined(side) {
            Art::RoofMiddle
        } else {
            Art::RoofEnd
        };
        building.with_child(part(
            half,
            ROOFS[shade as usize % ROOFS.len()],
            0.0,
            side == Direction::E,
        ));
    }
}

/// `height` lifts it, in cells.
fn part(art: Art, tint: Color32, height: f32, is_mirrored: bool) -> impl Bundle {
    let (drawing, mut sprite) = art_sprite(art, 1.0, tint);
    sprite.flip_x = is_mirrored;
    let z = 0.2 + Layer::Ground.z_for(art);
    (
        Name::new("Part of a house"),
        drawing,
        sprite,
        Transform::from_xyz(0.0, height, z),
    )
}
