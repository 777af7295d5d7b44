//! One value for each cell.

use std::ops::{Index, IndexMut};

use super::{Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![value; size.area()],
        }
    }

    pub fn from_fn(size: Size, mut value_at: impl FnMut(Position) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows() {
            cells.extend((0..size.cols()).map(|col| value_at(Position::new(row, col))));
        }
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, at: Position) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        self.size.cells().zip(&self.cells)
    }

    /// The square of cells within `reach` rows and columns, as its rows, each with its first cell.
    pub fn rows_around(
        &self,
        centre: Position,
        reach: u16,
    ) -> impl Iterator<Item = (Position, &[T])> {
        let left = centre.col.saturating_sub(reach);
        let width = usize::from(self.size.cols().min(centre.col + reach + 1) - left);
        let rows = centre.row.saturating_sub(reach)..self.size.rows().min(centre.row + reach + 1);
        rows.map(move |row| {
            let first = Position::new(row, left);
            (first, &self.cells[self.size.index_of(first)..][..width])
        })
    }

    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// One string a row, one character a cell.
    pub fn draw(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        self.cells
            .chunks(self.size.cols().into())
            .map(|row| row.iter().map(&symbol).collect())
            .collect()
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        debug_assert!(self.size.contains(at));
        &self.cells[self.size.index_of(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        debug_assert!(self.size.contains(at));
        &mut self.cells[self.size.index_of(at)]
    }
}
