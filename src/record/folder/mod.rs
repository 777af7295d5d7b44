//! Where saved things are kept: a folder on disk, or the browser's storage.
//!
//! Both files have a `Folder` with the same methods, and one of them is compiled.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod this_platform;

pub use this_platform::Folder;
