//! Everything that decides which game is played, from the command line, a form or a file.

mod catalogue;
mod chase;
mod chase_options;
mod map_file;
mod options;
mod picture;
mod rover;
mod rover_options;
mod scenario;
mod share;
#[cfg(test)]
mod tests;
mod text_file;

use std::path::Path;

pub use catalogue::{CAMPAIGN, CASES, Lesson, Level, Ordinal, PRESETS};
pub use chase::{ChaseSetup, ChaseSource};
pub use chase_options::ChaseOptions;
pub use map_file::{read_map, read_rows};
pub use options::{Configurable, Kind, Overrides, Setting};
pub use rover::{MarsSource, RoverSetup};
pub use rover_options::{MarsOptions, RoverOptions};
pub use scenario::read_scenario;
pub use share::Setup;
pub use text_file::{FileError, Flaw, Limit, Line, printable, read_text};

use crate::chase::SettingsError;
use crate::rover::MarsError;

/// Why a game cannot be set up as asked.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Chase(#[from] SettingsError),
    #[error(transparent)]
    Mars(#[from] MarsError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0} cannot be changed, because the board is drawn")]
    Drawn(&'static str),
    #[error("{0}")]
    Option(String),
}

/// The name of a file as it is shown.
pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
