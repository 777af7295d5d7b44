//! The games as text and as JSON lines.

mod batch;
mod chase;
mod chase_printer;
mod input;
mod maps;
mod output;
mod replay;
mod rover;
mod rover_printer;
mod series;

pub use batch::{BatchFormat, run_batch};
pub use chase::play_chases;
pub use maps::print_maps;
pub use output::{Failure, notice};
pub use replay::print_replay;
pub use rover::{Driver, play_missions};
pub use series::Series;
