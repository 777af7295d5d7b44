//! What stands round a board, and could be taken for a part of it.

use std::collections::BTreeSet;

use super::glyphs::{BAR, COMMA, Glyph, SPACE, ScannedLine, trim};
use super::line_kind::{LineKind, SortedLines, is_pattern};
use super::rows::Row;
use super::{Alphabet, BoardKind, spaces};
use crate::grid::{Grid, Position};
use crate::rover::Tile;
use crate::setup::{ParseError, Piece};

/// A Markdown table must have a header, so people leave it empty. Its one ruling follows it.
pub fn remove_table_header(rows: &mut Vec<Row>, lines: &SortedLines) -> Result<(), ParseError> {
    let header = rows[0].source;
    let rulings = lines
        .of_kind(LineKind::Ruling)
        .filter(|ruling| ruling.has(BAR));
    let is_underlined = rulings
        .map(|ruling| ruling.line.number)
        .eq([header.line.number + 1]);
    if !header.symbols.is_empty() || !is_underlined || rows.len() == 1 {
        return Ok(());
    }
    if rows[1..].iter().any(|row| row.source.blank_cells() > 0) {
        return Err(header.error(
            "this could be an empty row, or a table's header: write . in its cells, or number them",
        ));
    }
    rows.remove(0);
    Ok(())
}

/// Takes off the bars round the board, and the empty cells that a spreadsheet leaves beside it.
pub fn remove(
    rows: &mut [Row],
    lines: &SortedLines,
    has_dots: bool,
    alphabet: &Alphabet,
) -> Result<(), ParseError> {
    let is_margin = |glyph: &Glyph| glyph.is_gap() && glyph.letter != BAR;
    let is_bar = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.letter == BAR);
    let is_inside = |glyph: &Glyph| !is_margin(glyph);
    let starts_with_bar = |row: &Row| is_bar(row.glyphs.iter().find(|it| is_inside(it)));
    let ends_with_bar = |row: &Row| is_bar(row.glyphs.iter().rfind(|it| is_inside(it)));
    let is_left_framed = rows.iter().all(starts_with_bar);
    let is_right_framed = rows.iter().all(ends_with_bar);
    if has_dots {
        let start = |row: &Row| {
            let separator = row.separator(alphabet);
            let margin = row.glyphs.iter().take_while(|glyph| is_margin(glyph));
            let empty_cells = margin.filter(|glyph| Some(glyph.letter) == separator);
            (empty_cells.count(), starts_with_bar(row))
        };
        let usual_start = start(&rows[0]);
        if let Some(row) = rows.iter().find(|row| start(row) != usual_start) {
            let cause = "an empty cell: this row does not start as the first does";
            return Err(row.source.error(cause));
        }
    } else {
        check_outer_columns(rows, lines, [is_left_framed, is_right_framed])?;
    }

    for row in rows {
        // Where the cells touch, a comma at the end parts none.
        if row.source.has_touching_cells() {
            row.glyphs = trim(row.glyphs, |glyph| glyph.letter == COMMA);
        }
        let first = row.glyphs.iter().position(is_inside).unwrap_or(0);
        if has_dots || is_left_framed {
            row.glyphs = &row.glyphs[first + usize::from(is_bar(row.glyphs.get(first)))..];
        }
        let last = row.glyphs.iter().rposition(is_inside);
        if let Some(last) = last.filter(|_| has_dots || is_right_framed) {
            row.glyphs = &row.glyphs[..last + usize::from(!is_bar(row.glyphs.get(last)))];
        }
    }
    Ok(())
}

