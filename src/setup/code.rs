//! A code: the whole start of a game in one word, which can be pasted or put in a link.
//!
//! It is `gl1-`, the game as compressed text in base64, a hyphen, and the CRC-32 of that text.
//! `docs/files.md` specifies it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{
    ChaseSetup, ChaseSource, Configurable, Limit, MarsSource, RoverSetup, Setup, Shared, printable,
    read_scenario,
};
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
}

impl Shared {
    /// Reads the code in a text, which may be a link or a whole message.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let text = unpack(text)?;
        let (heading, file) = text.split_once('\n').ok_or(CodeError::Damaged)?;
        let game = match heading.split_once(' ') {
            Some(("puzzle", id)) => id.parse().map(Self::Puzzle),
            Some(("chase", source)) => read_chase(source, file).map(Self::game),
            Some(("rover", source)) => read_mission(source, file).map(Self::game),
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
    // Where there is a link, whatever stands before its `#` is only an address.
    let text = text
        .split_once(&format!("#{PREFIX}"))
        .map_or_else(|| text.to_owned(), |(_, code)| format!("{PREFIX}{code}"));
    let is_outside_code = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    let mut words = text.split(is_outside_code);
    let (version, rest) = words.find_map(split_version).ok_or(CodeError::NotACode)?;
    match version {
        VERSION if rest.len() > LONGEST_CODE => return Err(CodeError::TooLarge),
        VERSION => {}
        0 => return Err(CodeError::NotACode),
        newer => return Err(CodeError::Newer(newer)),
    }

    let (body, check) = rest
        .rsplit_once('-')
        .filter(|(_, check)| check.len() == 8)
        .ok_or(CodeError::CutShort)?;
    let packed = URL_SAFE_NO_PAD
        .decode(body)
        .map_err(|_| CodeError::Damaged)?;
    let bytes =
        decompress_to_vec_with_limit(&packed, Limit::BOARD.bytes() as usize).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                _ => CodeError::Damaged,
            }
        })?;
    if check != format!("{:08x}", crc32fast::hash(&bytes)) {
        return Err(CodeError::Damaged);
    }
    String::from_utf8(bytes).map_err(|_| CodeError::Damaged)
}

fn split_version(word: &str) -> Option<(u32, &str)> {
    let (version, rest) = word.strip_prefix(PREFIX)?.split_once('-')?;
    Some((version.parse().ok()?, rest))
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
        RoverSetup::from_map(file, Mode::Uplink).map(|(setup, _)| setup)
    } else {
        RoverSetup::from_rules(file)
    }
    .map_err(|error| error.cause)?;
    setup.source = MarsSource::named(source).unwrap_or(MarsSource::Defaults);
    setup.check().map_err(|error| error.to_string())?;
    Ok(Setup::Rover(setup))
}
