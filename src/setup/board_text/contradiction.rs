//! Refuses a line that would be skipped, although it seems to say what a symbol means.
//!
//! A legend can be set out in more ways than can be read: as a table, a list or a sentence. None
//! of those is guessed at. It is only asked whether the line fits the meanings that are in force.

use std::collections::BTreeSet;

use super::legend::{Legend, contradiction};
use super::{Alphabet, BoardKind};
use crate::setup::text_file::Word;
use crate::setup::{Line, ParseError, Piece};

/// What parts a symbol from its meaning in tables and lists, beside what parts any two words.
const DIVIDERS: [&str; 11] = ["|", "│", "**", "->", "=>", "--", "..", "/", "→", "—", "–"];
/// A symbol is taken to be explained by a kind of cell that is at most this many words away.
const REACH: usize = 3;

/// The board's symbols on the line must stand for the kinds of cell that it names, in their order.
pub fn check_skipped_line(
    line: Line<'_>,
    on_board: &BTreeSet<char>,
    alphabet: &Alphabet,
    option: &Legend,
) -> Result<(), ParseError> {
    let kind = alphabet.kind;
    let mut text = without_ornament(line.text.trim(), kind).to_owned();
    for divider in DIVIDERS {
        text = text.replace(divider, " ");
    }
    let words: Vec<_> = Word::all(&text).map(|word| word.text).collect();
    let named: Vec<_> = words.iter().map(|word| kind.piece_named(word)).collect();

    let mut names_left = named.iter().flatten().peekable();
    for (nth, word) in words.iter().enumerate() {
        let Some(symbol) = lone_symbol(word) else {
            continue;
        };
        let Some(read) = alphabet.meaning(symbol) else {
            continue;
        };
        let around = |reach: usize| nth.saturating_sub(reach)..words.len().min(nth + reach + 1);
        let is_explained = named[around(REACH)].iter().any(Option::is_some);
        // Such as the x of `4 x 7`.
        let is_in_sum = words[around(1)]
            .iter()
            .any(|other| other != word && other.parse::<u32>().is_ok());
        // A dot or an arrow is more often punctuation.
        let is_punctuation = matches!(read, Piece::Nothing | Piece::Rover(_)) && words.len() > 2;
        let matters = on_board.contains(&symbol.to_ascii_lowercase()) && !option.gives(symbol);
        if !is_explained || is_in_sum || is_punctuation || !matters {
            continue;
        }
        let is_another = |&&piece: &&Piece| !kind.are_alike(piece, read);
        while names_left.next_if(is_another).is_some() {}
        if names_left.peek().is_none() {
            return Err(contradiction(line, symbol, read, kind));
        }
    }
    Ok(())
}

/// One character, which may end a sentence.
fn lone_symbol(word: &str) -> Option<char> {
    let without_stop = || word.strip_suffix('.')?.parse().ok();
    word.parse().ok().or_else(without_stop)
}

/// Takes off the sign that starts a comment or a bullet, or that stands on both sides of a title.
fn without_ornament(text: &str, kind: BoardKind) -> &str {
    let Some(sign) = text.chars().next().filter(|&sign| "#*+~".contains(sign)) else {
        return text;
    };
    let rest = text.trim_start_matches([sign, ' ']);
    if rest.ends_with(sign) {
        return rest.trim_end_matches([sign, ' ']);
    }
    // The sign is what is explained in `#,trap,deadly` and `# Trap (deadly)`. But it only starts
    // the heading `# Traps, and more`.
    let is_heading = rest.starts_with(char::is_uppercase);
    let ends_field = |letter| "|\t(".contains(letter) || ",;-".contains(letter) && !is_heading;
    let fields = rest.split(ends_field);
    let mut fields = fields.flat_map(|field| field.split("  ")).map(str::trim);
    let first = fields.find(|field| !field.is_empty());
    match first.and_then(|field| kind.piece_named(field)) {
        Some(_) => text,
        None => rest,
    }
}
