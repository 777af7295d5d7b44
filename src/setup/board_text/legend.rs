//! Reads what a file or `--legend` says that its symbols mean: `hill=X trap=#`, `x is a rock`.

use std::ops::Range;

use super::glyphs::SPACE;
use super::{Alphabet, BoardKind};
use crate::grid::Heading;
use crate::setup::text_file::Word;
use crate::setup::{Line, ParseError, Piece};

/// What may stand between a symbol and its meaning.
const LINKS: &str =
    "= : -> → – — is are for as by means stands marks denotes represents drawn shown marked";
/// More would only make a board slow to read.
const MOST_SYMBOLS: usize = 100;

/// The meanings that were given to symbols.
#[derive(Default)]
pub struct Legend {
    pub meanings: Vec<(char, Piece)>,
}

impl Legend {
    /// Every word of the option must be part of a pair.
    pub fn of_option(text: &str, kind: BoardKind) -> Result<Self, ParseError> {
        let statement = Statement::of(&format!("legend: {text}"), kind);
        let understood: usize = statement.named_pairs().map(|pair| pair.terms.len()).sum();
        let mut legend = Self::default();
        let outcome = if statement.is_legend() && understood == statement.terms.len() {
            legend.add(&statement)
        } else {
            Err(how_to_write(kind))
        };
        outcome.map_err(|cause| ParseError::at_start(format!("--legend {text:?}: {cause}")))?;
        Ok(legend)
    }

    /// Adds what the line says, and tells whether it is a legend.
    pub fn read_line(&mut self, line: Line<'_>, kind: BoardKind) -> Result<bool, ParseError> {
        let statement = Statement::of(line.text, kind);
        if statement.is_headed_legend && statement.has_meaning_without_symbol() {
            return Err(line.error(1, how_to_write(kind)));
        }
        if statement.is_legend() {
            self.add(&statement).map_err(|cause| line.error(1, cause))?;
        }
        Ok(statement.is_legend())
    }

    fn add(&mut self, statement: &Statement) -> Result<(), String> {
        for (symbol, piece) in statement.pairs.iter().flat_map(Pair::meanings) {
            let Some(piece) = piece else { continue };
            match self.meanings.iter().find(|(given, _)| *given == symbol) {
                Some(&(_, earlier)) if earlier == piece => {}
                Some(_) => return Err(format!("the legend gives {symbol:?} two meanings")),
                None if symbol == SPACE && piece != Piece::Nothing => {
                    return Err("a space can only be an empty cell".into());
                }
                None if self.meanings.len() == MOST_SYMBOLS => {
                    return Err(format!("a legend has at most {MOST_SYMBOLS} symbols"));
                }
                None => self.meanings.push((symbol, piece)),
            }
        }
        Ok(())
    }
}

/// Refuses a line that seems to give one of the board's symbols another meaning than it is read by.
pub fn check_agreement(
    line: Line<'_>,
    alphabet: &Alphabet,
    option: &Legend,
) -> Result<(), ParseError> {
    let statement = Statement::of(line.text, alphabet.kind);
    // Without a link, a symbol and a word may be neighbours by chance, as in `# Gold rush`.
    let is_list = statement.pairs.len() > 1 || statement.terms.len() == 2;
    let is_claim = |pair: &&Pair| pair.is_linked || is_list;
    let claims = statement.pairs.iter().filter(is_claim);
    for (symbol, said) in claims.flat_map(Pair::meanings) {
        let is_settled = option.meanings.iter().any(|(given, _)| *given == symbol);
        let read = match (alphabet.meaning(symbol), said) {
            (None, _) | (Some(Piece::Nothing | Piece::Rover(_)), None) => continue,
            (Some(read), _) if is_settled || Some(read) == said => continue,
            (Some(read), _) => alphabet.kind.name_of(read),
        };
        let offset = line.text.find(symbol).unwrap_or(0);
        let column = line.text[..offset].chars().count() + 1;
        let advice = how_to_write(alphabet.kind);
        let cause = format!("this line seems to say that {symbol:?} is not {read}: {advice}");
        return Err(line.error(column, cause));
    }
    Ok(())
}

fn how_to_write(kind: BoardKind) -> String {
    let pieces = kind.pieces().into_iter();
    let mut names: Vec<_> = pieces.map(|piece| kind.name_of(piece)).collect();
    names.dedup();
    format!(
        "write a legend as {}, with one character each for any of {}",
        kind.sample_legend(),
        names.join(", ")
    )
}

/// A word of a line, as a legend would mean it.
#[derive(Clone, PartialEq)]
enum Term {
    /// One character, or several in a row such as `^ > v <`.
    Symbols(Vec<char>),
    Meaning(Piece),
    /// `=`, `:` or a word such as `is`.
    Link,
    OtherWord,
}

/// Symbols and a word that stand together, in either order.
struct Pair {
    symbols: Vec<char>,
    /// `None` if the word names no piece.
    piece: Option<Piece>,
    is_linked: bool,
    terms: Range<usize>,
}

impl Pair {
    /// An arrow that is called the rover keeps its own heading.
    fn meanings(&self) -> impl Iterator<Item = (char, Option<Piece>)> {
        let is_rover = self.piece == Some(Piece::Rover(Heading::North));
        self.symbols.iter().map(move |&symbol| {
            let by_arrow = heading_of(symbol).filter(|_| is_rover).map(Piece::Rover);
            (symbol, by_arrow.or(self.piece))
        })
    }
}

/// What one line says about symbols.
struct Statement {
    is_headed_legend: bool,
    terms: Vec<Term>,
    pairs: Vec<Pair>,
}

impl Statement {
    fn of(line: &str, kind: BoardKind) -> Self {
        // An arrow that stands by itself is a link, and not the symbol `>`.
        let text = line.trim_end().replace(" => ", " = ");
        let is_meaning = |word: &str| kind.piece_named(&word.to_lowercase()).is_some();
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
    fn named_pairs(&self) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(|pair| pair.piece.is_some())
    }

    /// A legend starts with a pair, and is more than one symbol that happens to be beside a word.
    fn is_legend(&self) -> bool {
        let is_clear = |pair: &Pair| {
            pair.symbols.len() == 1 || pair.symbols.iter().all(|&it| heading_of(it).is_some())
        };
        let is_meant = self.is_headed_legend || self.named_pairs().count() > 1;
        self.named_pairs().any(|pair| is_meant || pair.is_linked)
            && self.named_pairs().all(is_clear)
            && (self.is_headed_legend || self.pairs[0].terms.start == 0)
    }

    fn has_meaning_without_symbol(&self) -> bool {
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
            "officer" | "officers" if follows(Piece::Officer) => continue,
            "space" | "blank" => Term::Symbols(vec![SPACE]),
            // `Gold: 3` is a count, and no legend.
            _ if word.parse::<u8>().is_ok() && !is_headed_legend && next != "=" => Term::OtherWord,
            _ if is_one_character(word) => Term::Symbols(word.chars().collect()),
            _ if word.chars().all(|it| it == '/' || heading_of(it).is_some()) => {
                Term::Symbols(word.chars().filter(|&it| it != '/').collect())
            }
            name => kind
                .piece_named(name.trim_end_matches('.'))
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
