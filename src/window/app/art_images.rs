//! The game's SVG drawings as Bevy images, each made once for each size. Sprites and panels share
//! them.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageAddressMode, ImageSampler};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::Art;

/// The largest image that is made, in pixels a side.
const LARGEST: u32 = 512;
/// Zooming leaves many sizes behind. Past this number the cache starts again.
const MOST_CACHED: usize = 250;

pub fn plugin(app: &mut App) {
    app.init_resource::<ArtCache>();
}

/// What an image is for, which decides how it is stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Usage {
    Sprite,
    /// For a sprite whose `rect` is larger than the image, which then repeats like wallpaper.
    Repeating,
    /// Egui wants colours that are already multiplied by their alpha.
    Egui,
}

#[derive(Resource, Default)]
struct ArtCache(HashMap<(Art, u32, Usage), Handle<Image>>);

#[derive(SystemParam)]
pub struct ArtImages<'w> {
    cache: ResMut<'w, ArtCache>,
    images: ResMut<'w, Assets<Image>>,
}

impl ArtImages<'_> {
    /// The side of the image that [`ArtImages::get`] gives for a wanted one.
    pub fn side_for(pixels: f32) -> u32 {
        (pixels.round() as u32).clamp(1, LARGEST)
    }

    /// A square image of a drawing, about this many pixels wide.
    pub fn get(&mut self, art: Art, pixels: f32, usage: Usage) -> Handle<Image> {
        let side = Self::side_for(pixels);
        // A sprite keeps its own handle, so emptying the cache takes nothing off the screen.
        if self.cache.0.len() > MOST_CACHED {
            self.cache.0.clear();
        }
        let entry = self.cache.0.entry((art, side, usage));
        let make = || {
            self.images
                .add(rasterise(art, side, usage).unwrap_or_default())
        };
        entry.or_insert_with(make).clone()
    }
}

fn rasterise(art: Art, side: u32, usage: Usage) -> Option<Image> {
    let picture = art.rasterise(side)?;
    let pixels = match usage {
        Usage::Sprite | Usage::Repeating => picture.take_demultiplied(),
        Usage::Egui => picture.take(),
    };
    let mut image = rgba_image(UVec2::splat(side), pixels, ImageSampler::linear());
    if usage == Usage::Repeating {
        let sampler = image.sampler.get_or_init_descriptor();
        sampler.set_address_mode(ImageAddressMode::Repeat);
    }
    Some(image)
}

/// An image from four bytes a pixel, in reading order.
pub fn rgba_image(size: UVec2, pixels: Vec<u8>, sampler: ImageSampler) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let usages = RenderAssetUsages::default();
    let image = Image::new(extent, TextureDimension::D2, pixels, format, usages);
    Image { sampler, ..image }
}
