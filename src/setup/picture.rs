//! A grid drawn with one character a cell, read as people really save and type one.

use std::collections::BTreeSet;

use super::{Line, ParseError};
use crate::grid::{Grid, Position, Size};

/// The characters of one kind of drawing.
pub struct Alphabet {
    /// In lower case; either case is read.
    pub symbols: &'static str,
    /// For the message about an unknown character.
    pub legend: &'static str,
}

/// One cell, and where it stands in the text.
#[derive(Clone, Copy)]
pub struct Mark {
    pub symbol: char,
    line: u32,
    column: u32,
}

impl Mark {
    pub fn error(self, cause: impl ToString) -> ParseError {
        ParseError {
            line: self.line as usize,
            column: self.column as usize,
            cause: cause.to_string(),
        }
    }
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\t')
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\u{feff}' | '\u{200b}')
}

fn marks(line: Line<'_>) -> impl Iterator<Item = Mark> + Clone {
    let cells = (1..)
        .zip(line.text.chars())
        .filter(|&(_, letter)| !is_separator(letter) && !is_padding(letter));
    cells.flat_map(move |(column, letter)| {
        // Word processors turn three dots into an ellipsis.
        let (symbol, count) = if letter == '…' {
            ('.', 3)
        } else {
            (letter.to_ascii_lowercase(), 1)
        };
        std::iter::repeat_n(
            Mark {
                symbol,
                line: line.number as u32,
                column,
            },
            count,
        )
    })
}

/// `~~~` is also three cells of sand, so it is a fence only where that could not be a row.
fn is_fence(line: &Line<'_>, tildes_fence: bool) -> bool {
    let text = line.text.trim();
    text.starts_with("```") || tildes_fence && ["~~~", "~~~text", "~~~txt"].contains(&text)
}

impl Alphabet {
    /// Finds the drawing among titles, fences and blank lines, and reads it.
    pub fn read<'a>(
        &self,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Result<Grid<Mark>, ParseError> {
        let lines: Vec<_> = lines.filter(|&line| marks(line).next().is_some()).collect();
        let tildes_fence = lines
            .iter()
            .any(|&line| self.is_row(line) && marks(line).count() != 3);
        let mut sections = lines.split(|line| is_fence(line, tildes_fence));
        let rows = match (sections.next().unwrap_or_default(), sections.next()) {
            (before, Some(fenced)) if !fenced.is_empty() => {
                if let Some(stray) = before.iter().chain(sections.flatten()).find(|&&line| {
                    self.is_row(line) && marks(line).count() >= marks(fenced[0]).count().min(4)
                }) {
                    return Err(stray.error(
                        1,
                        "this looks like a row, but stands outside the code fence",
                    ));
                }
                fenced
            }
            (unfenced, _) => unfenced,
        };
        let width = rows
            .iter()
            .find(|&&line| self.is_row(line))
            .map_or(0, |&line| marks(line).count());
        let first_row = rows.iter().position(|&line| !self.is_title(line, width));
        // With no row at all, the first line is the likeliest attempt at one.
        self.read_rows(&rows[first_row.unwrap_or(0)..])
    }

    /// Reads lines that are all rows.
    pub fn read_rows(&self, rows: &[Line<'_>]) -> Result<Grid<Mark>, ParseError> {
        let first = *rows.first().ok_or_else(|| {
            ParseError::at_byte("", 0, format!("no rows found ({})", self.legend))
        })?;
        let longest = usize::from(Size::MAX_SIDE);
        let mut cells = Vec::new();
        let width = marks(first).count();
        for (nth, &line) in rows.iter().enumerate() {
            if let Some(mark) = marks(line).find(|mark| !self.symbols.contains(mark.symbol)) {
                let typed = line
                    .text
                    .chars()
                    .nth(mark.column as usize - 1)
                    .unwrap_or(mark.symbol);
                return Err(mark.error(format!("unknown character {typed:?} ({})", self.legend)));
            }
            if nth == longest || width > longest {
                return Err(line.error(
                    1,
                    format!("a board has at most {longest} rows and {longest} columns"),
                ));
            }
            if let Some(column) = empty_cell(line).or((indent(line) != indent(first)).then_some(1))
            {
                return Err(line.error(column, "an empty cell: write . for open ground"));
            }
            let count = marks(line).count();
            if count != width {
                let column = marks(line)
                    .nth(width)
                    .map_or(line.text.chars().count() + 1, |mark| mark.column as usize);
                return Err(line.error(
                    column,
                    format!(
                        "a ragged row: it has {count} cells, and the one on line {} has {width}",
                        first.number
                    ),
                ));
            }
            cells.extend(marks(line));
        }
        let size =
            Size::new(rows.len() as u32, width as u32).map_err(|error| first.error(1, error))?;
        Ok(Grid::from_fn(size, |at: Position| cells[size.index_of(at)]))
    }

    fn is_row(&self, line: Line<'_>) -> bool {
        marks(line).all(|mark| self.symbols.contains(mark.symbol))
    }

    /// A title has a word in it. A line that could be a row with slips in it is never one, since
    /// dropping it would silently give another board.
    fn is_title(&self, line: Line<'_>, width: usize) -> bool {
        let is_known = |mark: &Mark| self.symbols.contains(mark.symbol);
        let length = marks(line).count();
        let drawn = marks(line)
            .filter(|mark| is_known(mark) && !mark.symbol.is_alphabetic())
            .count();
        let begins_with_row =
            width > 2 && length > width && marks(line).take(width).all(|mark| is_known(&mark));
        let is_wordy = if length.abs_diff(width) <= 1 {
            drawn <= 1
        } else {
            3 * drawn <= 2 * length
        };
        let is_underline = marks(line).all(|mark| "=-".contains(mark.symbol));
        has_word(line.text) && is_wordy && !begins_with_row || is_underline && line.number > 1
    }
}

/// Three different letters together, with a vowel among them and no letter three times running.
/// Letters of other scripts are always words.
fn has_word(text: &str) -> bool {
    text.to_lowercase()
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| {
            let letters = word.as_bytes();
            let is_varied = letters.iter().collect::<BTreeSet<_>>().len() >= 3
                && letters.windows(3).all(|run| run != [run[0]; 3]);
            is_varied && (!word.is_ascii() || word.contains(['a', 'e', 'i', 'o', 'u', 'y']))
        })
}

/// The empty cells before a row's first, as where a spreadsheet's table does not start in column A.
fn indent(line: Line<'_>) -> usize {
    line.text
        .chars()
        .take_while(|&letter| is_separator(letter) || is_padding(letter))
        .filter(|&letter| {
            matches!(letter, ',' | ';') || letter == '\t' && line.text.trim().contains('\t')
        })
        .count()
}

/// The column of a gap between two separators, in the midst of a row.
fn empty_cell(line: Line<'_>) -> Option<usize> {
    let first = marks(line).next()?.column as usize;
    let last = marks(line).last()?.column as usize;
    let solid = (1..).zip(line.text.chars()).filter(|&(column, letter)| {
        (first..last).contains(&column) && (is_separator(letter) || !is_padding(letter))
    });
    solid
        .clone()
        .zip(solid.skip(1))
        .find(|&((_, a), (_, b))| is_separator(a) && a == b)
        .map(|(_, (column, _))| column)
}
