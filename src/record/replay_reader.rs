//! Reading replays. Every move is played as it is read, and every check compared.

use std::iter::Peekable;

use super::replay::{MAGIC, VERSION, VERSION_WITHOUT_EDITS, header_check};
use super::{AnyReplay, HiddenBoard, History, Notes, Recorded, Replay};
use crate::chase::Chase;
use crate::game::{Check, end_slice};
use crate::grid::Position;
use crate::rover::{Command, Mission};
use crate::setup::{Configurable, Line, ParseError, printable};

/// From this format on, a game's second line is a check of all that comes before its moves.
const FIRST_VERSION_WITH_HEADER_CHECK: u32 = 4;
/// No game has more lines before its moves, so a file that lacks "moves" is not gathered whole.
const LONGEST_HEADER: usize = 700;
const EXPECTED_A_GAME: &str = "expected \"game chase\" or \"game rover\"";

pub fn is_replay(text: &str) -> bool {
    text.trim_start().starts_with(MAGIC)
}

/// The format version of a replay, if that is later than this program's.
pub(super) fn newer_version(text: &str) -> Option<u32> {
    let first_line = text.trim_start().lines().next()?;
    let version = first_line.strip_prefix(MAGIC)?.trim().parse().ok()?;
    (version > VERSION).then_some(version)
}

/// Hands over each game in turn, so that a file of thousands never has them all in memory.
pub async fn read_replay(text: &str, mut each: impl FnMut(AnyReplay)) -> Result<(), ParseError> {
    let (version, mut lines) = lines_of_games(text)?;
    while let Some(line) = lines.next() {
        each(read_any_game(version, line, &mut lines).await?);
    }
    Ok(())
}

/// How many games a replay holds. None of them is played.
pub(super) fn count_games(text: &str) -> Result<usize, ParseError> {
    let (_, lines) = lines_of_games(text)?;
    Ok(lines.filter(begins_game).count())
}

/// Reads the game at this index, and passes over the others without playing them.
pub(super) async fn read_one_game(text: &str, index: usize) -> Result<AnyReplay, ParseError> {
    let (version, mut lines) = lines_of_games(text)?;
    let first = lines.by_ref().filter(begins_game).nth(index);
    let first = first.ok_or_else(|| ParseError::at_byte(text, 0, "the replay has no such game"))?;
    read_any_game(version, first, &mut lines).await
}

fn begins_game(line: &Line<'_>) -> bool {
    line.text.starts_with("game ")
}

async fn read_any_game<'a>(
    version: u32,
    first: Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<AnyReplay, ParseError> {
    match first.text.strip_prefix("game ") {
        Some(Chase::NAME) => Ok(AnyReplay::Chase(read_game(version, first, lines).await?)),
        Some(Mission::NAME) => Ok(AnyReplay::Rover(read_game(version, first, lines).await?)),
        _ => Err(first.error(1, EXPECTED_A_GAME)),
    }
}

type Lines<'a> = Peekable<Box<dyn Iterator<Item = Line<'a>> + Send + 'a>>;

/// Checks the first line and the last, and gives the format's version and the lines between them.
fn lines_of_games(text: &str) -> Result<(u32, Lines<'_>), ParseError> {
    let trimmed = Line::all(text, 1).map(|line| Line {
        text: line.text.trim(),
        ..line
    });
    let lines = trimmed.filter(|line| !line.text.is_empty());
    let first = lines.clone().next();
    let Some(first) = first.filter(|line| line.text.starts_with(MAGIC)) else {
        let cause = format!("this is not a replay: one begins with \"{MAGIC}\"");
        return Err(ParseError::at_byte(text, 0, cause));
    };
    if let Some(version) = newer_version(text) {
        let cause = format!(
            "this replay has format version {version}, from a newer gridloot; \
             this one reads up to {VERSION}"
        );
        return Err(first.error(1, cause));
    }
    let last = lines.clone().last().unwrap_or(first);
    if last.text != "end" {
        let cause = "the replay is cut short: its closing line, \"end\", is missing";
        return Err(last.error(1, cause));
    }
    let version = first.text[MAGIC.len()..].trim();
    let version = (1..=VERSION)
        .find(|known| known.to_string() == version)
        .ok_or_else(|| first.error(MAGIC.len() + 2, "unknown format version"))?;

    let between = lines
        .skip(1)
        .take_while(move |line| line.number < last.number);
    let between: Box<dyn Iterator<Item = Line<'_>> + Send> = Box::new(between);
    let mut lines = between.peekable();
    match lines.peek() {
        None => Err(last.error(1, "the replay holds no game")),
        Some(line) if !begins_game(line) => Err(line.error(1, EXPECTED_A_GAME)),
        Some(_) => Ok((version, lines)),
    }
}