/// Where blanks are cells, the spaces outside an outer bar could be a column that is all empty.
fn check_outer_columns(
    rows: &[Row],
    lines: &SortedLines,
    is_framed: [bool; 2],
) -> Result<(), ParseError> {
    let row = &rows[0];
    let fields: Vec<_> = row.glyphs.split(|glyph| glyph.letter == BAR).collect();
    let [left, cell, .., right] = fields[..] else {
        return Ok(());
    };
    if row.is_numbered || rows.iter().all(|row| row.source.blank_cells() == 0) {
        return Ok(());
    }
    // A tab only ever indents.
    let spaces = |margin: &[Glyph]| margin.iter().filter(|it| it.letter == SPACE).count();
    let margins = [left, right].map(spaces);
    let has_room = |side: usize| is_framed[side] && margins[side] >= cell.len().div_ceil(2);
    // Opposite a plain frame, a margin is in doubt only if it is no wider than a cell.
    let is_in_doubt = |side: usize| {
        let is_opposite_frame = is_framed[1 - side] && !has_room(1 - side);
        let is_margin = || margins[side] > cell.len() || is_end_shown(side, row.source, lines);
        has_room(side) && !(is_opposite_frame && is_margin())
    };
    if is_in_doubt(0) || is_in_doubt(1) {
        let cause = "the blanks outside the outer bars could be a column: number the rows, or \
                     start and end each with its bar";
        return Err(row.source.error(cause));
    }
    Ok(())
}

/// Whether brackets, the columns' numbers or a ruling show where a row ends on one side: 0 is the
/// left, and 1 the right.
fn is_end_shown(side: usize, row: &ScannedLine, lines: &SortedLines) -> bool {
    let end = |line: &ScannedLine| {
        let solid = trim(&line.glyphs, Glyph::is_blank);
        [solid.first(), solid.last()][side].map(|glyph| glyph.column)
    };
    let mut rulings = lines.of_kind(LineKind::Ruling);
    row.line.text.contains('[')
        || lines.of_kind(LineKind::ColumnNumbers).next().is_some()
        || rulings.any(|ruling| end(ruling) == end(row))
}

/// Refuses a line such as `*****` that is as wide as the rows, but is not set out as they are.
pub fn check_layouts(
    rows: &[Row],
    cells: &[Vec<Glyph>],
    alphabet: &Alphabet,
) -> Result<(), ParseError> {
    let could_be_ruling = |cells: &[Glyph]| {
        let symbols: Vec<_> = cells.iter().map(|cell| cell.letter).collect();
        let piece = |&symbol: &char| alphabet.meaning(symbol).unwrap_or_default();
        let has_figure = symbols.iter().map(piece).any(Piece::is_figure);
        let has_empty_cell = symbols.iter().map(piece).any(|it| it == Piece::Nothing);
        !has_figure && (is_pattern(&symbols) || !has_empty_cell)
    };
    let layout = |row: &Row| match row.separator(alphabet) {
        Some(separator) => (Some(separator), None),
        None => (None, spaces::spacing_of(row, alphabet)),
    };
    let (doubtful, clear): (Vec<_>, Vec<_>) =
        (rows.iter().zip(cells)).partition(|(_, cells)| could_be_ruling(cells));
    let layouts: BTreeSet<_> = clear.iter().map(|(row, _)| layout(row)).collect();
    let is_odd = |row: &&Row| !layouts.is_empty() && !layouts.contains(&layout(row));
    match doubtful.into_iter().map(|(row, _)| row).find(is_odd) {
        Some(row) => Err(row.source.error(
            "this line is not spaced as the rows are: space it so if it is a row, and delete it \
             if it is a ruling",
        )),
        None => Ok(()),
    }
}

/// A border of one symbol may have been meant as a frame. But a board can be like that too, so it
/// is read, and this says how.
pub fn remark_on_border(pieces: &Grid<Piece>, kind: BoardKind) -> Option<String> {
    let size = pieces.size();
    let corner = pieces[Position::new(0, 0)];
    let is_filled = |is_part: &dyn Fn(Position) -> bool| {
        let mut part = size.cells().filter(|&at| is_part(at));
        part.all(|at| pieces[at] == corner)
    };
    let is_top_or_bottom = |at: Position| at.row == 0 || at.row == size.rows() - 1;
    let is_side = |at: Position| at.col == 0 || at.col == size.cols() - 1;
    // Hills round Mars do only what its edge would do.
    let is_harmless = matches!(corner, Piece::Nothing | Piece::Tile(Tile::Hill));
    if is_harmless || size.cols() < 3 || !is_filled(&is_top_or_bottom) {
        return None;
    }
    let part = if is_filled(&is_side) {
        "the whole border was"
    } else {
        "the whole of the first and the last row was"
    };
    let name = kind.name_of(corner);
    Some(format!(
        "{part} taken for {name} cells. If that is only a frame, delete it"
    ))
}
