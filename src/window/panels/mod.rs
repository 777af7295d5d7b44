//! The panels that the scenes fill.

mod end_card;
mod log;
mod side;
mod timeline;

pub(crate) use end_card::{EndCard, call_for_card, marks_in_words};
pub(crate) use log::log;
pub(crate) use side::side_panel;
pub(crate) use timeline::{Bar, Mark};
