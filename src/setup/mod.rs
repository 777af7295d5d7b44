//! Everything that decides which game is played, from the command line, a form or a file.

mod any_game;
mod assignment;
mod blueprint;
mod board_text;
mod catalogue;
mod chase;
mod chase_options;
mod city_file;
mod code;
mod day;
mod map_file;
mod options;
mod puzzle;
mod puzzle_key;
mod rover;
mod rover_options;
mod rover_seeds;
mod scenario;
mod scenario_writer;
#[cfg(test)]
mod tests;
mod text_file;
mod text_kind;

use std::path::Path;

pub(crate) use any_game::Setup;
pub(crate) use blueprint::{Analysis, Blueprint, Fault, Piece};
pub(crate) use catalogue::{
    CAMPAIGN, CASES, CHAPTERS, CampaignMission, Ordinal, PRESETS, ladder, missions_in_order,
};
pub(crate) use chase::{ChaseSetup, ChaseSource};
pub(crate) use chase_options::ChaseOptions;
pub(crate) use code::{CodeError, LONGEST_CODE, Shared};
pub(crate) use day::Daily;
#[cfg(test)]
pub(crate) use map_file::read_map;
pub(crate) use map_file::read_rows;
pub(crate) use options::{Configurable, Kind, Overrides, Setting, value_label};
pub(crate) use puzzle::{PuzzleId, PuzzleOptions, today};
pub(crate) use puzzle_key::PuzzleKey;
pub(crate) use rover::{MarsSource, RoverSetup};
pub(crate) use rover_options::{MarsOptions, RoverOptions};
pub(crate) use scenario::read_scenario;
pub(crate) use text_file::{FileError, Limit, Line, ParseError, Remarks, printable, read_text};
pub(crate) use text_kind::TextKind;

#[cfg(target_family = "wasm")]
pub(crate) use self::text_file::decode_text;
use crate::game::SettingsError;

/// Why a game cannot be set up as asked.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("{0} cannot be changed, because the board is drawn")]
    Drawn(&'static str),
    #[error("{0}")]
    Option(String),
}

/// The name of a file as it is shown.
pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy())
}
