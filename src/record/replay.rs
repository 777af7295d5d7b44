//! Replays, and the writing of them. `docs/files.md` specifies the format.

use std::fmt::Write as _;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::{Display, EnumString};

use super::atomic::{draft_for, write_atomically};
use super::{HiddenBoard, History, Moment, Recorded, Round};
use crate::chase::Chase;
use crate::rover::{Command, Mission, spell};
use crate::setup::{Configurable, Limit};

pub(super) const MAGIC: &str = "gridloot replay";
/// The latest format. A file is written in the earliest one that can hold it.
pub(super) const VERSION: u32 = 3;

/// How a game is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, clap::ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// What is known of a game beside its board and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub printed: Format,
    /// A hint was taken, or the AI made some of the player's moves.
    pub hinted: bool,
    /// The player went back in time.
    pub rewound: bool,
    /// The map had been revealed before.
    pub seen: bool,
    /// Where the timeline stood, if in the past.
    pub moment: Option<Moment>,
    /// The rest of a sequence that was under way.
    pub running: Vec<Command>,
    /// The sequence that was typed and not yet sent.
    pub draft: Vec<Command>,
}

impl Notes {
    pub fn marks(&self) -> Vec<&'static str> {
        [
            (self.hinted, "hinted"),
            (self.rewound, "rewound"),
            (self.seen, "seen"),
        ]
        .into_iter()
        .filter(|mark| mark.0)
        .map(|mark| mark.1)
        .collect()
    }
}

/// One game, detached from its world so that any thread can write it.
pub struct Replay<G: Recorded> {
    pub setup: G::Setup,
    pub board: HiddenBoard<G>,
    pub notes: Notes,
    pub rounds: Vec<Arc<Round<G::Move>>>,
}

/// A replay of either game.
#[derive(Clone)]
pub enum AnyReplay {
    Chase(Replay<Chase>),
    Rover(Replay<Mission>),
}

impl AnyReplay {
    pub fn game_name(&self) -> &'static str {
        match self {
            Self::Chase(_) => Chase::NAME,
            Self::Rover(_) => Mission::NAME,
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Chase(replay) => replay.to_text(),
            Self::Rover(replay) => replay.to_text(),
        }
    }
}

impl<G: Recorded> Clone for Replay<G> {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            board: self.board.clone(),
            notes: self.notes.clone(),
            rounds: self.rounds.clone(),
        }
    }
}

impl<G: Recorded> Replay<G> {
    pub fn of(
        setup: &G::Setup,
        board: &HiddenBoard<G>,
        notes: Notes,
        history: &mut History<G>,
    ) -> Self {
        Self {
            setup: setup.clone(),
            board: board.clone(),
            notes,
            rounds: history.rounds().to_vec(),
        }
    }

    /// A whole file with only this game in it.
    pub fn to_text(&self) -> String {
        whole_file(self.format_version(), &self.section())
    }

    fn format_version(&self) -> u32 {
        let for_notes = if self.notes.draft.is_empty() { 1 } else { 2 };
        G::format_version(&self.setup).max(for_notes)
    }

    fn section(&self) -> String {
        let mut out = String::new();
        // Writing to a string cannot fail.
        _ = self.write_section(&mut out);
        out
    }

    fn write_section(&self, out: &mut String) -> std::fmt::Result {
        writeln!(
            out,
            "game {}\nsource {}",
            G::NAME,
            G::write_source(&self.setup)
        )?;
        let blank = G::blank_setup();
        for setting in G::Setup::SETTINGS {
            let value = (setting.get)(&self.setup);
            if !G::LATER_SETTINGS.contains(&setting.name) || value != (setting.get)(&blank) {
                writeln!(out, "{} {value}", setting.name)?;
            }
        }
        writeln!(out, "printed {}", self.notes.printed)?;
        for mark in self.notes.marks() {
            writeln!(out, "mark {mark}")?;
        }
        if let Some(moment) = self.notes.moment {
            writeln!(out, "moment {moment}")?;
        }
        if !self.notes.running.is_empty() {
            writeln!(out, "running {}", spell(&self.notes.running))?;
        }
        if !self.notes.draft.is_empty() {
            writeln!(out, "draft {}", spell(&self.notes.draft))?;
        }
        out.push_str("board\n");
        G::write_board(&self.board.0, out)?;
        out.push_str("moves\n");
        for (number, round) in (1..).zip(&self.rounds) {
            write!(out, "{number}:")?;
            G::write_round(&round.moves, out)?;
            writeln!(out, " = {:08x}", round.check.0)?;
        }
        Ok(())
    }
}

/// A replay file being written. Until it is finished, whatever is at its path stays untouched.
pub struct ReplayFile {
    path: PathBuf,
    sections: String,
    version: u32,
}

impl ReplayFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        // The draft only proves that the folder can be written. Kept, it would outlive a Ctrl+C.
        let (path, _) = draft_for(path)?;
        Ok(Self {
            path,
            sections: String::new(),
            version: 1,
        })
    }

    pub fn add<G: Recorded>(&mut self, replay: &Replay<G>) -> io::Result<()> {
        let section = replay.section();
        // Room is left for the first line and the last.
        if (self.sections.len() + section.len() + 64) as u64 > Limit::REPLAY.bytes() {
            return Err(io::Error::other(format!(
                "a replay can be at most {} MiB",
                Limit::REPLAY.bytes() >> 20
            )));
        }
        self.sections.push_str(&section);
        self.version = self.version.max(replay.format_version());
        Ok(())
    }

    /// Puts the file in place, unless it holds no game.
    pub fn finish(self) -> io::Result<()> {
        if self.sections.is_empty() {
            Ok(())
        } else {
            write_atomically(
                &self.path,
                whole_file(self.version, &self.sections).as_bytes(),
            )
        }
    }
}

fn whole_file(version: u32, sections: &str) -> String {
    format!("{MAGIC} {version}\n{sections}end\n")
}
