//! An unfinished game or a blueprint. Each is saved in a file of its own.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

use super::json_file::{BlueprintFile, to_json};
use super::{AnyReplay, Recorded, fit_to_be_read};
use crate::chase::Chase;
use crate::rover::Mission;
use crate::setup::{Blueprint, Setup};

/// Tells one game or blueprint from another for as long as the program runs. Later ones are
/// greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId(u64);

impl SaveId {
    pub fn unused() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

pub enum Save {
    Game(AnyReplay),
    Blueprint(Blueprint),
}

impl Save {
    pub(super) fn kind(&self) -> SaveKind {
        match self {
            Self::Game(replay) => SaveKind::Game(replay.game_name()),
            Self::Blueprint(blueprint) => SaveKind::Blueprint(match blueprint.rules {
                Setup::Chase(_) => Chase::NAME,
                Setup::Rover(_) => Mission::NAME,
            }),
        }
    }

    pub(super) fn to_text(&self) -> io::Result<String> {
        match self {
            Self::Game(replay) => {
                let text = replay.to_text();
                fit_to_be_read(&text)?;
                Ok(text)
            }
            Self::Blueprint(blueprint) => to_json(BlueprintFile {
                blueprint: blueprint.clone(),
                earlier: Vec::new(),
            }),
        }
    }
}

/// What a file's name says that it holds, and of which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveKind {
    Game(&'static str),
    Blueprint(&'static str),
}

impl SaveKind {
    /// `None` for any name that [`SaveKind::file_name`] does not give.
    pub fn of_file(name: &str) -> Option<Self> {
        let digits = name.trim_matches(|letter: char| !letter.is_ascii_digit());
        let number = digits.parse().unwrap_or(1);
        [Chase::NAME, Mission::NAME]
            .into_iter()
            .flat_map(|game| [Self::Game(game), Self::Blueprint(game)])
            .find(|kind| kind.file_name(number) == name)
    }

    /// `chase.replay`, `chase-2.replay` and so on, or `chase-drawing.json`, `chase-drawing-2.json`.
    pub fn file_name(self, number: u32) -> String {
        let suffix = match number {
            1 => String::new(),
            _ => format!("-{number}"),
        };
        match self {
            Self::Game(game) => format!("{game}{suffix}.replay"),
            Self::Blueprint(game) => format!("{game}-drawing{suffix}.json"),
        }
    }
}
