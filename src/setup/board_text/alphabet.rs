//! What each symbol of a board means, and the words that a legend may use for those meanings.

use std::fmt;

use super::glyphs::SPACE;
use super::legend::Legend;
use crate::grid::Heading;
use crate::rover::Tile;
use crate::setup::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    City,
    Map,
}

/// Other words for the pieces, beside their own names.
const SYNONYMS: &[(Piece, &[&str])] = &[
    (
        Piece::Nothing,
        &["empty", "ground", "street", "open", "nothing", "floor"],
    ),
    (Piece::Building, &["wall", "obstacle", "house"]),
    (Piece::Jewel, &["gem", "diamond"]),
    (Piece::Robber, &["ordinary", "thief", "thieves", "burglar"]),
    (
        Piece::Officer,
        &["police", "cop", "policeman", "policemen", "policewoman"],
    ),
    (
        Piece::Tile(Tile::Hill),
        &["wall", "obstacle", "rock", "mountain"],
    ),
    (Piece::Tile(Tile::Trap), &["pit", "hole"]),
    (Piece::Tile(Tile::Gold), &["treasure"]),
    (Piece::Rover(Heading::North), &["north"]),
    (Piece::Rover(Heading::East), &["east"]),
    (Piece::Rover(Heading::South), &["south"]),
    (Piece::Rover(Heading::West), &["west"]),
];

impl BoardKind {
    /// Everything that one of its cells can hold.
    pub fn pieces(self) -> Vec<Piece> {
        let mut pieces = vec![Piece::Nothing];
        match self {
            Self::City => pieces.extend(Piece::OF_CITY),
            Self::Map => {
                pieces.extend(Piece::OF_MARS.iter().filter(|piece| !piece.is_figure()));
                pieces.extend(Heading::ALL.map(Piece::Rover));
            }
        }
        pieces
    }

    /// What a word stands for. It may be in the plural, and end a sentence.
    pub(super) fn piece_named(self, word: &str) -> Option<Piece> {
        let word = word.trim_end_matches('.').to_lowercase();
        let is_word = |name: &str| word == name || word.strip_suffix('s') == Some(name);
        let is_synonym = |piece: Piece| {
            let mut lists = SYNONYMS.iter().filter(|(named, _)| *named == piece);
            lists.any(|(_, names)| names.iter().copied().any(is_word))
        };
        let mut pieces = self.pieces().into_iter();
        pieces.find(|&piece| is_word(piece.name()) || is_synonym(piece))
    }

    /// Whether prose could call both by one name, as it does a rover of any heading.
    pub(super) fn are_alike(self, one: Piece, other: Piece) -> bool {
        self.name_of(one) == self.name_of(other)
    }

    /// A line that shows how a legend is written.
    pub(super) fn sample_legend(self) -> &'static str {
        match self {
            Self::City => "empty=o jewel=$ officer=C",
            Self::Map => "hill=X trap=# gold=$",
        }
    }

    /// The word for a piece in a legend.
    pub(super) fn name_of(self, piece: Piece) -> &'static str {
        match (self, piece) {
            (Self::Map, Piece::Nothing) => Tile::Ground.name(),
            _ => piece.name(),
        }
    }
}

/// The symbols that are in force for one board.
pub struct Alphabet {
    pub(super) kind: BoardKind,
    /// What a legend gave comes after what is usual.
    meanings: Vec<(char, Piece)>,
}

impl Alphabet {
    pub fn usual(kind: BoardKind) -> Self {
        let with_symbol = |piece: Piece| (piece.symbol(), piece);
        Self {
            kind,
            meanings: kind.pieces().into_iter().map(with_symbol).collect(),
        }
    }

    /// A symbol keeps its meaning unless the legend gives it, or its meaning, to another.
    pub(super) fn follow(&mut self, legend: &Legend) {
        self.meanings.retain(|&(symbol, piece)| {
            let is_taken = |&given: &(char, Piece)| given.0 == symbol || given.1 == piece;
            !legend.meanings.iter().any(is_taken)
        });
        self.meanings.extend(&legend.meanings);
    }

    /// Makes another symbol the one for an empty cell, unless a legend has a say in that.
    pub(super) fn write_empty_as(&mut self, symbol: char) {
        if self.meanings[0] == (Piece::Nothing.symbol(), Piece::Nothing) && !self.knows(symbol) {
            self.meanings[0].0 = symbol;
        }
    }

    /// Either case is read, unless each has a meaning of its own.
    pub fn meaning(&self, typed: char) -> Option<Piece> {
        let all = || self.meanings.iter().rev();
        let exact = all().find(|(symbol, _)| *symbol == typed);
        let found = exact.or_else(|| all().find(|(symbol, _)| symbol.eq_ignore_ascii_case(&typed)));
        found.map(|&(_, piece)| piece)
    }

    pub fn knows(&self, symbol: char) -> bool {
        self.meaning(symbol).is_some()
    }

    pub(super) fn knows_all(&self, symbols: &[char]) -> bool {
        symbols.iter().all(|&symbol| self.knows(symbol))
    }

    pub(super) fn is_empty_cell(&self, symbol: char) -> bool {
        self.meaning(symbol) == Some(Piece::Nothing)
    }

    /// The other case of a usual symbol, if a legend gave that another meaning.
    pub(super) fn rival_of(&self, typed: char) -> Option<char> {
        let is_usual = |&(symbol, piece): &(char, Piece)| symbol == piece.symbol();
        let own = self.meanings.iter().find(|(symbol, _)| *symbol == typed);
        let &(_, piece) = own.filter(|own| is_usual(own))?;
        let mut given = self.meanings.iter().filter(|meaning| !is_usual(meaning));
        let rival = given.find(|rival| rival.0.eq_ignore_ascii_case(&typed) && rival.1 != piece);
        rival.map(|&(symbol, _)| symbol)
    }

    /// The symbols, and how to give others.
    pub(super) fn with_advice(&self) -> String {
        let sample = self.kind.sample_legend();
        format!(
            "{self}; to give other symbols, add --legend '{sample}', or the line legend: {sample}"
        )
    }
}

/// Such as `. empty, # building, J jewel`.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&(_, piece): &(char, Piece)| self.kind.name_of(piece);
        let mut entries = Vec::new();
        for alike in self.meanings.chunk_by(|a, b| name(a) == name(b)) {
            let shown = |&(symbol, _): &(char, Piece)| match symbol {
                SPACE => "space ".to_owned(),
                _ => format!("{symbol} "),
            };
            entries.push(alike.iter().map(shown).collect::<String>() + name(&alike[0]));
        }
        f.write_str(&entries.join(", "))
    }
}
