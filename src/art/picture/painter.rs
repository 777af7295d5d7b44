//! Shapes as pixels.
//!
//! Rasterising a whole SVG for each frame of an animation is slow. So each stamp is rasterised
//! once, and from then on only copied.

use std::io;

use bevy::math::{IVec2, URect, UVec2};
use bevy::platform::collections::HashMap;
use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::canvas::{Canvas, Shape, Stamp};
use super::svg::Svg;
use crate::art::palette::{Colour, NIGHT, opaque};
use crate::art::parse_svg;

/// Red, green and blue, each already multiplied by the alpha that follows them.
pub(super) type Pixel = [u8; 4];

#[derive(Default)]
pub(super) struct Painter {
    /// Each stamp's pixels, and how far their corner is from the point that it is placed by.
    stamps: HashMap<Stamp, (Pixmap, IVec2)>,
}

impl Canvas {
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let pixmap = Painter::default().pixels_of(self)?;
        pixmap.encode_png().map_err(io::Error::other)
    }
}

/// An empty picture. `None` if it is too large.
pub(super) fn night_sky(extent: UVec2) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(extent.x, extent.y)?;
    let [red, green, blue] = NIGHT;
    pixmap.fill(Color::from_rgba8(red, green, blue, 255));
    Some(pixmap)
}

pub(super) fn rows_of(pixmap: &Pixmap) -> impl Iterator<Item = &[Pixel]> {
    let (pixels, _) = pixmap.data().as_chunks();
    pixels.chunks(pixmap.width() as usize)
}

impl Painter {
    pub fn pixels_of(&mut self, canvas: &Canvas) -> io::Result<Pixmap> {
        let pixmap = night_sky(canvas.extent());
        let mut pixmap = pixmap.ok_or_else(|| io::Error::other("the picture is too large"))?;
        self.paint(canvas, &mut pixmap);
        Ok(pixmap)
    }

    pub fn paint(&mut self, canvas: &Canvas, onto: &mut Pixmap) {
        for shape in &canvas.shapes {
            match shape {
                Shape::Rectangles {
                    areas,
                    colour,
                    opacity: 1.0,
                } => cover(onto, areas, *colour),
                Shape::Rectangles {
                    areas,
                    colour,
                    opacity,
                } => tint(onto, areas, *colour, *opacity),
                Shape::Stamp(stamp, at) => {
                    if !self.stamps.contains_key(stamp) {
                        let pixels = rasterise(stamp).map(|pixels| (stamp.clone(), pixels));
                        self.stamps.extend(pixels);
                    }
                    if let Some((pixels, offset)) = self.stamps.get(stamp) {
                        copy(pixels, onto, *at + *offset);
                    }
                }
            }
        }
    }
}

/// `None` for a stamp that covers no pixel.
fn rasterise(stamp: &Stamp) -> Option<(Pixmap, IVec2)> {
    let mut svg = Svg::default();
    svg.add_stamp(stamp, IVec2::ZERO);
    let tree = parse_svg(&svg.document(UVec2::ONE))?;
    let bounds = tree.root().abs_layer_bounding_box()?;
    let bounds = bounds.to_rect().round_out()?;
    let corner = IVec2::new(bounds.x(), bounds.y());
    let mut pixmap = Pixmap::new(bounds.width(), bounds.height())?;
    let shift = Transform::from_translate(-corner.x as f32, -corner.y as f32);
    resvg::render(&tree, shift, &mut pixmap.as_mut());
    Some((pixmap, corner))
}

/// The areas must lie within the picture. A large board has 100,000 of them in each frame, and
/// `fill_rect` takes a microsecond to set up for each, so these pixels are simply overwritten.
fn cover(onto: &mut Pixmap, areas: &[URect], colour: Colour) {
    let width = onto.width();
    let (pixels, _) = onto.data_mut().as_chunks_mut();
    for area in areas {
        for y in area.min.y..area.max.y {
            let start = (y * width + area.min.x) as usize;
            pixels[start..][..area.width() as usize].fill(opaque(colour));
        }
    }
}

fn tint(onto: &mut Pixmap, areas: &[URect], colour: Colour, opacity: f32) {
    let [red, green, blue] = colour;
    let mut colour = Color::from_rgba8(red, green, blue, 255);
    colour.set_alpha(opacity);
    let mut paint = Paint::default();
    paint.set_color(colour);
    paint.anti_alias = false;
    for area in areas {
        let area = area.as_rect();
        if let Some(area) = Rect::from_ltrb(area.min.x, area.min.y, area.max.x, area.max.y) {
            onto.fill_rect(area, &paint, Transform::identity(), None);
        }
    }
}

fn copy(stamp: &Pixmap, onto: &mut Pixmap, corner: IVec2) {
    let paint = PixmapPaint::default();
    onto.draw_pixmap(
        corner.x,
        corner.y,
        stamp.as_ref(),
        &paint,
        Transform::identity(),
        None,
    );
}
