//! The panels that both games use.

mod briefing;
mod inspector;
mod log;
mod play_screen;
mod side;
mod timeline;

pub use self::briefing::{Briefing, Verdict, plugin};
pub use self::inspector::{component_lines, game_plugin};
pub use self::log::log;
pub use self::play_screen::{controls, play_screen};
pub use self::side::side_panel;
pub use self::timeline::{TimelineBar, TimelineMark};
