//! Cuts rows into cells, and gives each cell its meaning.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::glyphs::{BAR, COMMA, Glyph, SPACE, ScannedLine, TAB, trim};
use super::line_kind::{LineKind, SortedLines};
use super::{Alphabet, BoardKind, frame, numbering, spaces};
use crate::grid::{Grid, Position, Size};
use crate::setup::{Line, ParseError, Piece};

/// A board that has been read, and where each of its cells stands in the text.
pub struct DrawnBoard {
    pub pieces: Grid<Piece>,
    cells: Vec<Vec<Glyph>>,
    line_numbers: Vec<usize>,
}

/// What is left of a line while its number and its frame are taken off.
pub struct Row<'a> {
    pub source: &'a ScannedLine<'a>,
    pub glyphs: &'a [Glyph],
    pub is_numbered: bool,
}

impl DrawnBoard {
    /// Reads lines that this program wrote, which are all rows.
    pub fn of_rows(lines: &[Line<'_>], kind: BoardKind) -> Result<Self, ParseError> {
        let lines: Vec<_> = lines.iter().copied().map(ScannedLine::of).collect();
        let sorted = SortedLines(lines.iter().map(|line| (LineKind::Row, line)).collect());
        let board = Self::of_sorted_lines(&sorted, &Alphabet::usual(kind))?;
        board.ok_or_else(|| ParseError::at_start("the board has no rows"))
    }

    pub(super) fn of_sorted_lines(
        lines: &SortedLines,
        alphabet: &Alphabet,
    ) -> Result<Option<Self>, ParseError> {
        let whole = |source| Row {
            source,
            glyphs: &source.glyphs,
            is_numbered: false,
        };
        let mut rows: Vec<_> = lines.of_kind(LineKind::Row).map(whole).collect();
        if rows.is_empty() {
            return Ok(None);
        }
        let longest = usize::from(Size::MAX_SIDE);
        let too_large = format!("a board has at most {longest} rows and {longest} columns");
        if let Some(row) = rows.get(longest) {
            return Err(row.source.error(too_large));
        }
        numbering::remove_row_numbers(&mut rows, alphabet)?;
        check_symbols(&rows, alphabet)?;

        // On a board that has a symbol for an empty cell, a blank is not expected to be one.
        let is_dot = |glyph: Glyph| alphabet.is_empty_cell(glyph.letter);
        let has_dots = rows.iter().flat_map(Row::symbols).any(is_dot);
        frame::remove_table_header(&mut rows, lines)?;
        frame::remove(&mut rows, lines, has_dots, alphabet)?;
        let cells = if rows.iter().any(|row| row.separator(alphabet).is_some()) {
            rows.iter()
                .map(|row| parted_cells(row, has_dots, alphabet))
                .collect()
        } else {
            spaces::cells(&rows, has_dots, alphabet)
        }?;

        let width = check_widths(&rows, &cells, has_dots, alphabet)?;
        let size = Size::new(rows.len() as u32, width as u32);
        let size = size.map_err(|_| rows[0].source.error(too_large))?;
        for numbers in lines.of_kind(LineKind::ColumnNumbers) {
            numbering::check_column_numbers(numbers, rows.len(), width)?;
        }
        spaces::check_blanks(&rows, &cells, lines, has_dots, alphabet)?;
        frame::check_layouts(&rows, &cells, alphabet)?;

        let piece_at = |at: Position| {
            let glyph = cells[usize::from(at.row)][usize::from(at.col)];
            alphabet.meaning(glyph.letter).unwrap_or(Piece::Nothing)
        };
        Ok(Some(Self {
            pieces: Grid::from_fn(size, piece_at),
            line_numbers: rows.iter().map(|row| row.source.line.number).collect(),
            cells,
        }))
    }

    /// The characters that were typed for the cells.
    pub fn typed(&self) -> impl Iterator<Item = char> {
        self.cells.iter().flatten().map(|glyph| glyph.letter)
    }

    /// Whether each cell was typed as this program would write it.
    pub fn has_usual_symbols(&self) -> bool {
        let usual = self.pieces.iter().map(|(_, piece)| piece.symbol());
        self.typed().eq(usual)
    }

    pub fn error_at(&self, at: Position, cause: impl ToString) -> ParseError {
        let [row, col] = [at.row, at.col].map(usize::from);
        ParseError::new(self.line_numbers[row], self.cells[row][col].column, cause)
    }
}

impl Row<'_> {
    /// The glyphs that are not gaps.
    pub fn symbols(&self) -> impl Iterator<Item = Glyph> {
        self.glyphs.iter().copied().filter(|glyph| !glyph.is_gap())
    }