/// Takes a game's lines up to "moves", and gives those that hold its settings, notes and board.
fn take_header<'a>(
    version: u32,
    first: Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<Vec<Line<'a>>, ParseError> {
    let check_line = lines.next_if(|_| version >= FIRST_VERSION_WITH_HEADER_CHECK);
    let is_in_header = |line: &Line<'_>| line.text != "moves" && !begins_game(line);
    let header: Vec<_> = std::iter::from_fn(|| lines.next_if(is_in_header))
        .take(LONGEST_HEADER)
        .collect();
    if lines.next_if(|line| line.text == "moves").is_none() {
        return Err(first.error(1, "this game lacks the line \"moves\""));
    }
    if let Some(line) = check_line {
        let written = line.text.strip_prefix("check ").and_then(read_check);
        if written != Some(header_check(header.iter().map(|line| line.text))) {
            let cause = "the replay is damaged: the settings, notes and board of this game \
                         do not match their check";
            return Err(line.error(1, cause));
        }
    }
    Ok(header)
}

async fn read_game<'a, G: Recorded>(
    version: u32,
    first: Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<Replay<G>, ParseError> {
    let mut header = take_header(version, first, lines)?.into_iter();
    let mut setup = G::blank_setup();
    let mut notes = Notes::default();
    let mut source = "";
    let heading = loop {
        let line = header
            .next()
            .ok_or_else(|| first.error(1, "this game has no board"))?;
        let (key, value) = line.text.split_once(' ').unwrap_or((line.text, ""));
        let unreadable = || line.error(key.len() + 2, format!("{value:?} is not a value of {key}"));
        match (key, value) {
            ("board", "") => break line,
            ("source", _) => source = value,
            ("players", _) => notes.players = Some(printable(value)),
            ("forfeit", _) => notes.forfeit = Some(printable(value)),
            ("printed", _) => notes.printed = value.parse().map_err(|_| unreadable())?,
            ("mark", "hinted") => notes.hinted = true,
            ("mark", "rewound" | "seen") => notes.rewound = true,
            ("moment", _) => notes.moment = Some(value.parse().map_err(|_| unreadable())?),
            ("running", _) => notes.running = read_commands(value).ok_or_else(unreadable)?,
            ("draft", _) => notes.draft = read_commands(value).ok_or_else(unreadable)?,
            ("flags", _) => {
                let cells: Option<_> = value.split(' ').map(Position::from_pair).collect();
                notes.flags = cells.ok_or_else(unreadable)?;
            }
            _ => setup
                .set(key, value)
                .map_err(|error| line.error(1, error))?,
        }
    };
    let board = G::read_board(heading, header.as_slice(), source, &mut setup)?;
    let board = HiddenBoard(board);

    let mut history = History::<G>::new(board.opening(&setup));
    let allows_edits = version > VERSION_WITHOUT_EDITS && !G::has_player(&setup);
    let mut number = 0;
    while let Some(line) = lines.next_if(|line| !begins_game(line)) {
        number += 1;
        if let Err(cause) = read_round(line, number, allows_edits, &mut history) {
            let cause = format!("the replay diverges in {} {number}: {cause}", G::ROUND);
            return Err(line.error(1, cause));
        }
        end_slice().await;
    }
    Ok(Replay::of(&setup, &board, notes, &mut history))
}

fn read_check(digits: &str) -> Option<Check> {
    u32::from_str_radix(digits.trim(), 16).ok().map(Check)
}

fn read_commands(letters: &str) -> Option<Vec<Command>> {
    letters.chars().map(Command::from_letter).collect()
}

fn read_round<G: Recorded>(
    line: Line<'_>,
    number: usize,
    allows_edits: bool,
    history: &mut History<G>,
) -> Result<(), String> {
    let shape = || format!("expected \"{number}: MOVES = CHECK\"");
    let (moves, check) = line
        .text
        .strip_prefix(&format!("{number}:"))
        .and_then(|rest| rest.split_once('='))
        .ok_or_else(shape)?;
    let check = read_check(check).ok_or_else(shape)?;
    let before = history.now();
    for (nth, step) in G::read_round(moves).enumerate() {
        let step = step.ok_or_else(|| format!("move {} cannot be read", nth + 1))?;
        if G::is_edit(&step) && !allows_edits {
            let cause = "is a what-if, which only a watched chase in format 5 can have";
            return Err(format!("move {} {cause}", nth + 1));
        }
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
