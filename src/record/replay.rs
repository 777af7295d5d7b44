//! Replays, and the writing of them. `docs/files.md` specifies the format.

use std::collections::BTreeSet;
use std::fmt::{self, Write as _};
use std::io;
use std::sync::Arc;

use strum::{Display, EnumString};

use super::{HiddenBoard, History, Moment, Recorded, Round};
use crate::chase::Chase;
use crate::game::Check;
use crate::grid::Position;
use crate::rover::{Command, Mission, spell};
use crate::setup::{Configurable, Limit, Setup};

pub(super) const MAGIC: &str = "gridloot replay";
/// The latest format, which adds what-ifs. All the earlier ones can be read too.
pub(super) const VERSION: u32 = 5;
/// The format of a game with no what-if, which earlier releases can therefore open.
pub(super) const VERSION_WITHOUT_EDITS: u32 = 4;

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
    /// The player went back in time, or knew the map from an earlier try.
    pub rewound: bool,
    /// Where the timeline stood, if in the past.
    pub moment: Option<Moment>,
    /// The rest of a sequence that was under way.
    pub running: Vec<Command>,
    /// The sequence that was typed and not yet sent.
    pub draft: Vec<Command>,
    /// The cells that the player has flagged as buried traps.
    pub flags: BTreeSet<Position>,
    /// Who played, if it is a game of a match.
    pub players: Option<String>,
    /// Who forfeited this game of a match, and why.
    pub forfeit: Option<String>,
}

impl Notes {
    /// The kinds of help that the player had, as a replay writes them.
    pub fn aids(&self) -> Vec<&'static str> {
        let aids = [
            self.hinted.then_some("hinted"),
            self.rewound.then_some("rewound"),
        ];
        aids.into_iter().flatten().collect()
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

    /// The same game from its start, with its board drawn.
    pub fn drawn_setup(&self) -> Setup {
        match self {
            Self::Chase(replay) => Setup::Chase(replay.setup.on_layout(replay.board.0.clone())),
            Self::Rover(replay) => Setup::Rover(replay.setup.on_mars(&replay.board.0)),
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
        whole_file(self.version(), &self.section())
    }

    /// The format that this game needs.
    pub(super) fn version(&self) -> u32 {
        let mut moves = self.rounds.iter().flat_map(|round| &round.moves);
        if moves.any(G::is_edit) {
            VERSION
        } else {
            VERSION_WITHOUT_EDITS
        }
    }

    /// This game's lines of a file.
    pub(super) fn section(&self) -> String {
        let mut out = String::new();
        // Writing to a string cannot fail.
        _ = self.write_section(&mut out);
        out
    }

    fn write_section(&self, out: &mut String) -> fmt::Result {
        let mut header = String::new();
        self.write_header(&mut header)?;
        writeln!(out, "game {}", G::NAME)?;
        writeln!(out, "check {:08x}", header_check(header.lines()).0)?;
        out.push_str(&header);
        out.push_str("moves\n");
        for (number, round) in (1..).zip(&self.rounds) {
            write!(out, "{number}:")?;
            G::write_round(&round.moves, out)?;
            writeln!(out, " = {:08x}", round.check.0)?;
        }
        Ok(())
    }

    /// Writes all that comes before the moves: the settings, the notes and the board.
    fn write_header(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "source {}", G::write_source(&self.setup))?;
        for setting in G::Setup::SETTINGS {
            writeln!(out, "{} {}", setting.name, (setting.get)(&self.setup))?;
        }
        writeln!(out, "printed {}", self.notes.printed)?;
        for aid in self.notes.aids() {
            writeln!(out, "mark {aid}")?;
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
        if !self.notes.flags.is_empty() {
            let cells = self.notes.flags.iter();
            let cells: Vec<_> = cells.map(|at| format!("{},{}", at.row, at.col)).collect();
            writeln!(out, "flags {}", cells.join(" "))?;
        }
        if let Some(players) = &self.notes.players {
            writeln!(out, "players {players}")?;
        }
        if let Some(forfeit) = &self.notes.forfeit {
            writeln!(out, "forfeit {forfeit}")?;
        }
        out.push_str("board\n");
        G::write_board(&self.board.0, out)
    }
}

/// The check of a game's settings, notes and board. Spaces round a line do not count.
pub(super) fn header_check<'a>(lines: impl Iterator<Item = &'a str>) -> Check {
    let mut crc = crc32fast::Hasher::new();
    for line in lines {
        crc.update(line.trim().as_bytes());
        crc.update(b"\n");
    }
    Check(crc.finalize())
}

pub(super) fn whole_file(version: u32, sections: &str) -> String {
    format!("{MAGIC} {version}\n{sections}end\n")
}

/// Refuses a replay that is too long to be read back, which would then be taken for damaged.
pub fn fit_to_be_read(replay: &str) -> io::Result<()> {
    if replay.len() as u64 > Limit::REPLAY.bytes() {
        return Err(io::Error::other("the game is too long for a replay"));
    }
    Ok(())
}
