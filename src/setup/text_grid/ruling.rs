//! Takes away what is printed round the cells of a ruled grid or a table: lines and numbers.

use std::borrow::Cow;

use super::Alphabet;
use super::marks::{NOTHING, is_bar, is_padding, is_separator, marks};
use crate::setup::Line;

/// A line whose row numbers may have been blanked. Every cell keeps its column, for messages.
pub struct OwnedLine<'a> {
    number: usize,
    text: Cow<'a, str>,
}

impl OwnedLine<'_> {
    pub fn borrow(&self) -> Line<'_> {
        Line {
            number: self.number,
            text: &self.text,
        }
    }
}

/// The lines that are left, without blank ones.
pub fn remove<'a>(alphabet: &Alphabet, mut lines: Vec<Line<'a>>) -> Vec<OwnedLine<'a>> {
    // A Markdown table must have a header, so people leave it empty.
    let is_empty_header = |pair: &[Line]| {
        is_blank(pair[0]) && is_ruled_line(pair[1]) && pair[1].text.contains(is_bar)
    };
    if let Some(header) = lines.windows(2).position(is_empty_header) {
        let is_first_row = !lines[..header]
            .iter()
            .any(|&line| is_barred_row(alphabet, line));
        if is_first_row {
            lines.remove(header);
        }
    }
    // A row of empty cells is kept, to be refused.
    lines.retain(|&line| !is_blank(line) || line.text.matches(is_bar).count() > 1);
    if lines.iter().any(|line| line.text.contains(is_bar)) {
        lines.retain(|&line| !is_ruled_line(line));
    }

    let own = |line: Line<'a>| OwnedLine {
        number: line.number,
        text: line.text.into(),
    };
    let mut lines: Vec<_> = lines.into_iter().map(own).collect();
    blank_row_numbers(alphabet, &mut lines, Side::Left);
    blank_row_numbers(alphabet, &mut lines, Side::Right);
    remove_column_names(alphabet, &mut lines);
    lines
}

fn is_blank(line: Line<'_>) -> bool {
    marks(line).next().is_none()
}

fn is_barred_row(alphabet: &Alphabet, line: Line<'_>) -> bool {
    line.text.contains(is_bar) && marks(line).any(|mark| alphabet.knows(&mark))
}

/// Such as `+-+-+` or `|---|:-:|`.
fn is_ruled_line(line: Line<'_>) -> bool {
    let is_box_drawing = |letter| ('\u{2500}'..='\u{257f}').contains(&letter);
    let is_stroke = |letter| matches!(letter, '-' | '=') || is_box_drawing(letter);
    let is_row_of_cells = line.text.contains("|+|") || line.text.contains("| + |");
    marks(line).any(|mark| is_stroke(mark.typed))
        && marks(line).all(|mark| is_stroke(mark.typed) || matches!(mark.typed, '+' | ':'))
        && !is_row_of_cells
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// The number at one end of a row, and the row with that blanked.
fn split_number(alphabet: &Alphabet, line: Line<'_>, side: Side) -> Option<(u32, String)> {
    let is_outside = |letter| is_padding(letter) || is_separator(letter);
    let is_digit = |letter: char| letter.is_ascii_digit();
    let blanked = |text: &str| text.chars().map(|_| NOTHING).collect::<String>();
    let text = line.text;
    let (label, rest) = match side {
        Side::Left => {
            let rest = text
                .trim_start_matches(is_outside)
                .trim_start_matches(is_digit);
            let label = text.strip_suffix(rest)?;
            let rest = rest.starts_with(is_outside).then_some(rest)?;
            (label, blanked(label) + rest)
        }
        Side::Right => {
            let rest = text.trim_end_matches(is_outside).trim_end_matches(is_digit);
            let label = text.strip_prefix(rest)?;
            (label, rest.ends_with(is_outside).then(|| rest.into())?)
        }
    };
    let number = label.trim_matches(is_outside).parse().ok()?;
    let row = Line {
        text: &rest,
        ..line
    };
    let is_cell_or_number = |mark| alphabet.knows(&mark) || is_digit(mark.typed);
    let is_row = marks(row).any(|mark| alphabet.knows(&mark)) && marks(row).all(is_cell_or_number);
    is_row.then_some((number, rest))
}

/// Numbers are blanked only if they count the rows. Otherwise they are mistyped cells.
fn blank_row_numbers(alphabet: &Alphabet, lines: &mut [OwnedLine<'_>], side: Side) {
    let numbered = |(nth, line): (usize, &OwnedLine)| {
        let (number, rest) = split_number(alphabet, line.borrow(), side)?;
        Some((nth, number, rest))
    };
    let rows: Vec<_> = lines.iter().enumerate().filter_map(numbered).collect();
    let mut numbers: Vec<_> = rows.iter().map(|&(_, number, _)| number).collect();
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    let counts_from = |first: u32| numbers.iter().copied().eq((first..).take(rows.len()));
    let is_lone_row_ruled = |&(nth, ..): &(usize, _, _)| lines[nth].text.contains(is_bar);
    let is_enough = rows.len() > 1 || rows.iter().any(is_lone_row_ruled);
    if is_enough && (counts_from(0) || counts_from(1)) {
        for (nth, _, rest) in rows {
            lines[nth].text = rest.into();
        }
    }
}

/// Removes each line that only counts the columns: `0 1 2`, `1 2 3` or `A B C`.
fn remove_column_names(alphabet: &Alphabet, lines: &mut Vec<OwnedLine<'_>>) {
    let mut rows = lines.iter().map(OwnedLine::borrow);
    let Some(width) = rows
        .find(|&line| alphabet.is_row(line))
        .map(|row| marks(row).count())
    else {
        return;
    };
    let numbers = |first: usize| first..first + width;
    let in_full = |first| {
        numbers(first)
            .map(|number| number.to_string())
            .collect::<String>()
    };
    let last_digits = |first| {
        numbers(first)
            .map(|number| (number % 10).to_string())
            .collect()
    };
    let letters = ('a'..='z').take(width).collect();
    let names = [
        in_full(0),
        in_full(1),
        last_digits(0),
        last_digits(1),
        letters,
    ];
    lines.retain(|line| {
        let symbols = || marks(line.borrow()).map(|mark| mark.symbol());
        width < 2 || !names.iter().any(|names| symbols().eq(names.chars()))
    });
}
