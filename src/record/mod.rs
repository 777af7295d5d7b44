//! Keeping games: history, replay files, and what is saved between runs.

#[cfg(not(target_family = "wasm"))]
mod atomic;
mod backup;
mod days;
mod document;
mod effort;
mod folder;
mod hidden_board;
mod history;
mod json_file;
mod notation;
mod preferences;
mod records;
mod replay;
#[cfg(not(target_family = "wasm"))]
mod replay_file;
mod replay_reader;
mod save;

mod session;
mod speed;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use backup::Backup;
pub(crate) use days::DayOnMars;
pub(crate) use document::{Bookmark, Document};
pub(crate) use effort::{BestTry, Endeavour, Feat};
pub(crate) use folder::Folder;
pub(crate) use hidden_board::HiddenBoard;
pub(crate) use history::{History, HistoryError, LogEntry, Moment, Round};
pub(crate) use notation::Recorded;
pub(crate) use preferences::{Place, Preferences};
pub(crate) use records::{Records, Tip};
pub(crate) use replay::{AnyReplay, Format, Notes, Replay, fit_to_be_read};
pub(crate) use replay_reader::read_replay;
pub(crate) use save::{Save, SaveId};

pub(crate) use session::{Ending, Revision, Session};
pub(crate) use speed::Speed;
pub(crate) use store::Store;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{
    atomic::{draft_for, write_atomically},
    replay_file::ReplayFile,
};
