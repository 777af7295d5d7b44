//! Tells the rows of a drawing from the titles and code fences round it.

use std::collections::BTreeSet;

use super::Alphabet;
use super::marks::{Mark, marks};
use crate::setup::{Line, ParseError};

/// The lines that are meant as rows.
pub fn find_rows<'l, 'a>(
    alphabet: &Alphabet,
    lines: &'l [Line<'a>],
) -> Result<&'l [Line<'a>], ParseError> {
    let rows = inside_fence(alphabet, lines)?;
    let first_sound_row = rows.iter().find(|&&line| alphabet.is_row(line));
    let width = first_sound_row.map_or(0, |&line| marks(line).count());
    let first_row = rows
        .iter()
        .position(|&line| !is_title(alphabet, line, width));
    // With no row at all, the first line is the likeliest attempt at one.
    Ok(&rows[first_row.unwrap_or(0)..])
}

/// The lines in the first code fence, or all of them if there is none.
fn inside_fence<'l, 'a>(
    alphabet: &Alphabet,
    lines: &'l [Line<'a>],
) -> Result<&'l [Line<'a>], ParseError> {
    let is_row_of = |line, width| alphabet.is_row(line) && marks(line).count() >= width;
    // `~~~` is also three cells of sand, so it is a fence only where that could not be a row.
    let is_other_width = |&line: &Line| alphabet.is_row(line) && marks(line).count() != 3;
    let can_tildes_fence = lines.iter().any(is_other_width);
    let mut sections = lines.split(|line| {
        let text = line.text.trim();
        text.starts_with("```") || can_tildes_fence && ["~~~", "~~~text", "~~~txt"].contains(&text)
    });
    let before = sections.next().unwrap_or_default();
    let Some(fenced @ [first, ..]) = sections.next() else {
        let after = sections.flatten().find(|&&line| is_row_of(line, 1));
        return after.map_or(Ok(before), |&stray| Err(outside_the_fence(stray)));
    };
    let width = marks(*first).count().min(4);
    let mut outside = before.iter().chain(sections.flatten());
    match outside.find(|&&line| is_row_of(line, width)) {
        Some(&stray) => Err(outside_the_fence(stray)),
        None => Ok(fenced),
    }
}

fn outside_the_fence(line: Line<'_>) -> ParseError {
    line.error(
        1,
        "this looks like a row, but stands outside the code fence",
    )
}

/// A line above the rows is a title if it holds a word, unless it starts with a whole row, or is
/// about as long as one and starts with a dot or holds two symbols. So is a title's underline.
fn is_title(alphabet: &Alphabet, line: Line<'_>, width: usize) -> bool {
    let length = marks(line).count();
    let is_symbol = |mark: &Mark| alphabet.rare_in_titles.contains(mark.symbol());
    let symbols = marks(line).filter(is_symbol).count();
    let is_heading = marks(line)
        .take(1)
        .any(|mark| mark.typed == '#' && !is_symbol(&mark));
    let starts_with_dot = marks(line).take(1).any(|mark| mark.typed == '.');
    let starts_with_row =
        width > 2 && length > width && marks(line).take(width).all(|mark| alphabet.knows(&mark));
    let is_like_row = length.abs_diff(width) <= 1 && (starts_with_dot || symbols >= 2);
    let is_underline = line.number > 1 && marks(line).all(|mark| "=-".contains(mark.typed));
    has_word(line.text) && (is_heading || !starts_with_row) && !is_like_row || is_underline
}

/// A word is three different letters together, none of them tripled.
fn has_word(text: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.as_bytes();
        letters.iter().collect::<BTreeSet<_>>().len() >= 3
            && letters.windows(3).all(|run| run != [run[0]; 3])
    };
    let text = text.to_lowercase();
    text.split(|letter: char| !letter.is_alphabetic())
        .any(is_word)
}

/// Such as `skipped line 1 (“Valley”)`. Fences and blank lines are not worth naming.
pub fn name_skipped<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<String> {
    const MOST_QUOTED: usize = 5;
    const LONGEST_QUOTE: usize = 50;
    let is_worth_naming = |line: &Line| {
        let text = line.text.trim();
        !text.is_empty() && !text.starts_with("```") && !text.starts_with("~~~")
    };
    let quote = |line: Line| {
        let text = line.text.trim();
        let start: String = text.chars().take(LONGEST_QUOTE).collect();
        let more = if start.len() < text.len() { "…" } else { "" };
        format!("line {} (“{start}{more}”)", line.number)
    };
    let mut lines = lines.filter(is_worth_naming);
    let mut names: Vec<_> = lines.by_ref().take(MOST_QUOTED).map(quote).collect();
    let rest: Vec<_> = lines.map(|line| line.number).collect();
    if let (Some(first), Some(last)) = (rest.first(), rest.last()) {
        names.push(format!(
            "and {} more from line {first} to line {last}",
            rest.len()
        ));
    }
    (!names.is_empty()).then(|| format!("skipped {}", names.join(", ")))
}
