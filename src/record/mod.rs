//! Keeping games: history, replay files, and what is saved between runs.

mod atomic;
mod document;
mod history;
mod notation;
mod progress;
mod replay;
mod replay_reader;
mod saver;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use atomic::write_atomically;
pub(crate) use document::Document;
pub(crate) use history::{History, Moment, Round};
pub(crate) use notation::Recorded;
pub(crate) use progress::{Fingerprint, Preferences, Progress, Tip};
pub(crate) use replay::{Format, Notes, Replay, ReplayFile};
pub(crate) use replay_reader::{Opened, read_replay};
pub(crate) use saver::{Chore, Saver};
pub(crate) use store::{Slot, Store};
