//! Finds the pairs of a symbol and a meaning in one line, however they are worded.

use std::ops::Range;

use super::glyphs::SPACE;
use super::{Alphabet, BoardKind};
use crate::grid::Heading;
use crate::setup::Piece;
use crate::setup::text_file::Word;

/// What may stand between a symbol and its meaning.
const LINKS: &str =
    "= : -> → – — is are for as by means stands marks denotes represents drawn shown marked";

/// A word of a line, as a legend would mean it.
#[derive(Clone, PartialEq)]
pub enum Term {
    /// One character, or several in a row such as `^ > v <`.
    Symbols(Vec<char>),
    Meaning(Piece),
    /// `=`, `:` or a word such as `is`.
    Link,
    OtherWord,
}

/// Symbols and a word that stand together, in either order.
pub struct Pair {
    symbols: Vec<char>,
    /// `None` if the word names no piece.
    pub piece: Option<Piece>,
    pub is_linked: bool,
    pub terms: Range<usize>,
}

impl Pair {
    /// An arrow that is called the rover keeps its own heading.
    pub fn meanings(&self) -> impl Iterator<Item = (char, Option<Piece>)> {
        let is_rover = self.piece == Some(Piece::Rover(Heading::North));
        self.symbols.iter().map(move |&symbol| {
            let by_arrow = heading_of(symbol).filter(|_| is_rover).map(Piece::Rover);
            (symbol, by_arrow.or(self.piece))
        })
    }
}

/// What one line says about symbols.
pub struct Statement {
    pub is_headed_legend: bool,
    pub terms: Vec<Term>,
    pub pairs: Vec<Pair>,
}

impl Statement {
    pub fn of(line: &str, kind: BoardKind) -> Self {
        // An arrow that stands by itself is a link, and not the symbol `>`.
        let text = line.trim_end().replace(" => ", " = ");
        let is_meaning = |word: &str| kind.piece_named(word).is_some();
        let mut words = Vec::new();
        for word in Word::all(&text) {
            match word.text.split_once('-') {
                Some((left, right)) if is_meaning(left) || is_meaning(right) => {
                    let parts = [left, "=", right];
                    words.extend(parts.into_iter().filter(|part| !part.is_empty()));
                }
                _ => words.push(word.text),
            }
        }
        let is_headed_legend =
            matches!(words[..], [first, ":" | "=", ..] if first.eq_ignore_ascii_case("legend"));
        if is_headed_legend {
            words.drain(..2);
        }
        let mut terms = terms_of(&words, kind, is_headed_legend);
        drop_idle_words(&mut terms, &Alphabet::usual(kind));
        // Any other heading, such as `Key:`, is dropped if a list follows it.
        let is_other_word = |term: &&Term| **term == Term::OtherWord;
        let heading = terms.iter().take_while(is_other_word).count();
        if !is_headed_legend && terms.get(heading) == Some(&Term::Link) {
            let rest = pairs_of(&terms[heading + 1..]);
            if rest.first().is_some_and(|pair| pair.terms.start == 0) {
                terms.drain(..=heading);
            }
        }
        Self {
            is_headed_legend,
            pairs: pairs_of(&terms),
            terms,
        }
    }

    /// The pairs whose word names a piece.
    pub fn named_pairs(&self) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(|pair| pair.piece.is_some())
    }

    /// A legend starts with a pair, and is more than one symbol that happens to be beside a word.
    pub fn is_legend(&self) -> bool {
        let is_clear = |pair: &Pair| {
            pair.symbols.len() == 1 || pair.symbols.iter().all(|&it| heading_of(it).is_some())
        };
        let is_meant = self.is_headed_legend || self.named_pairs().count() > 1;
        self.named_pairs().any(|pair| is_meant || pair.is_linked)
            && self.named_pairs().all(is_clear)
            && (self.is_headed_legend || self.pairs[0].terms.start == 0)
    }

    pub fn has_meaning_without_symbol(&self) -> bool {
        let is_meaning = |term: &&Term| matches!(term, Term::Meaning(_));
        self.terms.iter().filter(is_meaning).count() > self.named_pairs().count()
    }
}

fn heading_of(arrow: char) -> Option<Heading> {
    let mut headings = Heading::ALL.into_iter();
    headings.find(|heading| heading.arrow() == arrow.to_ascii_lowercase())
}

