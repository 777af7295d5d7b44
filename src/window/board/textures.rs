//! The textures behind the sprites: drawings at each size, and pictures painted texel by texel.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::Art;

/// Drawings are rasterised at the size that they are shown at, up to this many pixels.
const LARGEST_RASTER: u32 = 512;
/// A glow has no detail to lose, so one size serves for all.
pub const GLOW_SIDE: u32 = 128;

#[derive(Clone, Debug)]
pub enum Picture {
    Solid,
    Art(Art),
    Image(Handle<Image>),
}

/// A texture that is painted again only when its key changes.
pub struct Canvas<K>(Option<(K, Handle<Image>)>);

impl<K> Default for Canvas<K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq> Canvas<K> {
    /// `paint` gives the texels in reading order.
    pub fn picture(
        &mut self,
        key: K,
        images: &mut Assets<Image>,
        size: UVec2,
        sampler: ImageSampler,
        paint: impl FnOnce() -> Vec<[u8; 4]>,
    ) -> Picture {
        self.0.take_if(|(old, _)| *old != key);
        let (_, handle) = self.0.get_or_insert_with(|| {
            (
                key,
                images.add(Image {
                    sampler,
                    ..image(size, paint().into_flattened())
                }),
            )
        });
        Picture::Image(handle.clone())
    }
}

fn image(size: UVec2, rgba: Vec<u8>) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    Image::new(
        extent,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// Drawings by their side in pixels, each with the last frame that used it.
#[derive(Resource, Default)]
pub struct Rasters {
    by_size: HashMap<(Art, u32), (Handle<Image>, u32)>,
    frame: u32,
}

impl Rasters {
    pub fn get(&mut self, art: Art, side: u32, images: &mut Assets<Image>) -> Handle<Image> {
        let side = if art == Art::Glow {
            GLOW_SIDE
        } else {
            side.clamp(1, LARGEST_RASTER)
        };
        let mut rasterise = || {
            art.rasterise(side)
                .map(|picture| images.add(image(UVec2::splat(side), picture.take_demultiplied())))
                .unwrap_or_default()
        };
        let (handle, last_used) = self
            .by_size
            .entry((art, side))
            .or_insert_with(|| (rasterise(), 0));
        *last_used = self.frame;
        handle.clone()
    }

    /// Zooming leaves sizes behind that will not be wanted again.
    pub fn end_frame(&mut self) {
        if self.by_size.len() > 100 {
            self.by_size
                .retain(|_, (_, last_used)| *last_used == self.frame);
        }
        self.frame = self.frame.wrapping_add(1);
    }
}
