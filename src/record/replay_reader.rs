//! Reading replays. Every move is played as it is read, and every check compared.

use std::iter::Peekable;

use super::replay::{MAGIC, VERSION};
use super::{AnyReplay, HiddenBoard, History, Notes, Recorded, Replay};
use crate::chase::Chase;
use crate::game::{Check, end_slice};
use crate::rover::{Command, Mission};
use crate::setup::{Configurable, Line, ParseError, printable};

pub fn is_replay(text: &str) -> bool {
    text.trim_start().starts_with(MAGIC)
}

/// The format version of a replay, if that is later than this program's.
pub(super) fn newer_version(text: &str) -> Option<u32> {
    text.trim_start()
        .lines()
        .next()?
        .strip_prefix(MAGIC)?
        .trim()
        .parse()
        .ok()
        .filter(|&version| version > VERSION)
}

/// Hands over each game in turn, so that a file of thousands never has them all in memory.
pub async fn read_replay(text: &str, mut each: impl FnMut(AnyReplay)) -> Result<(), ParseError> {
    let mut lines = lines_of_games(text)?;
    while let Some(line) = lines.next() {
        each(read_any_game(line, &mut lines).await?);
    }
    Ok(())
}

/// Reads the game at this index, and passes over the others without playing them.
pub(super) async fn read_one_game(text: &str, index: usize) -> Result<AnyReplay, ParseError> {
    let mut lines = lines_of_games(text)?;
    let mut first_lines = lines.by_ref().filter(|line| line.text.starts_with("game "));
    let first = first_lines.nth(index);
    let first = first.ok_or_else(|| ParseError::at_byte(text, 0, "the replay has no such game"))?;
    read_any_game(first, &mut lines).await
}

async fn read_any_game<'a>(
    first: Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<AnyReplay, ParseError> {
    match first.text.strip_prefix("game ") {
        Some(Chase::NAME) => Ok(AnyReplay::Chase(read_game(first, lines).await?)),
        Some(Mission::NAME) => Ok(AnyReplay::Rover(read_game(first, lines).await?)),
        _ => Err(first.error(1, "expected \"game chase\" or \"game rover\"")),
    }
}

type Lines<'a> = Peekable<Box<dyn Iterator<Item = Line<'a>> + Send + 'a>>;

/// Checks the first line and the last, and gives those between them.
fn lines_of_games(text: &str) -> Result<Lines<'_>, ParseError> {
    let trimmed = Line::all(text, 1).map(|line| Line {
        text: line.text.trim(),
        ..line
    });
    let lines = trimmed.filter(|line| !line.text.is_empty());
    let first = lines
        .clone()
        .next()
        .filter(|line| line.text.starts_with(MAGIC));
    let first = first.ok_or_else(|| {
        ParseError::at_byte(
            text,
            0,
            format!("this is not a replay: one begins with \"{MAGIC} 1\""),
        )
    })?;
    if let Some(version) = newer_version(text) {
        let cause = format!(
            "this replay has format version {version}, from a newer gridloot; \
             this one reads up to {VERSION}"
        );
        return Err(first.error(1, cause));
    }
    let last = lines.clone().last().unwrap_or(first);
    if last.text != "end" {
        return Err(last.error(
            1,
            "the replay is cut short: its closing line, \"end\", is missing",
        ));
    }
    let version = first.text[MAGIC.len()..].trim();
    if !(1..=VERSION).any(|known| known.to_string() == version) {
        return Err(first.error(MAGIC.len() + 2, "unknown format version"));
    }

    let between = lines
        .skip(1)
        .take_while(move |line| line.number < last.number);
    let between: Box<dyn Iterator<Item = Line<'_>> + Send> = Box::new(between);
    let mut lines = between.peekable();
    if lines.peek().is_none() {
        return Err(last.error(1, "the replay holds no game"));
    }
    Ok(lines)
}

async fn read_game<'a, G: Recorded>(
    first: Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<Replay<G>, ParseError> {
    let mut setup = G::blank_setup();
    let mut notes = Notes::default();
    let mut source = "";
    let heading = loop {
        let line = lines
            .next()
            .ok_or_else(|| first.error(1, "this game has no board"))?;
        let (key, value) = line.text.split_once(' ').unwrap_or((line.text, ""));
        let unreadable = || line.error(key.len() + 2, format!("{value:?} is not a value of {key}"));
        match (key, value) {
            ("board", "") => break line,
            ("source", _) => source = value,
            ("players", _) => notes.players = Some(printable(value)),
            ("printed", _) => notes.printed = value.parse().map_err(|_| unreadable())?,
            ("mark", "hinted") => notes.hinted = true,
            ("mark", "rewound") => notes.rewound = true,
            ("mark", "seen") => notes.seen = true,
            ("moment", _) => notes.moment = Some(value.parse().map_err(|_| unreadable())?),
            ("running", _) => notes.running = read_commands(value).ok_or_else(unreadable)?,
            ("draft", _) => notes.draft = read_commands(value).ok_or_else(unreadable)?,
            _ => setup
                .set(key, value)
                .map_err(|error| line.error(1, error))?,
        }
    };
    // No board has more lines than this, so a file without its "moves" line is not gathered whole.
    let board_lines: Vec<_> = std::iter::from_fn(|| lines.next_if(|line| line.text != "moves"))
        .take(600)
        .collect();
    let board = HiddenBoard(G::read_board(heading, &board_lines, source, &mut setup)?);
    lines
        .next()
        .ok_or_else(|| heading.error(1, "the board is not followed by \"moves\""))?;

    let mut history = History::<G>::new(board.opening(&setup));
    let mut number = 0;
    while let Some(line) = lines.next_if(|line| !line.text.starts_with("game ")) {
        number += 1;
        read_round(line, number, &mut history).map_err(|cause| {
            line.error(
                1,
                format!("the replay diverges in {} {number}: {cause}", G::ROUND),
            )
        })?;
        end_slice().await;
    }
    Ok(Replay::of(&setup, &board, notes, &mut history))
}

fn read_commands(letters: &str) -> Option<Vec<Command>> {
    letters.chars().map(Command::from_letter).collect()
}

fn read_round<G: Recorded>(
    line: Line<'_>,
    number: usize,
    history: &mut History<G>,
) -> Result<(), String> {
    let shape = || format!("expected \"{number}: MOVES = CHECK\"");
    let (moves, check) = line
        .text
        .strip_prefix(&format!("{number}:"))
        .and_then(|rest| rest.split_once('='))
        .ok_or_else(shape)?;
    let check = u32::from_str_radix(check.trim(), 16)
        .map(Check)
        .map_err(|_| shape())?;
    let before = history.now();
    for (nth, step) in G::read_round(moves).enumerate() {
        let step = step.ok_or_else(|| format!("move {} cannot be read", nth + 1))?;
        if history.game().opens_round(&step) != (nth == 0) {
            return Err(format!("move {} belongs to another {}", nth + 1, G::ROUND));
        }
        history.play(step).map_err(|error| error.to_string())?;
    }
    match history.game().check() {
        _ if history.now() == before => Err(shape()),
        found if found == check => Ok(()),
        found => Err(format!(
            "the check is {:08x}, and the file says {:08x}",
            found.0, check.0
        )),
    }
}
