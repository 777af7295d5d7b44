//! The shapes that make up a picture of a board, with its row and column numbers and a caption.

use std::collections::BTreeMap;

use bevy::math::{IVec2, URect, UVec2, Vec2};

use crate::art::palette::{Colour, MUTED, TEXT};
use crate::art::{Art, Look};
use crate::grid::{Grid, Position, Size, cells_between_numbers};

/// In pixels, as are all the measures here.
const MARGIN: u32 = 34;
const CAPTION_HEIGHT: u32 = 44;
/// It leaves room for the caption under a small board.
const LEAST_WIDTH: u32 = 480;
const LARGEST_CELL: u32 = 64;
const SMALLEST_CELL_WITH_ART: u32 = 8;
const SMALLEST_CELL_WITH_GRID: u32 = 12;

/// The middle of a cell, for [`Canvas::point`].
pub(super) const MIDDLE: Vec2 = Vec2::splat(0.5);

pub struct Canvas {
    size: Size,
    pub(super) cell: u32,
    /// The gap between the cells, which shows the grid.
    gap: u32,
    /// The top left corner of the board.
    corner: UVec2,
    /// Back to front.
    pub(super) shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Rectangles {
        areas: Vec<URect>,
        colour: Colour,
        opacity: f32,
    },
    Stamp(Stamp, IVec2),
}

/// Something that looks the same wherever it is put, and so is turned into pixels only once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Stamp {
    /// It is placed by its top left corner, and turned clockwise.
    Art { art: Art, side: u32, degrees: u16 },
    /// It is placed by a point of its baseline.
    Text {
        text: String,
        size: u32,
        anchor: Anchor,
        colour: Colour,
    },
}

/// Which part of a text stands on its point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Anchor {
    Left,
    Middle,
    Right,
}

impl Canvas {
    /// A board whose longer side is at most about `side`, with its numbers and a caption.
    pub(super) fn new(size: Size, side: u32, caption: &str) -> Self {
        let cell = (side / u32::from(size.longer_side())).clamp(1, LARGEST_CELL);
        let mut canvas = Self::bare(size, cell, UVec2::splat(MARGIN));
        canvas.gap = u32::from(cell >= SMALLEST_CELL_WITH_GRID);
        canvas.number_rows_and_columns();
        let baseline = UVec2::new(MARGIN, canvas.extent().y - 16);
        canvas.write(caption, baseline.as_vec2(), 15, Anchor::Left, TEXT);
        canvas
    }

    /// A board alone, somewhere on a larger picture.
    pub(super) fn bare(size: Size, cell: u32, corner: UVec2) -> Self {
        Self {
            size,
            cell,
            gap: 0,
            corner,
            shapes: Vec::new(),
        }
    }

    /// The width and the height of the whole picture.
    pub(super) fn extent(&self) -> UVec2 {
        let end = self.corner_of(Position::new(self.size.rows(), self.size.cols()));
        UVec2::new((end.x + MARGIN).max(LEAST_WIDTH), end.y + CAPTION_HEIGHT)
    }

    /// Whether the cells are large enough for art, and not only for a colour.
    pub(super) fn has_detail(&self) -> bool {
        self.cell >= SMALLEST_CELL_WITH_ART
    }

    fn corner_of(&self, at: Position) -> UVec2 {
        self.corner + self.cell * UVec2::new(at.col.into(), at.row.into())
    }

    /// A point of a cell, whose top left corner is (0, 0) and whose bottom right one is (1, 1).
    pub(super) fn point(&self, at: Position, within: Vec2) -> Vec2 {
        self.corner_of(at).as_vec2() + within * self.cell as f32
    }

    /// Covers the whole board.
    pub(super) fn show(&mut self, looks: &Grid<Look>) {
        if !self.has_detail() {
            return self.fill(|at| Some(looks[at].from_afar), 1.0);
        }
        self.fill(|at| Some(looks[at].ground), 1.0);
        for (at, look) in looks.iter() {
            if let Some(art) = look.art {
                self.draw(art, self.point(at, MIDDLE), look.scale, 0);
            }
        }
    }

    /// Fills each cell that is given a colour.
    pub(super) fn fill(&mut self, colour_of: impl Fn(Position) -> Option<Colour>, opacity: f32) {
        let side = self.cell - self.gap;
        let mut by_colour = BTreeMap::<Colour, Vec<URect>>::new();
        for row in 0..self.size.rows() {
            let cells = (0..self.size.cols()).map(|col| Position::new(row, col));
            let cells: Vec<_> = cells.map(|at| (at, colour_of(at))).collect();
            // Where there is no gap, neighbours of one colour make one rectangle.
            for run in cells.chunk_by(|left, right| self.gap == 0 && left.1 == right.1) {
                let (first, Some(colour)) = run[0] else {
                    continue;
                };
                let corner = self.corner_of(first);
                let area =
                    URect::from_corners(corner, corner + side * UVec2::new(run.len() as u32, 1));
                by_colour.entry(colour).or_default().push(area);
            }
        }
        for (colour, areas) in by_colour {
            self.shapes.push(Shape::Rectangles {
                areas,
                colour,
                opacity,
            });
        }
    }

    /// Joins the middles of each pair of cells, which are in one row or one column.
    pub(super) fn join(&mut self, pairs: impl Iterator<Item = [Position; 2]>, colour: Colour) {
        let width = (self.cell / 14).max(1);
        let line = |ends: [Position; 2]| {
            let [from, to] = ends.map(|at| self.corner_of(at) + (self.cell - width) / 2);
            URect::from_corners(from.min(to), from.max(to) + width)
        };
        let areas = pairs.map(line).collect();
        self.shapes.push(Shape::Rectangles {
            areas,
            colour,
            opacity: 1.0,
        });
    }

    /// `scale` is in cells, and `degrees` turn the art clockwise.
    pub(super) fn draw(&mut self, art: Art, middle: Vec2, scale: f32, degrees: u16) {
        let side = (scale * self.cell as f32).round() as u32;
        let corner = (middle - side as f32 / 2.0).floor().as_ivec2();
        let stamp = Stamp::Art { art, side, degrees };
        self.shapes.push(Shape::Stamp(stamp, corner));
    }

    pub(super) fn write(
        &mut self,
        text: impl ToString,
        at: Vec2,
        size: u32,
        anchor: Anchor,
        colour: Colour,
    ) {
        let stamp = Stamp::Text {
            text: text.to_string(),
            size,
            anchor,
            colour,
        };
        self.shapes.push(Shape::Stamp(stamp, at.round().as_ivec2()));
    }

    fn number_rows_and_columns(&mut self) {
        let every = usize::from(cells_between_numbers(26.0, self.cell as f32));
        for row in (0..self.size.rows()).step_by(every) {
            let edge = self.point(Position::new(row, 0), Vec2::new(0.0, 0.5));
            self.write(row, edge + Vec2::new(-7.0, 4.0), 12, Anchor::Right, MUTED);
        }
        for col in (0..self.size.cols()).step_by(every) {
            let edge = self.point(Position::new(0, col), Vec2::new(0.5, 0.0));
            self.write(col, edge + Vec2::new(0.0, -9.0), 12, Anchor::Middle, MUTED);
        }
    }
}
