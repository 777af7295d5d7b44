//! A rectangle of cells within a city.

use crate::grid::{Position, Size};

#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// Where its top left cell is in the city.
    corner: Position,
    pub size: Size,
}

impl Patch {
    pub fn whole(city: Size) -> Self {
        Self {
            corner: Position::default(),
            size: city,
        }
    }

    /// Up to `side` rows and columns, with `centre` as near to their middle as the borders allow.
    pub fn round(city: Size, centre: Position, side: u16) -> Self {
        let size = city.at_most(side);
        let start = |middle: u16, length: u16, city_length: u16| {
            middle.saturating_sub(length / 2).min(city_length - length)
        };
        let corner = Position::new(
            start(centre.row, size.rows(), city.rows()),
            start(centre.col, size.cols(), city.cols()),
        );
        Self { corner, size }
    }

    /// A cell of the city, counted from the patch's corner. `None` if it is outside.
    pub fn inside(self, in_city: Position) -> Option<Position> {
        let inside = Position::new(
            in_city.row.checked_sub(self.corner.row)?,
            in_city.col.checked_sub(self.corner.col)?,
        );
        self.size.contains(inside).then_some(inside)
    }

    /// The reverse of [`Patch::inside`].
    pub fn in_city(self, inside: Position) -> Position {
        Position::new(self.corner.row + inside.row, self.corner.col + inside.col)
    }
}
