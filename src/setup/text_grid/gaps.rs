//! Refuses gaps that could have been meant as cells, since dropping them would give another board.

use super::marks::{Mark, is_bar, is_padding, is_separator, is_space, marks};
use crate::setup::{Line, ParseError};

const SPACE_AS_CELL: &str = "this space could be meant as a cell: write . for open ground";

pub fn check(rows: &[Line<'_>]) -> Result<(), ParseError> {
    for &row in rows {
        let is_shifted = empty_cells_before(row) != empty_cells_before(rows[0]);
        if let Some(column) = empty_cell(row).or(is_shifted.then_some(1)) {
            return Err(row.error(column, "an empty cell: write . for open ground"));
        }
    }
    match doubtful_space(rows).or_else(|| space_after_short_row(rows)) {
        Some((row, column)) => Err(row.error(column, SPACE_AS_CELL)),
        None => Ok(()),
    }
}

/// In a drawing with no dots, a line of just as many spaces as a row has cells could be a row.
pub fn check_blank_lines(rows: &[Line<'_>], all_lines: &[Line<'_>]) -> Result<(), ParseError> {
    let spaces = " ".repeat(marks(rows[0]).count());
    let nearby = rows[0].number - 1..=rows[rows.len() - 1].number + 1;
    let is_doubtful = |line: &&Line| line.text == spaces && nearby.contains(&line.number);
    match all_lines.iter().find(is_doubtful) {
        Some(line) if !has_dots(rows) => Err(line.error(1, SPACE_AS_CELL)),
        _ => Ok(()),
    }
}

fn has_dots(rows: &[Line<'_>]) -> bool {
    rows.iter()
        .any(|&row| marks(row).any(|mark| mark.typed == '.'))
}

/// The spaces that fill a short row out to the length of the longest.
fn space_after_short_row<'a>(rows: &[Line<'a>]) -> Option<(Line<'a>, usize)> {
    let end = |row: Line| marks(row).last().map_or(0, Mark::column);
    let widest = *rows.iter().max_by_key(|&&row| marks(row).count())?;
    let width = marks(widest).count();
    let widest_end = end(widest);
    let is_filled_out = |&&row: &&Line| {
        marks(row).count() < width && row.text.ends_with(' ') && row.text.len() >= widest_end
    };
    let row = *rows.iter().find(is_filled_out)?;
    Some((row, end(row) + 1))
}

/// The empty cells before a row's first, as where a spreadsheet's table does not start in column A.
fn empty_cells_before(row: Line<'_>) -> usize {
    let is_tabbed = row.text.trim().contains('\t');
    row.text
        .chars()
        .take_while(|&letter| is_separator(letter) || is_padding(letter))
        .filter(|&letter| matches!(letter, ',' | ';') || letter == '\t' && is_tabbed)
        .count()
}

/// The column of a gap between two separators. Spreadsheets leave these at the ends of a row.
fn empty_cell(row: Line<'_>) -> Option<usize> {
    let first = marks(row).next().map_or(0, Mark::column);
    let last = marks(row).last().map_or(0, Mark::column);
    let solid = (1..)
        .zip(row.text.chars())
        .filter(|&(_, letter)| !is_padding(letter));
    let mut neighbours = solid.clone().zip(solid.skip(1));
    neighbours.find_map(|((_, before), (column, letter))| {
        let counts = is_bar(letter) || is_separator(letter) && (first..last).contains(&column);
        (counts && before == letter).then_some(column)
    })
}

/// How one row uses spaces.
#[derive(Default)]
struct Spacing {
    /// The column of the first gap between two cells that has only spaces in it.
    inner_space: Option<usize>,
    has_touching_cells: bool,
    /// The spaces straight before the first cell.
    indent: usize,
}

impl Spacing {
    fn of(row: Line<'_>) -> Self {
        let letters: Vec<_> = row.text.chars().collect();
        let mut spacing = Self::default();
        if let Some(first) = marks(row).next() {
            let before = letters[..first.column() - 1].iter().rev();
            spacing.indent = before.take_while(|&&letter| is_space(letter)).count();
        }
        for (left, right) in marks(row).zip(marks(row).skip(1)) {
            // The dots of an ellipsis share a column, and have no gap of any kind.
            match letters.get(left.column()..right.column() - 1) {
                Some([]) => spacing.has_touching_cells = true,
                Some(gap) if gap.iter().copied().all(is_space) => {
                    spacing.inner_space.get_or_insert(left.column() + 1);
                }
                _ => {}
            }
        }
        spacing
    }

    fn is_uneven(&self) -> bool {
        self.inner_space.is_some() && self.has_touching_cells
    }
}

/// A space that could be a cell. Spaces only part cells if dots are used for ground, and if
/// reading the spaces as cells would make no better sense of the rows.
fn doubtful_space<'a>(rows: &[Line<'a>]) -> Option<(Line<'a>, usize)> {
    let spacings: Vec<_> = rows.iter().map(|&row| Spacing::of(row)).collect();
    let least_indent = spacings.iter().map(|spacing| spacing.indent).min()?;
    let space = rows.iter().zip(&spacings).find_map(|(&row, spacing)| {
        let extra_indent = marks(row).next().filter(|_| spacing.indent > least_indent);
        let leading_space = extra_indent.map(|first| first.column() - 1);
        Some((row, leading_space.or(spacing.inner_space)?))
    })?;

    let columns = |row| marks(row).map(Mark::column);
    let length = |row: Line| row.text.chars().count();
    let is_aligned = rows.iter().all(|&row| columns(row).eq(columns(rows[0])));
    let is_uneven = spacings.iter().any(Spacing::is_uneven);
    let is_doubtful = if is_aligned {
        is_uneven && rows.len() == 1
    } else {
        let end = columns(rows[0]).last();
        is_uneven
            || rows.iter().all(|&row| columns(row).last() == end)
            || rows.iter().all(|&row| length(row) == length(rows[0]))
    };
    (is_doubtful || !has_dots(rows)).then_some(space)
}
