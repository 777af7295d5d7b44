//! A code: the whole start of a game in one word, which can be pasted or put in a link.
//!
//! It is `gl1-`, the game as compressed text in base64, a hyphen, and the CRC-32 of that text.
//! `docs/files.md` specifies it.

use std::io::{self, BufRead};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::percent_decode_str;

use super::{
    ChaseSetup, ChaseSource, Configurable, Limit, MarsSource, PuzzleId, RoverSetup, Setup,
    SetupError, printable, read_scenario,
};
use crate::game::run_to_end;
use crate::rover::Mode;

const PREFIX: &str = "gl";
const VERSION: u32 = 1;
/// In characters. The largest map fits, whatever is on it.
pub const LONGEST_CODE: usize = 200_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a game's code: one starts with “{PREFIX}{VERSION}-”")]
    NotACode,
    #[error("this code has version {0}, from a newer gridloot; this one reads version {VERSION}")]
    Newer(u32),
    #[error("this code is cut short: copy all of it again")]
    CutShort,
    #[error("this code is damaged: copy it again")]
    Damaged,
    #[error("this code is too large: the limit is 200,000 characters, and 4 MiB when unpacked")]
    TooLarge,
    #[error("this board is too large for a code: share it as a file")]
    BoardTooLarge,
    #[error("this code holds no game that can be played: {}", printable(.0))]
    Unplayable(String),
}

impl Setup {
    pub fn code(&self) -> Result<String, CodeError> {
        let text = match self {
            Self::Chase(setup) => match &setup.source {
                // A puzzle's seed or day always gives the same board.
                ChaseSource::Puzzle(id) => format!("puzzle {id}\n"),
                source => format!("chase {}\n{}", source.name(), setup.scenario_text()),
            },
            Self::Rover(setup) => {
                format!("rover {}\n{}", setup.source.name(), setup.map_text(None))
            }
        };
        Some(pack(&text))
            .filter(|code| code.len() <= LONGEST_CODE)
            .ok_or(CodeError::BoardTooLarge)
    }

    /// The game that `--code` names. With `-`, the code comes from standard input.
    pub(super) fn from_code_option(code: &str) -> Result<Self, SetupError> {
        let shared = match code {
            "-" => {
                let unreadable = |error| SetupError::Option(format!("standard input: {error}"));
                Shared::read(&read_code_lines(io::stdin().lock()).map_err(unreadable)?)?
            }
            _ => Shared::read(code)?,
        };
        Ok(run_to_end(shared.setup()))
    }
}

/// The first line, and the lines after it if the code is wrapped. The rest is left for the game.
pub(super) fn read_code_lines(input: impl BufRead) -> io::Result<String> {
    let mut input = input.take(4 * LONGEST_CODE as u64);
    let mut text = String::new();
    let mut last_line = String::new();
    loop {
        let mut bytes = Vec::new();
        input.read_until(b'\n', &mut bytes)?;
        let line = String::from_utf8_lossy(&bytes).into_owned();
        let is_no_code = text.is_empty() && find_code(&line).is_none();
        text.push_str(&line);
        // The check itself may be wrapped. Only this line and the last are searched, to be quick.
        let ending = code_letters(&(last_line + &line));
        if is_no_code || line.trim().is_empty() || has_check(&ending) {
            return Ok(text);
        }
        last_line = line;
    }
}

/// A game that someone has shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Game(Box<Setup>),
    /// Its board is still to be made, which takes a moment.
    Puzzle(PuzzleId),
}

impl Shared {
    pub async fn setup(self) -> Setup {
        match self {
            Self::Game(setup) => *setup,
            Self::Puzzle(id) => Setup::Chase(id.setup().await),
        }
    }

    /// Reads the code in a text, which may be a link or a whole message.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let text = unpack(text)?;
        let (heading, file) = text.split_once('\n').ok_or(CodeError::Damaged)?;
        let game = match heading.split_once(' ') {
            Some(("puzzle", id)) => id.parse().map(Self::Puzzle),
            Some(("chase", source)) => read_chase(source, file).map(Box::new).map(Self::Game),
            Some(("rover", source)) => read_mission(source, file).map(Box::new).map(Self::Game),
            _ => Err("it is neither a chase, a puzzle nor a mission".into()),
        };
        game.map_err(CodeError::Unplayable)
    }
}

