//! Spaces may part cells or be cells. Where they could be either, the board is refused, since the
//! wrong choice would give another board.

use super::Alphabet;
use super::glyphs::{BAR, Glyph, SPACE, ScannedLine};
use super::line_kind::{LineKind, SortedLines};
use super::rows::Row;
use crate::setup::{ParseError, Piece};

pub fn empty_cell(alphabet: &Alphabet) -> String {
    let name = alphabet.kind.name_of(Piece::Nothing);
    format!(
        "an empty cell, or a stray gap: write . in each empty cell. If every one is left blank, \
         add --legend {name}=space, or the line legend: {name}=space"
    )
}

/// The cells of rows that have no separators.
pub fn cells(
    rows: &[Row],
    has_dots: bool,
    alphabet: &Alphabet,
) -> Result<Vec<Vec<Glyph>>, ParseError> {
    if alphabet.knows(SPACE) && !has_dots {
        return cells_by_position(rows);
    }
    let cells_of = |row| touching_or_spaced_cells(row, has_dots, alphabet);
    let cells: Vec<_> = rows.iter().map(cells_of).collect::<Result<_, _>>()?;

    // A row that is set further in than another may start with empty cells.
    let start = |row: &Vec<Glyph>| row.first().map_or(0, |cell| cell.column);
    let starts: Vec<_> = cells.iter().map(start).collect();
    let length = |row: &Row| row.source.glyphs.len();
    let is_block = rows.iter().all(|row| length(row) == length(&rows[0]));
    let leftmost = starts.iter().min();
    let indented = starts.iter().position(|start| Some(start) > leftmost);
    if let Some(nth) = indented.filter(|_| is_block || !has_dots) {
        return Err(rows[nth].error(starts[nth] - 1, empty_cell(alphabet)));
    }
    // One wider gap in the same place in every row parts two boards, or is an empty column.
    let gaps = gaps_in(&rows[0]);
    let narrowing = gaps.windows(2).position(|pair| pair[0] > pair[1]);
    if let Some(nth) = narrowing.filter(|_| rows.iter().all(|row| gaps_in(row) == gaps)) {
        return Err(rows[0].error(cells[0][nth].column + 1, empty_cell(alphabet)));
    }
    Ok(cells)
}

/// Spaces only part cells if the board has dots, and no gap has room for another cell.
pub fn touching_or_spaced_cells(
    row: &Row,
    has_dots: bool,
    alphabet: &Alphabet,
) -> Result<Vec<Glyph>, ParseError> {
    let cells: Vec<_> = row.symbols().collect();
    let gaps = gaps_in(row);
    let narrowest = gaps.iter().copied().min().filter(|_| has_dots).unwrap_or(0);
    match gaps.iter().position(|&gap| gap > 2 * narrowest) {
        Some(nth) => Err(row.error(cells[nth].column + 1, empty_cell(alphabet))),
        // In a ruled board that is one cell wide, no bar is left between the frame's two.
        None if cells.is_empty() => Ok(row.glyphs.iter().copied().take(1).collect()),
        None => Ok(cells),
    }
}

/// The fewest spaces between two of a row's cells. `None` where spaces may be cells themselves.
pub fn spacing_of(row: &Row, alphabet: &Alphabet) -> Option<usize> {
    let narrowest = gaps_in(row).into_iter().min();
    narrowest.filter(|_| !alphabet.knows(SPACE))
}

/// The number of spaces between each symbol and the next.
fn gaps_in(row: &Row) -> Vec<usize> {
    let places: Vec<_> = places_of_symbols(row).collect();
    let gap = |pair: &[usize]| pair[1] - pair[0] - 1;
    places.windows(2).map(gap).collect()
}

fn places_of_symbols(row: &Row) -> impl Iterator<Item = usize> {
    (0..row.glyphs.len()).filter(|&place| !row.glyphs[place].is_gap())
}

/// When a legend says that spaces are cells, each character is one. If the symbols only ever stand
/// on every second or third place, the places between them are padding.
fn cells_by_position(rows: &[Row]) -> Result<Vec<Vec<Glyph>>, ParseError> {
    let places: Vec<_> = rows.iter().flat_map(places_of_symbols).collect();
    let first = places.iter().copied().min().unwrap_or(0);
    let is_pitch = |&pitch: &usize| places.iter().all(|place| (place - first) % pitch == 0);
    let pitch = [3, 2].into_iter().find(is_pitch).unwrap_or(1);
    if first >= pitch && !rows[0].source.has(BAR) {
        let cause =
            "the spaces before the rows could be cells or indentation: put | round each row";
        return Err(rows[0].error(1, cause));
    }
    for pair in rows.windows(2) {
        let is_next_line = pair[1].source.line.number == pair[0].source.line.number + 1;
        if pair[1].glyphs.len() != pair[0].glyphs.len() || !is_next_line {
            return Err(pair[1].source.error(
                "where spaces are cells, each row must be as long as the last, and straight \
                 under it",
            ));
        }
    }
    let cells_of = |row: &Row| {
        let from_first_cell = row.glyphs.iter().skip(first % pitch);
        from_first_cell.step_by(pitch).copied().collect()
    };
    Ok(rows.iter().map(cells_of).collect())
}

/// Refuses a whole row or column of blanks that may or may not be part of the board.
pub fn check_blanks(
    rows: &[Row],
    cells: &[Vec<Glyph>],
    lines: &SortedLines,
    has_dots: bool,
    alphabet: &Alphabet,
) -> Result<(), ParseError> {
    let is_blank = |cell: &Glyph| cell.letter == SPACE;
    let width = cells[0].len();
    let blank_row = cells.iter().position(|row| row.iter().all(is_blank));
    let blank_column = (0..width).find(|&col| cells.iter().all(|row| is_blank(&row[col])));
    if has_dots && blank_row.or(blank_column).is_some() {
        let (row, col) = (blank_row.unwrap_or(0), blank_column.unwrap_or(0));
        return Err(rows[row].error(cells[row][col].column, empty_cell(alphabet)));
    }

    let (top, bottom) = (rows[0].source, rows[rows.len() - 1].source);
    let (first, last) = (top.line.number, bottom.line.number);
    let separator = top.spreadsheet_separator();
    let is_barred = top.has(BAR);
    for line in lines.of_kind(LineKind::Blank) {
        let is_beside = (first - 1..=last + 1).contains(&line.line.number);
        let is_like_rows = separator.is_some_and(|gap| line.has(gap));
        let is_row_of_spaces = line.glyphs.len() == width && !is_barred;
        if !has_dots && is_beside && (is_like_rows || is_row_of_spaces) {
            return Err(line.line.error(1, empty_cell(alphabet)));
        }
    }
    check_no_blank_line_between(lines, alphabet)
}

/// Refuses a line such as `,,,` between rows that have such separators.
pub fn check_no_blank_line_between(
    lines: &SortedLines,
    alphabet: &Alphabet,
) -> Result<(), ParseError> {
    let mut rows = lines.of_kind(LineKind::Row);
    let (Some(top), Some(bottom)) = (rows.next(), rows.last()) else {
        return Ok(());
    };
    let is_empty_row = |line: &&ScannedLine| {
        let is_between = (top.line.number..bottom.line.number).contains(&line.line.number);
        is_between && top.spreadsheet_separator().is_some_and(|gap| line.has(gap))
    };
    match lines.of_kind(LineKind::Blank).find(is_empty_row) {
        Some(line) => Err(line.line.error(1, empty_cell(alphabet))),
        None => Ok(()),
    }
}
