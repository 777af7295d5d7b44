//! Pictures one after another, as a GIF that loops.
//!
//! A frame holds only the pixels that differ from the picture before it, and the rest show through.

use std::cmp::Reverse;
use std::io;

use bevy::math::{URect, UVec2};
use bevy::platform::collections::{HashMap, HashSet};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::Canvas;
use super::painter::{Painter, rows_of};
use crate::art::palette::Colour;

/// A frame has 256 colours, and the first is for the pixels that stay as they were.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

#[derive(Default)]
pub struct Animation {
    painter: Painter,
    /// It is made with the first frame, whose size it needs.
    encoder: Option<Encoder<Vec<u8>>>,
    last_picture: Option<Pixmap>,
}

impl Animation {
    /// How long a move is shown, and the last position, in hundredths of a second.
    pub const STEP: u16 = 25;
    pub const REST: u16 = 300;

    pub fn add(&mut self, canvas: &Canvas, delay: u16) -> io::Result<()> {
        let picture = self.painter.pixels_of(canvas)?;
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => self.encoder.insert(looping_encoder(canvas.extent())?),
        };
        let mut frame = frame_of(&changes(self.last_picture.as_ref(), &picture));
        frame.delay = delay;
        self.last_picture = Some(picture);
        encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn gif(self) -> io::Result<Vec<u8>> {
        let encoder = self
            .encoder
            .ok_or_else(|| io::Error::other("there is no frame"))?;
        encoder.into_inner().map_err(io::Error::other)
    }
}

fn looping_encoder(extent: UVec2) -> io::Result<Encoder<Vec<u8>>> {
    let mut encoder = Encoder::new(Vec::new(), extent.x as u16, extent.y as u16, &[])
        .map_err(io::Error::other)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(io::Error::other)?;
    Ok(encoder)
}

/// The pixels that are new in a picture, with their colours.
fn changes(before: Option<&Pixmap>, picture: &Pixmap) -> Vec<(UVec2, Colour)> {
    let mut old_rows = before.into_iter().flat_map(rows_of);
    let mut changes = Vec::new();
    for (y, row) in (0..).zip(rows_of(picture)) {
        let old_row = old_rows.next().unwrap_or_default();
        if row == old_row {
            continue;
        }
        for (x, pixel @ &[red, green, blue, _]) in row.iter().enumerate() {
            if old_row.get(x) != Some(pixel) {
                changes.push((UVec2::new(x as u32, y), [red, green, blue]));
            }
        }
    }
    changes
}

fn frame_of(changes: &[(UVec2, Colour)]) -> Frame<'static> {
    let pixels = changes
        .iter()
        .map(|&(at, _)| URect::from_corners(at, at + 1));
    // A frame in which nothing changes still needs one pixel.
    let area = pixels.reduce(|area, pixel| area.union(pixel));
    let area = area.unwrap_or(URect::new(0, 0, 1, 1));

    let palette = palette_for(changes);
    let mut index_of = HashMap::new();
    let mut buffer = vec![UNCHANGED; area.size().element_product() as usize];
    for &(at, colour) in changes {
        let UVec2 { x, y } = at - area.min;
        let index = index_of
            .entry(colour)
            .or_insert_with(|| 1 + nearest(&palette, colour));
        buffer[(y * area.width() + x) as usize] = *index;
    }
    Frame {
        left: area.min.x as u16,
        top: area.min.y as u16,
        width: area.width() as u16,
        height: area.height() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some([&Colour::default(), palette.as_flattened()].concat()),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// The commonest colours, less those that are nearly the same as a commoner one.
///
/// The encoder's own palettes only come close to each colour, and so every cell that a figure had
/// crossed would be left in a shade of its own.
fn palette_for(changes: &[(UVec2, Colour)]) -> Vec<Colour> {
    let mut counts = HashMap::<Colour, u32>::new();
    for &(_, colour) in changes {
        *counts.entry(colour).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    let mut shades = HashSet::new();
    let colours = counts.into_iter().map(|(colour, _)| colour);
    colours
        .filter(|colour| shades.insert(colour.map(|part| part / 8)))
        .take(MOST_COLOURS)
        .collect()
}

fn nearest(palette: &[Colour], wanted: Colour) -> u8 {
    let error = |&index: &usize| -> u32 {
        let parts = palette[index].into_iter().zip(wanted);
        parts.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(error).unwrap_or(0) as u8
}
