//! Reads a board that is drawn with one character a cell, as people and their programs write one.
//!
//! There is one rule. Each line is a row, a ruling, a setting, a legend, or prose that could be
//! none of those. Any other line is an error, so nothing that was meant is ever passed over.

mod alphabet;
mod contradiction;
mod frame;
mod glyphs;
mod legend;
mod line_kind;
mod numbering;
mod one_board;
mod rows;
mod spaces;
mod statement;

pub use self::alphabet::{Alphabet, BoardKind};
use self::glyphs::ScannedLine;
use self::legend::Legend;
use self::line_kind::{LineKind, sort_lines};
pub use self::rows::DrawnBoard;
use super::assignment::Assignment;
use super::{Configurable, Line, ParseError};
use crate::grid::Size;

/// These leave ample room for the largest board, however it is ruled, and refuse other files
/// quickly.
const MOST_LINES: usize = 10_000;
const LONGEST_LINE: usize = 20_000;

const NO_ROWS: &str = "no rows found";

/// All that the lines of a file say.
pub struct BoardText<'a> {
    /// `None` if no line is a row.
    pub board: Option<DrawnBoard>,
    pub assignments: Vec<Assignment>,
    /// The lines that were skipped.
    pub prose: Vec<Line<'a>>,
    pub alphabet: Alphabet,
}

impl<'a> BoardText<'a> {
    /// `legend_option` is what `--legend` says, which overrides the file's own legend.
    pub fn read<S: Configurable>(
        lines: impl Iterator<Item = Line<'a>>,
        kind: BoardKind,
        legend_option: Option<&str>,
    ) -> Result<Self, ParseError> {
        // Legends and settings are taken out first, since the symbols decide what a row is.
        let mut own_legend = Legend::default();
        let mut legend_lines = Vec::new();
        let mut assignments = Vec::new();
        let mut others = Vec::new();
        for (nth, line) in lines.filter(|line| !line.text.is_empty()).enumerate() {
            if nth == MOST_LINES || line.text.len() > LONGEST_LINE {
                let side = Size::MAX_SIDE;
                let cause =
                    format!("too much text: a board has at most {side} rows and {side} columns");
                return Err(line.error(1, cause));
            }
            if own_legend.read_line(line, kind)? {
                legend_lines.push(line);
            } else if let Some(on_line) = Assignment::all_on_line::<S>(line)? {
                assignments.extend(on_line);
            } else {
                others.push(ScannedLine::of(line));
            }
        }
        let option = legend_option.map(|text| Legend::of_option(text, kind));
        let option = option.transpose()?.unwrap_or_default();
        let mut alphabet = Alphabet::usual(kind);
        alphabet.follow(&own_legend);
        alphabet.follow(&option);

        let sorted = sort_lines(&others, &mut alphabet)?;
        let prose: Vec<_> = (others.iter().zip(&sorted.0))
            .filter(|(_, (kind, _))| *kind == LineKind::Prose)
            .map(|(scanned, _)| scanned.line)
            .collect();
        for &line in legend_lines.iter().chain(&prose) {
            legend::check_agreement(line, &alphabet, &option)?;
        }
        one_board::check(&sorted, &alphabet)?;
        let board = DrawnBoard::of_sorted_lines(&sorted, &alphabet)?;
        let typed = board.iter().flat_map(DrawnBoard::typed);
        let on_board = typed.map(|symbol| symbol.to_ascii_lowercase()).collect();
        for &line in &prose {
            contradiction::check_skipped_line(line, &on_board, &alphabet, &option)?;
        }
        Ok(Self {
            board,
            assignments,
            prose,
            alphabet,
        })
    }

    pub fn remark_on_border(&self) -> Option<String> {
        frame::remark_on_border(&self.board.as_ref()?.pieces, self.alphabet.kind)
    }

    /// Such as `skipped line 1 (“Valley”)`, with the legend that a board was read by.
    pub fn remark_on_prose(&self) -> Option<String> {
        const MOST_QUOTED: usize = 5;
        const LONGEST_QUOTE: usize = 50;
        let quote = |line: &Line| {
            let text = line.text.trim();
            let start: String = text.chars().take(LONGEST_QUOTE).collect();
            let more = if start.len() < text.len() { "…" } else { "" };
            format!("line {} (“{start}{more}”)", line.number)
        };
        let last = self.prose.last()?;
        let mut names: Vec<_> = self.prose.iter().take(MOST_QUOTED).map(quote).collect();
        if self.prose.len() > MOST_QUOTED {
            let more = self.prose.len() - MOST_QUOTED;
            names.push(format!("and {more} more up to line {}", last.number));
        }
        let skipped = format!("skipped {}", names.join(", "));
        Some(match self.board {
            Some(_) => format!("{skipped}. The legend used: {}", self.alphabet),
            None => skipped,
        })
    }

    /// The error for a file that needs a board, and has none.
    pub fn no_rows(&self) -> ParseError {
        let cause = format!("{NO_ROWS} ({})", self.alphabet.with_advice());
        ParseError::at_start(cause)
    }
}

impl ParseError {
    /// Whether nothing in the file looks like a board at all.
    pub(super) fn is_lack_of_rows(&self) -> bool {
        self.cause.contains(NO_ROWS)
    }
}