    /// What parts its cells, unless only spaces do.
    pub fn separator(&self, alphabet: &Alphabet) -> Option<char> {
        // A tab at either end is only indentation, unless a cell may be left blank.
        let inside = trim(self.glyphs, |glyph| {
            glyph.is_blank() && !alphabet.knows(SPACE)
        });
        let is_used = |&separator: &char| inside.iter().any(|glyph| glyph.letter == separator);
        [BAR, COMMA, TAB].into_iter().find(is_used)
    }

    pub fn error(&self, column: usize, cause: impl ToString) -> ParseError {
        self.source.line.error(column, cause)
    }
}

fn check_symbols(rows: &[Row], alphabet: &Alphabet) -> Result<(), ParseError> {
    let glyphs = rows.iter().flat_map(|row| row.glyphs);
    let used: BTreeSet<_> = glyphs.map(|glyph| glyph.letter).collect();
    for row in rows {
        for glyph in row.symbols() {
            let typed = glyph.letter;
            let cause = match alphabet.rival_of(typed) {
                _ if typed == '`' && !alphabet.knows(typed) => {
                    "a row shares this line with a code fence: give each a line of its own".into()
                }
                _ if !alphabet.knows(typed) => {
                    format!("unknown character {typed:?} ({})", alphabet.with_advice())
                }
                Some(rival) if !used.contains(&rival) => format!(
                    "the legend has {rival:?}, and the board only {typed:?}: name {typed:?} in \
                     the legend"
                ),
                _ => continue,
            };
            return Err(row.error(glyph.column, cause));
        }
    }
    Ok(())
}

/// Between two separators stands one symbol. Between two bars a blank will do too.
fn parted_cells(row: &Row, has_dots: bool, alphabet: &Alphabet) -> Result<Vec<Glyph>, ParseError> {
    let Some(separator) = row.separator(alphabet) else {
        return spaces::touching_or_spaced_cells(row, has_dots, alphabet);
    };
    let mut cells = Vec::new();
    let mut column = row.glyphs[0].column;
    let mut start = 0;
    for field in row.glyphs.split(|glyph| glyph.letter == separator) {
        let end = start + field.len();
        column = row.glyphs.get(start).map_or(column, |glyph| glyph.column);
        let is_at_edge = start == 0 || end == row.glyphs.len();
        let may_be_blank = alphabet.knows(SPACE) || separator == BAR && (is_at_edge || end > start);
        cells.push(match trim(field, Glyph::is_blank) {
            [symbol] if !symbol.is_gap() => *symbol,
            [] if may_be_blank => Glyph {
                letter: SPACE,
                column,
            },
            [] => return Err(row.error(column, spaces::empty_cell(alphabet))),
            [first, ..] => {
                let cause = "several characters stand in one cell: a cell holds one thing, and \
                             each row has a line of its own";
                return Err(row.error(first.column, cause));
            }
        });
        start = end + 1;
    }
    Ok(cells)
}

/// The width of the board, which every row must have.
fn check_widths(
    rows: &[Row],
    cells: &[Vec<Glyph>],
    has_dots: bool,
    alphabet: &Alphabet,
) -> Result<usize, ParseError> {
    let rows_of_width = |width| cells.iter().filter(|row| row.len() == width).count();
    let commonest = (0..rows.len()).min_by_key(|&nth| Reverse(rows_of_width(cells[nth].len())));
    let model = commonest.unwrap_or(0);
    let width = cells[model].len();
    let Some(ragged) = cells.iter().position(|row| row.len() != width) else {
        return Ok(width);
    };
    let (row, cells) = (&rows[ragged], &cells[ragged]);
    let after_cells = cells.last().map_or(1, |last| last.column + 1);
    let is_filled_out = row.glyphs.last().is_some_and(Glyph::is_blank) && !row.source.has(BAR);
    let cause = if cells.len() < width && is_filled_out && !has_dots {
        spaces::empty_cell(alphabet)
    } else {
        format!(
            "a ragged row: it has {} cells, and the one on line {} has {width}",
            cells.len(),
            rows[model].source.line.number
        )
    };
    let column = cells.get(width).map_or(after_cells, |extra| extra.column);
    Err(row.error(column, cause))
}
