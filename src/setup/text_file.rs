//! Reading people's files as text, and saying where they are wrong.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The largest file of one kind that is read, in mebibytes.
#[derive(Clone, Copy, Debug)]
pub struct Limit(u64);

impl Limit {
    /// Maps and scenarios. The largest map, quoted cell by cell and in UTF-16, is about half this.
    pub const BOARD: Self = Self(4);
    pub const REPLAY: Self = Self(32);

    pub const fn bytes(self) -> u64 {
        self.0 << 20
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{}: {}", shown(.0), .1)]
    Io(PathBuf, io::Error),
    #[error("{}: the file is larger than the limit of {} MiB", shown(.0), .1.0)]
    TooLarge(PathBuf, Limit),
    #[error("{}:{}", shown(.0), .1)]
    Parse(PathBuf, ParseError),
}

/// What is wrong with a text, and where. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {}", printable(.cause))]
pub struct ParseError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl ParseError {
    pub fn new(line: usize, column: usize, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        Self {
            line,
            column,
            cause,
        }
    }

    /// An error at a byte of the text.
    pub fn at_byte(text: &str, offset: usize, cause: impl ToString) -> Self {
        let before = text.get(..offset).unwrap_or(text);
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        Self::new(line, on_line.chars().count() + 1, cause)
    }

    /// An error that is in no one place.
    pub fn at_start(cause: impl ToString) -> Self {
        Self::new(1, 1, cause)
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError::Parse(path.into(), self)
    }
}

/// What the reader of a file has to say of how it was read, each as a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remarks(Vec<String>);

impl Remarks {
    pub fn on_file(path: &Path, remarks: impl IntoIterator<Item = String>) -> Self {
        let sentence = |remark: String| format!("{}: {}.", shown(path), printable(&remark));
        Self(remarks.into_iter().map(sentence).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

/// One line of a text, which knows its number.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn all(text: &'a str, first: usize) -> impl Iterator<Item = Self> + Clone {
        (first..)
            .zip(text.lines())
            .map(|(number, text)| Self { number, text })
    }

    pub fn error(self, column: usize, cause: impl ToString) -> ParseError {
        ParseError::new(self.number, column, cause)
    }
}

/// A word of a line, and the column at which it starts.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub column: usize,
}

impl<'a> Word<'a> {
    /// Commas, quotes and brackets part words as spaces do. Each `=` and `:` is a word of its own.
    pub fn all(line: &'a str) -> impl Iterator<Item = Self> {
        let is_sign = |letter| matches!(letter, '=' | ':');
        let is_gap =
            |letter: char| letter.is_whitespace() || ",;\"'“”‘’`()[]\u{200b}".contains(letter);
        let is_in_word = move |letter| !is_sign(letter) && !is_gap(letter);
        let mut letters = (1..).zip(line.char_indices()).peekable();
        std::iter::from_fn(move || {
            let (column, (start, first)) = letters.find(|&(_, (_, letter))| !is_gap(letter))?;
            while letters
                .next_if(|&(_, (_, next))| is_in_word(first) && is_in_word(next))
                .is_some()
            {}
            let end = letters.peek().map_or(line.len(), |&(_, (end, _))| end);
            let text = &line[start..end];
            Some(Self { text, column })
        })
    }
}

/// The text of a file, as [`decode_text`] gives it.
pub fn read_text(path: &Path, limit: Limit) -> Result<String, FileError> {
    let io_error = |error| FileError::Io(path.into(), error);
    let file = File::open(path).map_err(io_error)?;
    if file.metadata().map_err(io_error)?.len() > limit.bytes() {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    // A pipe or a device tells no length, so the reading is capped as well.
    let mut bytes = Vec::new();
    let mut capped = file.take(limit.bytes() + 1);
    capped.read_to_end(&mut bytes).map_err(io_error)?;
    decode_text(&bytes, path, limit)
}

/// A file's bytes as text, with `\n` for every line end. A byte-order mark tells the encoding.
pub fn decode_text(bytes: &[u8], path: &Path, limit: Limit) -> Result<String, FileError> {
    if bytes.len() as u64 > limit.bytes() {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(offset) = text.find('\0') {
        let cause = "this is not text, or it is UTF-16 without a byte-order mark: save it as UTF-8";
        return Err(ParseError::at_byte(&text, offset, cause).in_file(path));
    }
    Ok(text)
}

/// Someone else's text, made safe and short enough for one line of a terminal.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 600;
    let mut shown = String::new();
    for letter in text.chars().take(LONGEST) {
        if letter.is_control() {
            shown.extend(letter.escape_default())
        } else {
            shown.push(letter)
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
