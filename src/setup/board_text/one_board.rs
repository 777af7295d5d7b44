//! Refuses rows that do not make one board, such as two turns of a printed game.

use super::glyphs::ScannedLine;
use super::line_kind::{LineKind, SortedLines};
use super::{Alphabet, spaces};
use crate::setup::{ParseError, Piece};

pub fn check(lines: &SortedLines, alphabet: &Alphabet) -> Result<(), ParseError> {
    check_nothing_between_rows(lines)?;
    let rows: Vec<_> = lines.of_kind(LineKind::Row).collect();
    check_edges(&rows)?;
    // Where no cell is written as empty, a gap is more likely an empty row than a board's end.
    let mut symbols = rows.iter().flat_map(|row| &row.symbols);
    if !symbols.any(|&symbol| alphabet.is_empty_cell(symbol)) {
        spaces::check_no_blank_line_between(lines, alphabet)?;
    }
    check_spacing_of_rows(&rows, alphabet)
}

/// Spreadsheets leave empty rows above and below a table, so one there may not be the board's.
fn check_edges(rows: &[&ScannedLine]) -> Result<(), ParseError> {
    let is_empty =
        |row: &&&ScannedLine| row.symbols.is_empty() && row.spreadsheet_separator().is_some();
    match [rows.first(), rows.last()]
        .into_iter()
        .flatten()
        .find(is_empty)
    {
        Some(row) => Err(row.error(
            "this could be an empty row of the board, or only a gap: delete it, or else write . in \
             every empty cell of the board",
        )),
        None => Ok(()),
    }
}

fn check_nothing_between_rows(lines: &SortedLines) -> Result<(), ParseError> {
    let is_row = |(kind, _): &&(LineKind, _)| *kind == LineKind::Row;
    let mut from_first_row = lines.0.iter().skip_while(|line| !is_row(line));
    let ends_board = |kind| matches!(kind, LineKind::Prose | LineKind::Fence);
    let Some((_, between)) = from_first_row.find(|(kind, _)| ends_board(*kind)) else {
        return Ok(());
    };
    match from_first_row.find(is_row) {
        Some((_, row)) => Err(row.error(format!(
            "two boards, or a stray row: line {} parts this row from the one above it, and a file \
             holds one board",
            between.line.number
        ))),
        None => Ok(()),
    }
}

/// A gap that is wider than the others cuts the rows into blocks. Two blocks are two boards if they
/// are equally high, or if each has a robber or a rover. Otherwise the gap is only a stray line.
fn check_spacing_of_rows(rows: &[&ScannedLine], alphabet: &Alphabet) -> Result<(), ParseError> {
    let gap =
        |above: &ScannedLine, below: &ScannedLine| below.line.number.abs_diff(above.line.number);
    let usual_gap = rows.windows(2).map(|pair| gap(pair[0], pair[1])).min();
    let blocks = rows.chunk_by(|above, below| Some(gap(above, below)) == usual_gap);
    let blocks: Vec<_> = blocks.filter(|block| block.len() > 1).collect();

    let has_player = |block: &[&ScannedLine]| {
        let symbols = block.iter().flat_map(|row| &row.symbols);
        let mut pieces = symbols.filter_map(|&symbol| alphabet.meaning(symbol));
        pieces.any(|piece| matches!(piece, Piece::Robber | Piece::GreedyRobber | Piece::Rover(_)))
    };
    let are_two_boards = |pair: &&[&[&ScannedLine]]| {
        pair[0].len() == pair[1].len() || has_player(pair[0]) && has_player(pair[1])
    };
    match blocks.windows(2).find(are_two_boards) {
        Some(pair) => Err(pair[1][0].error(
            "two boards: a second one seems to start here, and a file holds one. If the rows are \
             one board, close the gap above this one",
        )),
        None => Ok(()),
    }
}
