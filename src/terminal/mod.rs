//! The games as text and as JSON lines.

mod batch;
mod chase;
mod chase_printer;
mod ignored;
mod input;
mod interrupt;
mod maps;
mod output;
mod puzzle;
mod recording;
mod replay;
mod rover;
mod rover_printer;
mod series;

pub(crate) use batch::{BatchFormat, run_batch};
pub(crate) use chase::play_chases;
pub(crate) use ignored::note_ignored_options;
pub(crate) use maps::print_maps;
pub(crate) use output::{Failure, notice};
pub(crate) use puzzle::play_puzzles;
pub(crate) use replay::print_replay;
pub(crate) use rover::{Driver, play_missions};
pub(crate) use series::Series;