fn terms_of(words: &[&str], kind: BoardKind, is_headed_legend: bool) -> Vec<Term> {
    let is_link = |word: &str| LINKS.split(' ').any(|link| link == word);
    let is_one_character = |word: &str| word.chars().count() == 1;
    let is_symbol = |word: &str| is_one_character(word) && !is_link(word);
    let mut terms = Vec::new();
    for (nth, &word) in words.iter().enumerate() {
        let [next, after_next] = [1, 2].map(|on| words.get(nth + on).copied().unwrap_or(""));
        let follows_symbol = matches!(terms.last(), Some(Term::Symbols(_)));
        let follows = |piece| terms.last() == Some(&Term::Meaning(piece));
        let lower_case = word.to_lowercase();
        let term = match lower_case.as_str() {
            link if is_link(link) => Term::Link,
            "-" if follows_symbol || is_symbol(next) => Term::Link,
            // A bullet, or the sign that starts a comment.
            "#" | "*" if nth == 0 && is_symbol(next) && next != "-" => continue,
            "a" | "&" if next.len() > 1 && after_next != "=" => continue,
            "an" | "the" | "and" => continue,
            // The second word of `empty space`, `greedy robber` or `police officer`.
            "space" if follows(Piece::Nothing) => continue,
            "robber" | "robbers" if follows(Piece::GreedyRobber) || follows(Piece::Robber) => {
                continue;
            }
            // As in `robber (greedy)`.
            "ordinary" if follows(Piece::Robber) && !is_link(next) => continue,
            "greedy" if follows(Piece::Robber) && !is_link(next) => {
                terms.pop();
                Term::Meaning(Piece::GreedyRobber)
            }
            "officer" | "officers" if follows(Piece::Officer) => continue,
            "space" | "blank" => Term::Symbols(vec![SPACE]),
            // `Gold: 3` is a count, and no legend.
            _ if word.parse::<u8>().is_ok() && !is_headed_legend && next != "=" => Term::OtherWord,
            _ if is_one_character(word) => Term::Symbols(word.chars().collect()),
            _ if word.chars().all(|it| it == '/' || heading_of(it).is_some()) => {
                Term::Symbols(word.chars().filter(|&it| it != '/').collect())
            }
            name => kind
                .piece_named(name)
                .map_or(Term::OtherWord, Term::Meaning),
        };
        match (terms.last_mut(), term) {
            (Some(Term::Symbols(earlier)), Term::Symbols(more)) => earlier.extend(more),
            (None | Some(Term::Link), Term::Link) => {}
            (_, term) => terms.push(term),
        }
    }
    terms
}

/// Shortens `r = regular robber` to `r = robber`, and `police car = p` to `police = p`. That is
/// done only where the symbol has this meaning anyway, so the words cannot change the board.
fn drop_idle_words(terms: &mut Vec<Term>, usual: &Alphabet) {
    for _either_way_round in 0..2 {
        let mut start = 0;
        while start < terms.len() {
            if let [Term::Symbols(symbols), Term::Link, words @ ..] = &terms[start..] {
                let idle = words
                    .iter()
                    .take_while(|it| **it == Term::OtherWord)
                    .count();
                if let (&[symbol], Some(&Term::Meaning(piece))) = (&symbols[..], words.get(idle))
                    && usual.meaning(symbol) == Some(piece)
                {
                    terms.drain(start + 2..start + 2 + idle);
                }
            }
            start += 1;
        }
        terms.reverse();
    }
}

fn pairs_of(terms: &[Term]) -> Vec<Pair> {
    let is_link = |index: usize| terms.get(index) == Some(&Term::Link);
    let mut pairs = Vec::new();
    let mut start = 0;
    while start < terms.len() {
        let is_linked = is_link(start + 1);
        let end = start + if is_linked { 3 } else { 2 };
        let found = match (&terms[start], terms.get(end - 1)) {
            // The second of two neighbours belongs to whatever it is linked to.
            _ if !is_linked && is_link(end) => None,
            (Term::Symbols(symbols), Some(word)) | (word, Some(Term::Symbols(symbols))) => {
                match word {
                    Term::Meaning(piece) => Some((symbols.clone(), Some(*piece))),
                    Term::OtherWord if is_linked && symbols.len() == 1 => {
                        Some((symbols.clone(), None))
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        match found {
            Some((symbols, piece)) => {
                pairs.push(Pair {
                    symbols,
                    piece,
                    is_linked,
                    terms: start..end,
                });
                start = end;
            }
            None => start += 1,
        }
    }
    pairs
}
