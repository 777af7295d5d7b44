//! An SVG of a board, with its row and column numbers and a caption.

use std::collections::BTreeMap;
use std::io;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::lettering::{EM, Letter};
use crate::art::Art;
use crate::art::palette::{Colour, MUTED, NIGHT, TEXT};
use crate::grid::{Position, Size, cells_between_numbers};

/// In pixels, as are all the measures here.
const MARGIN: f32 = 34.0;
const CAPTION_HEIGHT: f32 = 44.0;
/// It leaves room for the caption under a small board.
const LEAST_WIDTH: f32 = 480.0;
const LARGEST_CELL: u32 = 64;
const SMALLEST_DRAWN_CELL: f32 = 12.0;

pub struct Canvas {
    size: Size,
    pub cell: f32,
    /// Each drawing and each letter is written once, under its id, and used wherever it shows.
    definitions: BTreeMap<String, String>,
    letter_widths: BTreeMap<char, f32>,
    body: String,
}

/// Which part of a text stands on its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Canvas {
    pub(super) fn new(size: Size, side: u32, caption: &str) -> Self {
        let mut canvas = Self {
            size,
            cell: (side / u32::from(size.longer_side())).clamp(1, LARGEST_CELL) as f32,
            definitions: BTreeMap::new(),
            letter_widths: BTreeMap::new(),
            body: String::new(),
        };
        canvas.number_rows_and_columns();
        let baseline = canvas.extent().1 - 16.0;
        canvas.write(caption, (MARGIN, baseline), 15.0, Anchor::Left, TEXT);
        canvas
    }

    /// Whether the cells are large enough for drawings, and not only for a colour.
    pub(super) fn has_detail(&self) -> bool {
        self.cell >= SMALLEST_DRAWN_CELL
    }

    /// A point of a cell, whose top left corner is (0, 0) and whose bottom right one is (1, 1).
    pub(super) fn point(&self, at: Position, (across, down): (f32, f32)) -> (f32, f32) {
        (
            MARGIN + (f32::from(at.col) + across) * self.cell,
            MARGIN + (f32::from(at.row) + down) * self.cell,
        )
    }

    pub(super) fn fill(
        &mut self,
        cells: impl Iterator<Item = Position>,
        colour: Colour,
        opacity: f32,
    ) {
        // A gap between the cells shows the grid.
        let side = if self.has_detail() {
            self.cell - 1.0
        } else {
            self.cell
        };
        let square = |at| {
            let (x, y) = self.point(at, (0.0, 0.0));
            format!("M{x} {y}h{side}v{side}h-{side}z")
        };
        let squares: String = cells.map(square).collect();
        if !squares.is_empty() {
            let colour = hex(colour);
            self.body +=
                &format!("<path fill=\"{colour}\" opacity=\"{opacity}\" d=\"{squares}\"/>\n");
        }
    }

    /// Joins the middles of each pair of cells.
    pub(super) fn join(&mut self, pairs: impl Iterator<Item = [Position; 2]>, colour: Colour) {
        let line = |ends: [Position; 2]| {
            let [(x1, y1), (x2, y2)] = ends.map(|at| self.point(at, (0.5, 0.5)));
            format!("M{x1} {y1}L{x2} {y2}")
        };
        let lines: String = pairs.map(line).collect();
        let (colour, width) = (hex(colour), (self.cell / 14.0).max(1.0));
        if !lines.is_empty() {
            self.body += &format!(
                "<path stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"round\" d=\"{lines}\"/>\n"
            );
        }
    }

    /// `scale` is in cells, and `degrees` turn the drawing clockwise.
    pub(super) fn draw(&mut self, art: Art, (x, y): (f32, f32), scale: f32, degrees: u16) {
        let id = format!("{art:?}");
        self.definitions
            .entry(id.clone())
            .or_insert_with(|| symbol(art, &id));
        let side = scale * self.cell;
        let corner = -side / 2.0;
        self.body += &format!(
            "<use xlink:href=\"#{id}\" x=\"{corner}\" y=\"{corner}\" width=\"{side}\" height=\"{side}\" \
             transform=\"translate({x} {y}) rotate({degrees})\"/>\n"
        );
    }

    /// `y` is the baseline.
    pub(super) fn write(
        &mut self,
        text: &str,
        (x, y): (f32, f32),
        size: f32,
        anchor: Anchor,
        colour: Colour,
    ) {
        let mut letters = String::new();
        let mut width = 0.0;
        for character in text.chars() {
            let id = format!("letter-{}", u32::from(character));
            letters += &format!("<use xlink:href=\"#{id}\" x=\"{width:.0}\"/>");
            width += *self.letter_widths.entry(character).or_insert_with(|| {
                let Some(Letter { outline, width }) = Letter::of(character) else {
                    return 0.0;
                };
                let path = format!("<path id=\"{id}\" d=\"{outline}\"/>\n");
                self.definitions.insert(id, path);
                width
            });
        }
        let scale = size / EM;
        let left = match anchor {
            Anchor::Left => x,
            Anchor::Middle => x - scale * width / 2.0,
            Anchor::Right => x - scale * width,
        };
        let colour = hex(colour);
        self.body += &format!(
            "<g fill=\"{colour}\" transform=\"translate({left:.1} {y:.1}) scale({scale} -{scale})\">{letters}</g>\n"
        );
    }

    pub fn svg(&self) -> String {
        let (width, height) = self.extent();
        let definitions: String = self.definitions.values().map(String::as_str).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
             <defs>\n{definitions}</defs>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n{}</svg>\n",
            hex(NIGHT),
            self.body
        )
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        self.rasterise()?.encode_png().map_err(io::Error::other)
    }

    pub(super) fn rasterise(&self) -> io::Result<Pixmap> {
        let tree = usvg::Tree::from_str(
            &self.svg(),
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )
        .map_err(io::Error::other)?;
        let (width, height) = self.extent();
        let mut pixmap = Pixmap::new(width as u32, height as u32)
            .ok_or_else(|| io::Error::other("the picture is too large"))?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    fn extent(&self) -> (f32, f32) {
        let past_the_corner = Position::new(self.size.rows(), self.size.cols());
        let (right, bottom) = self.point(past_the_corner, (0.0, 0.0));
        ((right + MARGIN).max(LEAST_WIDTH), bottom + CAPTION_HEIGHT)
    }

    fn number_rows_and_columns(&mut self) {
        let every = usize::from(cells_between_numbers(26.0, self.cell));
        for row in (0..self.size.rows()).step_by(every) {
            let (x, y) = self.point(Position::new(row, 0), (0.0, 0.5));
            self.write(
                &row.to_string(),
                (x - 7.0, y + 4.0),
                12.0,
                Anchor::Right,
                MUTED,
            );
        }
        for col in (0..self.size.cols()).step_by(every) {
            let (x, y) = self.point(Position::new(0, col), (0.5, 0.0));
            self.write(&col.to_string(), (x, y - 9.0), 12.0, Anchor::Middle, MUTED);
        }
    }
}

/// A drawing as an SVG symbol. The ids inside it get a prefix, since two drawings may share one.
fn symbol(art: Art, id: &str) -> String {
    art.svg()
        .replace("id=\"", &format!("id=\"{id}-"))
        .replace("url(#", &format!("url(#{id}-"))
        .replace(
            "<svg xmlns=\"http://www.w3.org/2000/svg\"",
            &format!("<symbol id=\"{id}\""),
        )
        .replace("</svg>", "</symbol>")
}
