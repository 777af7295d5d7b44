//! The tile grid that both games are played on.

mod cells;
mod direction;
mod heading;
mod position;
mod round_step;
mod size;

pub(crate) use cells::Grid;
pub use direction::Direction;
pub use heading::Heading;
pub use position::Position;
pub(crate) use round_step::{cells_between_numbers, round_step};
pub use size::Size;
pub(crate) use size::SizeError;
