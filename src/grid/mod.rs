//! The tile grid that both games are played on.

mod cells;
mod direction;
mod heading;
mod position;
mod size;

pub(crate) use cells::Grid;
pub use direction::Direction;
pub use heading::Heading;
pub use position::Position;
pub use size::Size;
pub(crate) use size::SizeError;
