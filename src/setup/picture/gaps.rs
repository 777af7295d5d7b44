//! Refuses gaps that could have been meant as cells, since dropping them would give another board.

use super::marks::{Mark, is_bar, is_padding, is_separator, is_space, marks};
use crate::setup::{Line, ParseError};

pub fn check(rows: &[Line<'_>]) -> Result<(), ParseError> {
    for &row in rows {
        let is_shifted = empty_cells_before(row) != empty_cells_before(rows[0]);
        if let Some(column) = empty_cell(row).or(is_shifted.then_some(1)) {
            return Err(row.error(column, "an empty cell: write . for open ground"));
        }
    }
    match doubtful_space(rows) {
        Some((row, column)) => Err(row.error(
            column,
            "this space could be meant as a cell: write . for open ground",
        )),
        None => Ok(()),
    }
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
    let has_dots = |&row: &Line| marks(row).any(|mark| mark.typed == '.');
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
    (is_doubtful || !rows.iter().any(has_dots)).then_some(space)
}
