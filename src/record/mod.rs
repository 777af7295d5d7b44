//! Keeping games: history, replay files, and what is saved between runs.

mod atomic;
mod document;
mod hidden_board;
mod history;
mod notation;
mod progress;
mod replay;
mod replay_reader;
mod saver;
mod speed;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use atomic::write_atomically;
pub(crate) use document::Document;
pub(crate) use hidden_board::HiddenBoard;
pub(crate) use history::{History, LogEntry, Moment, Round};
pub(crate) use notation::Recorded;
pub(crate) use progress::{Fingerprint, Place, Preferences, Progress, Tip};
pub(crate) use replay::{AnyReplay, Format, Notes, Replay, ReplayFile};
pub(crate) use replay_reader::read_replay;
pub(crate) use saver::{GameId, Saver};
pub(crate) use speed::Speed;
pub(crate) use store::{SaveFile, Store};
