//! The panels that both games use.

mod end_card;
mod inspector;
mod log;
mod side;
mod timeline;

pub use self::end_card::{Choice, EndCard};
pub use self::inspector::{component_lines, game_plugin};
pub use self::log::log;
pub use self::side::side_panel;
pub use self::timeline::{TimelineBar, TimelineMark};
