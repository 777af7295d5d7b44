//! The extent of a grid, and the arithmetic that keeps things on it.

use std::fmt;

use super::{Heading, Position};

/// Rows and columns, each from 1 to 512.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u16,
    cols: u16,
}

/// A side that is empty or past the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{side} must be from 1 to {}, not {found}", Size::MAX_SIDE)]
pub(crate) struct SizeError {
    side: &'static str,
    found: u32,
}

impl Size {
    /// The most rows, and the most columns.
    pub(crate) const MAX_SIDE: u16 = 512;

    pub(crate) fn new(rows: u32, cols: u32) -> Result<Self, SizeError> {
        let checked = |side, found| match u16::try_from(found) {
            Ok(length @ 1..=Self::MAX_SIDE) => Ok(length),
            _ => Err(SizeError { side, found }),
        };
        Ok(Self {
            rows: checked("rows", rows)?,
            cols: checked("cols", cols)?,
        })
    }

    /// For a constant, which then fails to compile if a side is out of range.
    pub(crate) const fn of(rows: u16, cols: u16) -> Self {
        assert!(matches!(
            (rows, cols),
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE)
        ));
        Self { rows, cols }
    }

    /// The number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    pub(crate) const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub(crate) fn longer_side(self) -> u16 {
        self.rows.max(self.cols)
    }

    /// The same size, with each side cut down to `side` if it is longer.
    pub(crate) fn at_most(self, side: u16) -> Self {
        Self {
            rows: self.rows.min(side),
            cols: self.cols.min(side),
        }
    }

    pub(crate) const fn centre(self) -> Position {
        Position::new(self.rows / 2, self.cols / 2)
    }

    pub(crate) const fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// The cell `offset` away, if that is on the grid.
    pub(crate) fn step(self, from: Position, (rows, cols): (i16, i16)) -> Option<Position> {
        let to = Position::new(
            from.row.wrapping_add_signed(rows),
            from.col.wrapping_add_signed(cols),
        );
        self.contains(to).then_some(to)
    }

    /// The cells north, east, south and west.
    pub(crate) fn neighbours(self, of: Position) -> impl Iterator<Item = Position> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.step(of, heading.offset()))
    }

    /// The square of cells within `reach` rows and columns, in reading order.
    pub(crate) fn around(self, centre: Position, reach: u16) -> impl Iterator<Item = Position> {
        let span = move |middle: u16, length: u16| {
            middle.saturating_sub(reach)..length.min(middle + reach + 1)
        };
        span(centre.row, self.rows).flat_map(move |row| {
            span(centre.col, self.cols).map(move |col| Position::new(row, col))
        })
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }

    pub(crate) const fn index_of(self, at: Position) -> usize {
        at.row as usize * self.cols as usize + at.col as usize
    }

    pub(crate) const fn position_of(self, index: usize) -> Position {
        let index = index as u32;
        let cols = self.cols as u32;
        Position::new((index / cols) as u16, (index % cols) as u16)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}
