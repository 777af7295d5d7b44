//! What stands round a board. It keeps its place on the screen while the camera moves.
//!
//! The sky is four sprites round a hole, like the mount of a picture, and the board shows through
//! the hole. That crops a zoomed board, and no pixel is drawn only to be covered again.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{self, Color32, Pos2};

use super::art_sprites::{Layer, art_sprite};
use super::view::BoardView;
use super::{hidden_if, noise};
use crate::art::Art;
use crate::grid::Position;
use crate::window::app::{ArtImages, Scene, UpdateSet, Usage};
use crate::window::ui::WindowLayout;

const STARS: u16 = 130;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pin_to_screen, fit_round_board, place_stars).in_set(UpdateSet::Place),
    );
}

/// Keeps an entity on a point of the screen. Its children measure in points, with y going up.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct PinnedTo(pub fn(&WindowLayout, &BoardView) -> Pos2);

/// Marks a pinned entity as scenery, which goes in front of the board when that is zoomed in.
#[derive(Component)]
pub struct Scenery;

/// Where a drawing is on the screen, in points.
pub struct Placement {
    /// The part of the screen that is filled.
    pub fill: egui::Rect,
    /// Where one copy of the drawing is. It repeats from there, if it is smaller.
    pub copy: egui::Rect,
}

/// One of the four pieces of a drawing that has the board cut out of it.
#[derive(Component)]
struct PieceRoundBoard {
    edge: Edge,
    art: Art,
    placement: fn(&WindowLayout) -> Placement,
}

#[derive(Clone, Copy)]
enum Edge {
    Above,
    Below,
    Left,
    Right,
}

/// Its place in the sky, from 0 to 1 each way.
#[derive(Component)]
struct Star(egui::Vec2);

/// Spawns the sky and its stars.
pub fn spawn_scenery(commands: &mut Commands, scene: Scene, sky: Art) {
    let whole_sky = |layout: &WindowLayout| Placement {
        fill: layout.centre,
        copy: layout.centre.expand(8.0),
    };
    let mut sky = commands.spawn((
        Name::new("Sky"),
        around_board(sky, 0.0, whole_sky),
        DespawnOnExit(scene),
    ));
    for nth in 0..STARS {
        let random = |salt| noise(Position::new(0, nth), salt);
        let place = egui::vec2(random(1), random(2));
        let side = if random(3) < 0.3 { 3.0 } else { 2.0 };
        let brightness = (1.0 - place.y) * (0.05 + 0.5 * random(4));
        let tint = Color32::from_white_alpha((255.0 * brightness) as u8);
        sky.with_child((
            Name::new("Star"),
            Star(place),
            art_sprite(Art::Disc, side, tint),
        ));
    }
}

/// Scenery that shows a drawing everywhere in its placement but on the board.
pub fn around_board(art: Art, z: f32, placement: fn(&WindowLayout) -> Placement) -> impl Bundle {
    let piece = |edge| {
        let piece = PieceRoundBoard {
            edge,
            art,
            placement,
        };
        (
            Name::new("Piece"),
            piece,
            Sprite::default(),
            Anchor::TOP_LEFT,
            Transform::from_xyz(0.0, 0.0, z),
        )
    };
    let pieces = children![
        piece(Edge::Above),
        piece(Edge::Below),
        piece(Edge::Left),
        piece(Edge::Right)
    ];
    (Scenery, PinnedTo(|_, _| Pos2::ZERO), pieces)
}

/// Undoes the camera's pan and zoom for pinned entities.
fn pin_to_screen(
    layout: Res<WindowLayout>,
    view: Res<BoardView>,
    pinned: Query<(&PinnedTo, Has<Scenery>, &mut Transform)>,
) {
    let scenery_layer = if view.shows_whole_board() {
        Layer::Scenery
    } else {
        Layer::SceneryInFront
    };
    for (pin, is_scenery, mut transform) in pinned {
        let z = if is_scenery {
            scenery_layer.z()
        } else {
            transform.translation.z
        };
        let translation = view.to_world(pin.0(&layout, &view)).extend(z);
        let scale = Vec2::splat(1.0 / view.cell).extend(1.0);
        transform.set_if_neq(Transform::from_translation(translation).with_scale(scale));
    }
}

/// Gives each piece its part of the screen, and the matching part of its drawing.
fn fit_round_board(
    layout: Res<WindowLayout>,
    view: Res<BoardView>,
    pieces: Query<(&PieceRoundBoard, &mut Sprite, &mut Transform)>,
    mut images: ArtImages,
) {
    for (piece, mut sprite, mut transform) in pieces {
        let Placement { fill, copy } = (piece.placement)(&layout);
        let board = view.visible_board();
        let hole = egui::Rect::from_min_max(fill.clamp(board.min), fill.clamp(board.max));
        let band = egui::Rect::from_x_y_ranges(fill.x_range(), hole.y_range());
        let part = match piece.edge {
            Edge::Above => fill.with_max_y(hole.top()),
            Edge::Below => fill.with_min_y(hole.bottom()),
            Edge::Left => band.with_max_x(hole.left()),
            Edge::Right => band.with_min_x(hole.right()),
        };
        transform.translation.x = part.left();
        transform.translation.y = -part.top();
        sprite.custom_size = Some(Vec2::new(part.width(), part.height()));

        let pixels = copy.width() * layout.pixels_per_point;
        let in_image = |point: Pos2| {
            let share = (point - copy.min) / copy.size();
            Vec2::new(share.x, share.y) * ArtImages::side_for(pixels) as f32
        };
        sprite.image = images.get(piece.art, pixels, Usage::Repeating);
        sprite.rect = Some(Rect::from_corners(in_image(part.min), in_image(part.max)));
    }
}

/// Spreads the stars over the sky, and hides those near the board and its numbers.
fn place_stars(
    layout: Res<WindowLayout>,
    view: Res<BoardView>,
    stars: Query<(&Star, &mut Transform, &mut Visibility)>,
) {
    let keep_clear = view.visible_board().expand(34.0);
    for (star, mut transform, mut visibility) in stars {
        let point = layout.centre.lerp_inside(star.0).round();
        transform.set_if_neq(Transform::from_xyz(point.x, -point.y, 0.05));
        visibility.set_if_neq(hidden_if(keep_clear.contains(point)));
    }
}
