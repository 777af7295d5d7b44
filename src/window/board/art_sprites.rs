//! Sprites that show the game's SVG art, and stay sharp at any zoom.

use bevy::asset::AssetEventSystems;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::Color32;

use super::view::BoardView;
use crate::art::Art;
use crate::grid::Size;
use crate::window::app::{ArtImages, Usage, rgba_image};
use crate::window::ui::{WindowLayout, theme};

/// A glow has no detail to lose, so one small image serves for every size.
const GLOW_PIXELS: f32 = 128.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (choose_art_images, choose_wallpaper_images)
            .after(TransformSystems::Propagate)
            .before(AssetEventSystems),
    );
}

/// The depth of a sprite, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    Pebbles,
    Sand,
    Tracks,
    Fog,
    GridLines,
    Light,
    /// The scenery, while the whole board is in view. It hides light that would fall off the board.
    Scenery,
    Things,
    Figures,
    /// The scenery, while the board is zoomed in. It hides all that is outside the viewport.
    SceneryInFront,
    Jail,
    Inmates,
    Bars,
    Air,
}

impl Layer {
    pub fn z(self) -> f32 {
        f32::from(self as u8)
    }

    /// Each drawing has its own depth within a layer, so that Bevy can draw all of it in one batch.
    pub fn z_for(self, art: Art) -> f32 {
        self.z() + f32::from(art as u8) / 1000.0
    }
}

/// Gives the entity's `Sprite` an image of this drawing, at the right size for the screen.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Sprite)]
pub struct ArtSprite(pub Art);

/// A square sprite of a drawing, `side` units wide before it is scaled.
pub fn art_sprite(art: Art, side: f32, tint: Color32) -> (ArtSprite, Sprite) {
    let sprite = Sprite {
        custom_size: Some(Vec2::splat(side)),
        color: theme::to_bevy(tint),
        ..default()
    };
    (ArtSprite(art), sprite)
}

/// Makes the entity's `Sprite` repeat a drawing, like wallpaper.
#[derive(Component)]
#[require(Sprite)]
pub struct Wallpaper {
    pub art: Art,
    /// How many cells wide and high one copy is.
    pub cells: f32,
}

/// A sprite that covers the whole board.
pub fn board_sprite(size: Size, layer: Layer) -> impl Bundle {
    let sprite = Sprite::sized(Vec2::new(size.cols().into(), size.rows().into()));
    (
        sprite,
        Anchor::TOP_LEFT,
        Transform::from_xyz(0.0, 0.0, layer.z()),
    )
}

/// An image with one sharp pixel for each cell, given in reading order.
pub fn board_image(size: Size, pixels: Vec<[u8; 4]>) -> Image {
    let size = UVec2::new(size.cols().into(), size.rows().into());
    rgba_image(size, pixels.into_flattened(), ImageSampler::nearest())
}

/// Gives each drawing an image with up to twice as many pixels as it has on the screen.
fn choose_art_images(
    view: Res<BoardView>,
    layout: Res<WindowLayout>,
    drawings: Query<(Ref<ArtSprite>, Ref<GlobalTransform>, &mut Sprite)>,
    mut images: ArtImages,
    mut last_pixels_per_unit: Local<f32>,
) {
    let pixels_per_unit = view.cell * layout.pixels_per_point;
    let has_zoomed =
        std::mem::replace(&mut *last_pixels_per_unit, pixels_per_unit) != pixels_per_unit;
    for (drawing, transform, mut sprite) in drawings {
        if !has_zoomed && !drawing.is_changed() && !transform.is_changed() {
            continue;
        }
        let side = sprite.custom_size.unwrap_or(Vec2::ONE).x * transform.scale().x.abs();
        let pixels = match drawing.0 {
            Art::Glow => GLOW_PIXELS,
            _ => round_image_size(2.0 * side * pixels_per_unit),
        };
        let image = images.get(drawing.0, pixels, Usage::Sprite);
        if sprite.image != image {
            sprite.image = image;
        }
    }
}

/// Rounds down to one of a few sizes, or a sprite that grows would need a new image in each frame.
fn round_image_size(pixels: f32) -> f32 {
    const SIZES_IN_A_DOUBLING: f32 = 3.0;
    ((pixels.log2() * SIZES_IN_A_DOUBLING).floor() / SIZES_IN_A_DOUBLING).exp2()
}

/// Gives each wallpaper an image that matches the screen pixel for pixel.
fn choose_wallpaper_images(
    view: Res<BoardView>,
    layout: Res<WindowLayout>,
    wallpapers: Query<(&Wallpaper, &mut Sprite)>,
    mut images: ArtImages,
) {
    for (wallpaper, mut sprite) in wallpapers {
        let pixels = wallpaper.cells * view.cell * layout.pixels_per_point;
        let copies = sprite.custom_size.unwrap_or(Vec2::ONE) / wallpaper.cells;
        let extent = copies * ArtImages::side_for(pixels) as f32;
        sprite.image = images.get(wallpaper.art, pixels, Usage::Repeating);
        sprite.rect = Some(Rect::from_corners(Vec2::ZERO, extent));
    }
}
