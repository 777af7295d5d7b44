//! Reads what a file or `--legend` says that its symbols mean: `hill=X trap=#`, `x is a rock`.

use super::glyphs::SPACE;
use super::statement::{Pair, Statement};
use super::{Alphabet, BoardKind};
use crate::setup::text_kind::UNDECODED;
use crate::setup::{Line, ParseError, Piece};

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

    pub fn gives(&self, symbol: char) -> bool {
        self.meanings.iter().any(|(given, _)| *given == symbol)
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
                None if symbol == UNDECODED => return Err("a symbol cannot be read".into()),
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
        match (alphabet.meaning(symbol), said) {
            (None, _) | (Some(Piece::Nothing | Piece::Rover(_)), None) => {}
            (Some(read), _) if option.gives(symbol) || Some(read) == said => {}
            (Some(read), _) => return Err(contradiction(line, symbol, read, alphabet.kind)),
        }
    }
    Ok(())
}

pub fn contradiction(line: Line<'_>, symbol: char, read: Piece, kind: BoardKind) -> ParseError {
    let offset = line.text.find(symbol).unwrap_or(0);
    let column = line.text[..offset].chars().count() + 1;
    let (read, advice) = (kind.name_of(read), how_to_write(kind));
    let cause = format!("this line seems to say that {symbol:?} is not {read}: {advice}");
    line.error(column, cause)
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
