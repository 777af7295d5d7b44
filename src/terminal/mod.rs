//! The games as text and as JSON lines.

mod batch;
mod batch_options;
mod boards;
mod chase;
mod chase_printer;
mod explain;
mod extras;
mod input;
mod interrupt;
mod maps;
mod matches;
mod output;
mod picture;
mod progress;
mod puzzle;
mod recording;
mod replay;
mod rover;
mod rover_printer;
mod series;

pub(crate) use batch_options::BatchOptions;
pub(crate) use chase::play_chases;
pub(crate) use extras::{Extras, print_code};
pub(crate) use maps::{draw_making, print_maps};
pub(crate) use matches::{MatchOptions, run_match};
pub(crate) use output::{Failure, notice};
pub(crate) use picture::PictureFile;
pub(crate) use puzzle::play_puzzles;
pub(crate) use replay::{ReplayOptions, print_replay};
pub(crate) use rover::{Driver, Seeds, choose_seed, play_missions};
pub(crate) use series::Series;
