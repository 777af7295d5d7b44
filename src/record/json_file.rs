//! The saved files that are JSON. Each starts with the version of its format.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Preferences, Records};
use crate::setup::Blueprint;

pub trait JsonFile: Serialize + DeserializeOwned {
    /// The version that is written. Earlier ones are read too.
    const VERSION: u32;

    /// Brings what was read from an earlier version up to date.
    fn upgrade(&mut self) {}
}

impl JsonFile for Preferences {
    const VERSION: u32 = 1;
}

impl JsonFile for Records {
    const VERSION: u32 = 4;

    fn upgrade(&mut self) {
        self.move_results_out_of_efforts();
    }
}

impl JsonFile for BlueprintFile {
    const VERSION: u32 = 2;
}

#[derive(Serialize, Deserialize)]
pub struct BlueprintFile {
    #[serde(flatten)]
    pub blueprint: Blueprint,
    /// An older gridloot kept all of a game's blueprints in one file. The oldest comes first.
    #[serde(default, skip_serializing)]
    pub earlier: Vec<Blueprint>,
}

/// Why a saved file cannot be used.
pub enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub fn to_json<T: JsonFile>(content: T) -> io::Result<String> {
    let version = T::VERSION;
    Ok(serde_json::to_string_pretty(&Versioned { version, content })? + "\n")
}

pub fn from_json<T: JsonFile>(text: &str) -> Result<T, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let header: Versioned<()> = serde_json::from_str(text).map_err(damaged)?;
    if header.version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    let mut content: T = serde_json::from_str(text).map_err(damaged)?;
    if header.version < T::VERSION {
        content.upgrade();
    }
    Ok(content)
}
