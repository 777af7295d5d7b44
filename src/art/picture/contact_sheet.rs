//! Many maps of Mars on one picture.

use std::io;

use bevy::math::UVec2;
use resvg::tiny_skia::Pixmap;

use super::Canvas;
use super::canvas::MIDDLE;
use super::painter::{Painter, night_sky};
use crate::art::{Art, Look};
use crate::grid::{Grid, Size};
use crate::rover::Mars;

/// Cells shrink until the sheet is about this wide, in pixels.
const USUAL_SIDE: u64 = 1600;
const LONGEST_SIDE: u64 = 8192;
const GAP: u32 = 10;

#[derive(Debug, thiserror::Error)]
#[error("that many maps of that size do not fit on a sheet of {LONGEST_SIDE} pixels a side")]
pub struct SheetTooLarge;

pub struct ContactSheet {
    pixmap: Pixmap,
    cell: u32,
    across: u32,
    added: u32,
    painter: Painter,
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
        let pixmap = sides
            .and_then(|(width, height)| night_sky(UVec2::new(width as u32, height as u32)))
            .ok_or(SheetTooLarge)?;
        Ok(Self {
            pixmap,
            cell: cell as u32,
            across: across as u32,
            added: 0,
            painter: Painter::default(),
        })
    }

    /// Maps go left to right, then down.
    pub fn add(&mut self, mars: &Mars) {
        let size = mars.tiles.size();
        let cell = self.cell;
        let left = GAP + self.added % self.across * (u32::from(size.cols()) * cell + GAP);
        let top = GAP + self.added / self.across * (u32::from(size.rows()) * cell + GAP);
        self.added += 1;

        let mut canvas = Canvas::bare(size, cell, UVec2::new(left, top));
        canvas.show(&Grid::from_fn(size, |at| {
            Look::of_landscape(mars.tiles[at])
        }));
        if canvas.has_detail() {
            let middle = canvas.point(mars.landing.at, MIDDLE);
            canvas.draw(Art::Rover, middle, 1.0, 90 * mars.landing.heading as u16);
        }
        self.painter.paint(&canvas, &mut self.pixmap);
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        self.pixmap.encode_png().map_err(io::Error::other)
    }
}
