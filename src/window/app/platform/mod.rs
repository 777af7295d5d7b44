//! What differs between the desktop and the browser. The rest of the window is the same on both.
//!
//! `desktop.rs` and `browser.rs` have the same public items, and one of them is compiled.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod this_platform;

use bevy::prelude::*;

pub use self::this_platform::*;

/// Only on Linux does sound need a system package to build, so only there can it be missing.
pub const HAS_SOUND: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

/// Something that has been handed to the game from outside.
#[derive(Message)]
pub enum Incoming {
    File(ChosenFile),
    /// A code, a link or a line that was pasted or followed.
    Text(String),
}

/// What came of asking the player for a file.
pub enum FileAnswer {
    Nothing,
    Open(ChosenFile),
    /// It holds the name under which the file was saved.
    Saved(String),
    Failed(String),
}