pub(super) fn pack(text: &str) -> String {
    const BEST_COMPRESSION: u8 = 9;
    let body = URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION));
    let check = crc32fast::hash(text.as_bytes());
    format!("{PREFIX}{VERSION}-{body}-{check:08x}")
}

fn unpack(text: &str) -> Result<String, CodeError> {
    let letters = match find_code(text) {
        Some((VERSION, letters)) => letters,
        Some((0, _)) | None => return Err(CodeError::NotACode),
        Some((newer, _)) => return Err(CodeError::Newer(newer)),
    };
    let fault = if letters.len() > LONGEST_CODE {
        CodeError::TooLarge
    } else if has_check(&letters) {
        CodeError::Damaged
    } else {
        CodeError::CutShort
    };
    // The words after a code cannot be told from a wrapped line of it. But compressed data knows
    // where it ends, so all are decoded, and the check then shows whether the text is whole.
    let letters = &letters[..letters.len().min(LONGEST_CODE)];
    let whole_groups = &letters[..letters.len() / 4 * 4];
    let packed = URL_SAFE_NO_PAD.decode(whole_groups).unwrap_or_default();
    match decompress_to_vec_with_limit(&packed, Limit::BOARD.bytes() as usize) {
        Ok(bytes) if letters.contains(&format!("-{:08x}", crc32fast::hash(&bytes))) => {
            String::from_utf8(bytes).map_err(|_| CodeError::Damaged)
        }
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(CodeError::TooLarge),
        _ => Err(fault),
    }
}

/// Whether a text holds a whole code, which may still be one that cannot be played.
pub(super) fn holds_code(text: &str) -> bool {
    unpack(text).is_ok()
}

/// The version of the code in a text, and the letters that follow that.
fn find_code(text: &str) -> Option<(u32, String)> {
    let text = unescaped(text);
    // Where there is a link, whatever stands before its `#` is only an address.
    let text = &text[text.find(&format!("#{PREFIX}")).unwrap_or(0)..];
    text.match_indices(PREFIX).find_map(|(start, _)| {
        let rest = &text[start + PREFIX.len()..];
        let (version, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        let is_start_of_word = !text[..start].ends_with(char::is_alphanumeric);
        let rest = rest.strip_prefix('-').filter(|_| is_start_of_word)?;
        Some((version.parse().ok()?, code_letters(rest)))
    })
}

/// Undoes what Markdown and the encoding of links do to a code.
fn unescaped(text: &str) -> String {
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    decoded.replace('\\', "")
}

/// Leaves out whatever mail and chat put into a long word, such as line ends and `>`.
fn code_letters(text: &str) -> String {
    let mut letters = unescaped(text);
    letters.retain(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'));
    letters
}

/// Whether a hyphen and eight hex digits stand anywhere.
fn has_check(letters: &str) -> bool {
    let is_hex = |letter: &u8| matches!(letter, b'0'..=b'9' | b'a'..=b'f');
    let is_check = |nine: &[u8]| nine[0] == b'-' && nine[1..].iter().all(is_hex);
    letters.as_bytes().windows(9).any(is_check)
}

fn read_chase(source: &str, file: &str) -> Result<Setup, String> {
    let scenario = read_scenario(file).map_err(|error| error.cause)?;
    // Any other board could be passed off as a puzzle, and would count as one when solved.
    let source =
        ChaseSource::named(source).filter(|source| !matches!(source, ChaseSource::Puzzle(_)));
    Ok(Setup::Chase(ChaseSetup {
        source: source.unwrap_or(ChaseSource::Drawn),
        ..scenario.setup
    }))
}

fn read_mission(source: &str, file: &str) -> Result<Setup, String> {
    let mut setup = if source == MarsSource::Drawn.name() {
        RoverSetup::from_map(file, Mode::Uplink, None).map(|(setup, _)| setup)
    } else {
        RoverSetup::from_rules(file)
    }
    .map_err(|error| error.cause)?;
    setup.source = MarsSource::named(source).unwrap_or(MarsSource::Defaults);
    setup.check().map_err(|error| error.to_string())?;
    Ok(Setup::Rover(setup))
}
