//! Picks the cells out of one line.

use crate::setup::{Line, ParseError};

/// One cell, and where it stands in the text.
#[derive(Clone, Copy)]
pub struct Mark {
    pub typed: char,
    line: u32,
    column: u32,
}

impl Mark {
    pub fn symbol(self) -> char {
        self.typed.to_ascii_lowercase()
    }

    pub(super) fn column(self) -> usize {
        self.column as usize
    }

    pub fn error(self, cause: impl ToString) -> ParseError {
        ParseError {
            line: self.line as usize,
            column: self.column(),
            cause: cause.to_string(),
        }
    }
}

/// A character with no width, which is never a cell.
pub const NOTHING: char = '\u{200b}';

pub fn is_bar(letter: char) -> bool {
    matches!(letter, '|' | '│' | '║')
}

pub fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\t') || is_bar(letter)
}

pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() && !is_separator(letter)
}

pub fn is_padding(letter: char) -> bool {
    is_space(letter) || matches!(letter, '"' | '\u{feff}' | NOTHING)
}

pub fn marks(line: Line<'_>) -> impl Iterator<Item = Mark> + Clone {
    let cells = (1..)
        .zip(line.text.chars())
        .filter(|&(_, letter)| !is_separator(letter) && !is_padding(letter));
    cells.flat_map(move |(column, letter)| {
        // Word processors turn three dots into an ellipsis.
        let (typed, count) = match letter {
            '…' => ('.', 3),
            _ => (letter, 1),
        };
        let mark = Mark {
            typed,
            line: line.number as u32,
            column,
        };
        std::iter::repeat_n(mark, count)
    })
}
