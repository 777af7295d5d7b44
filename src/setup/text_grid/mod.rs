//! A grid drawn with one character a cell, read as people really save and type one.

mod gaps;
mod marks;
mod ruling;
mod surroundings;

pub use marks::Mark;
pub use surroundings::name_skipped;

use self::marks::marks;
use super::{Line, ParseError};
use crate::grid::{Grid, Position, Size};

/// The characters of one kind of drawing.
pub struct Alphabet {
    /// In lower case; either case is read.
    pub symbols: &'static str,
    /// The symbols that mark a line with a word in it as a mistyped row, rather than a title.
    pub rare_in_titles: &'static str,
    /// What the symbols mean, for messages.
    pub legend: &'static str,
}

pub struct TextGrid {
    pub marks: Grid<Mark>,
    /// Names the lines that were not read as rows, if there were any.
    pub remark: Option<String>,
}

impl Alphabet {
    /// Finds the drawing among titles, fences, rulings and blank lines, and reads it.
    pub fn read<'a>(&self, lines: impl Iterator<Item = Line<'a>>) -> Result<TextGrid, ParseError> {
        let all_lines: Vec<_> = lines.collect();
        let unruled = ruling::remove(self, all_lines.clone());
        let lines: Vec<_> = unruled.iter().map(ruling::OwnedLine::borrow).collect();
        let rows = surroundings::find_rows(self, &lines)?;
        let marks = self.read_rows(rows)?;
        gaps::check_blank_lines(rows, &all_lines)?;

        let row_numbers = rows[0].number..=rows[rows.len() - 1].number;
        let others = lines
            .iter()
            .filter(|line| !row_numbers.contains(&line.number));
        let remark = name_skipped(others.copied())
            .map(|skipped| format!("{skipped}. The legend used: {}", self.legend));
        Ok(TextGrid { marks, remark })
    }

    /// Reads lines that are all rows.
    pub fn read_rows(&self, rows: &[Line<'_>]) -> Result<Grid<Mark>, ParseError> {
        let Some(&first) = rows.first() else {
            let cause = format!("no rows found ({})", self.legend);
            return Err(ParseError::at_byte("", 0, cause));
        };
        let longest = usize::from(Size::MAX_SIDE);
        let width = marks(first).count();
        for (nth, &row) in rows.iter().enumerate() {
            if let Some(mark) = marks(row).find(|mark| !self.knows(mark)) {
                let cause = format!("unknown character {:?} ({})", mark.typed, self.legend);
                return Err(mark.error(cause));
            }
            if nth == longest || width > longest {
                let cause = format!("a board has at most {longest} rows and {longest} columns");
                return Err(row.error(1, cause));
            }
        }
        gaps::check(rows)?;

        let mut cells = Vec::new();
        for &row in rows {
            let count = marks(row).count();
            if count != width {
                let end = row.text.chars().count() + 1;
                let column = marks(row).nth(width).map_or(end, Mark::column);
                let cause = format!(
                    "a ragged row: it has {count} cells, and the one on line {} has {width}",
                    first.number
                );
                return Err(row.error(column, cause));
            }
            cells.extend(marks(row));
        }
        let size =
            Size::new(rows.len() as u32, width as u32).map_err(|error| first.error(1, error))?;
        Ok(Grid::from_fn(size, |at: Position| cells[size.index_of(at)]))
    }

    /// Whether a line has nothing but this alphabet's symbols in it.
    pub fn is_row(&self, line: Line<'_>) -> bool {
        marks(line).all(|mark| self.knows(&mark))
    }

    fn knows(&self, mark: &Mark) -> bool {
        self.symbols.contains(mark.symbol())
    }
}
