//! Many maps of Mars on one picture.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;
use std::io;

use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::{Art, tile_colour};
use crate::grid::Size;
use crate::rover::{Mars, Tile};

/// Cells shrink until the sheet is about this wide, in pixels.
const USUAL_SIDE: u64 = 1600;
const LONGEST_SIDE: u64 = 8192;
const GAP: u32 = 10;
/// Below this many pixels a cell is only a colour.
const SMALLEST_DRAWING: u32 = 8;

#[derive(Debug, thiserror::Error)]
#[error("that many maps of that size do not fit on a sheet of {LONGEST_SIDE} pixels a side")]
pub struct SheetTooLarge;

pub struct ContactSheet {
    pixmap: Pixmap,
    cell: u32,
    across: u32,
    added: u32,
    drawings: HashMap<Art, Option<Pixmap>>,
}

impl ContactSheet {
    pub fn new(size: Size, count: u64) -> Result<Self, SheetTooLarge> {
        let count = u32::try_from(count)
            .map(u64::from)
            .map_err(|_| SheetTooLarge)?;
        let across = count.isqrt().max(1);
        let down = count.div_ceil(across);
        let rows = u64::from(size.rows());
        let cols = u64::from(size.cols());
        let cell = (USUAL_SIDE / (across * cols).max(down * rows)).clamp(1, 32);
        let side = |maps: u64, cells: u64| {
            Some(maps * (cells * cell + u64::from(GAP)) + u64::from(GAP))
                .filter(|&side| side <= LONGEST_SIDE)
        };
        let sides = side(across, cols).zip(side(down, rows));
        let mut pixmap = sides
            .and_then(|(width, height)| Pixmap::new(width as u32, height as u32))
            .ok_or(SheetTooLarge)?;
        pixmap.fill(Color::from_rgba8(13, 16, 24, 255));
        Ok(Self {
            pixmap,
            cell: cell as u32,
            across: across as u32,
            added: 0,
            drawings: HashMap::new(),
        })
    }

    /// Maps go left to right, then down.
    pub fn add(&mut self, mars: &Mars) {
        let size = mars.tiles.size();
        let cell = self.cell;
        let left = GAP + self.added % self.across * (u32::from(size.cols()) * cell + GAP);
        let top = GAP + self.added / self.across * (u32::from(size.rows()) * cell + GAP);
        self.added += 1;
        for (at, &tile) in mars.tiles.iter() {
            let x = (left + u32::from(at.col) * cell) as f32;
            let y = (top + u32::from(at.row) * cell) as f32;
            let [red, green, blue] =
                tile_colour(if cell < SMALLEST_DRAWING || tile == Tile::Hill {
                    tile
                } else {
                    Tile::Ground
                });
            let mut paint = Paint {
                anti_alias: false,
                ..Paint::default()
            };
            paint.set_color_rgba8(red, green, blue, 255);
            if let Some(rect) = Rect::from_xywh(x, y, cell as f32, cell as f32) {
                self.pixmap
                    .fill_rect(rect, &paint, Transform::identity(), None);
            }
            let (art, quarters) = if at == mars.landing.at {
                (Some(Art::Rover), mars.landing.heading as u8)
            } else {
                (Art::of_tile(tile), 0)
            };
            if let Some(art) = art.filter(|_| cell >= SMALLEST_DRAWING)
                && let Some(drawing) = self
                    .drawings
                    .entry(art)
                    .or_insert_with(|| art.rasterise(cell))
            {
                let middle = cell as f32 / 2.0;
                let place = Transform::from_rotate_at(
                    (f32::from(quarters) * FRAC_PI_2).to_degrees(),
                    middle,
                    middle,
                )
                .post_translate(x, y);
                self.pixmap.draw_pixmap(
                    0,
                    0,
                    drawing.as_ref(),
                    &PixmapPaint::default(),
                    place,
                    None,
                );
            }
        }
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        self.pixmap.encode_png().map_err(io::Error::other)
    }
}
