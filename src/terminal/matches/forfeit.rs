//! Why a game is forfeited, in words that tell a bot's author what to mend.

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

use crate::setup::printable;

pub enum Forfeit {
    NotStarted(String),
    /// With no status, it is still running but has closed its output.
    Ended {
        status: Option<ExitStatus>,
        last_words: Option<String>,
    },
    /// It has written nothing in the whole game.
    Silent(Duration),
    TooSlow(Duration),
    /// Its answer was refused, and this is what kept it from giving another.
    AfterRefusal(RefusedAnswer, Box<Forfeit>),
    OftenRefused(usize, RefusedAnswer),
    /// This line would have been played in place of the answer to a later question.
    Unasked(String),
    Flood,
    /// The rover was still driving after this many commands.
    Circling(u64),
}

pub struct RefusedAnswer {
    pub line: String,
    pub why: String,
}

impl Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(error) => write!(f, "could not be started: {error}"),
            Self::Ended { status, last_words } => {
                match status {
                    Some(status) => write!(f, "ended before the game did ({status})")?,
                    None => write!(f, "closed its output")?,
                }
                last_words
                    .iter()
                    .try_for_each(|words| write!(f, ": {words}"))
            }
            Self::Silent(time) => write!(
                f,
                "no answer in {} ms, nor any line at all: end each answer with a line break, \
                 and flush the output",
                time.as_millis()
            ),
            Self::TooSlow(time) => write!(f, "no answer in {} ms", time.as_millis()),
            Self::AfterRefusal(refused, then) => write!(f, "{refused}; after that, {then}"),
            Self::OftenRefused(count, last) => {
                write!(f, "{count} answers in a row were refused; last, {last}")
            }
            Self::Unasked(line) => write!(
                f,
                "wrote lines that nothing asked for, such as {}: answer each question once, \
                 and print anything else to standard error",
                quoted(line)
            ),
            Self::Flood => write!(f, "flooded the referee with output"),
            Self::Circling(commands) => write!(f, "not finished after {commands} commands"),
        }
    }
}

impl Display for RefusedAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, why) = (quoted(&self.line), printable(&self.why));
        write!(f, "its answer {line} was refused: {why}")
    }
}

/// The start of a bot's line, safe to print.
pub fn quoted(line: &str) -> String {
    let start: String = line.chars().take(40).collect();
    let more = if start.len() < line.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&start))
}
