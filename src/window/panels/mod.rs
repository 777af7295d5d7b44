//! The panels that both games use.

mod end_card;
mod log;
mod side;
mod timeline;

pub use self::end_card::{Choice, EndCard};
pub use self::log::log;
pub use self::side::side_panel;
pub use self::timeline::{Mark, TimelineBar};
