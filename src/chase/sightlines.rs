//! Answers "is there loot anywhere in that direction?" without walking the line.

use crate::grid::{Direction, Position, Size};

/// One bit set for each row, column, diagonal and anti-diagonal of the city.
#[derive(Clone, Debug)]
pub(super) struct Sightlines {
    /// The longer side of the city. Each of the four families gets twice this many lines.
    side: usize,
    words_per_line: usize,
    words: Vec<u64>,
}

impl Sightlines {
    /// For each family of lines, the direction towards lower bits and that towards higher ones.
    const DIRECTIONS: [(Direction, Direction); 4] = [
        (Direction::W, Direction::E),
        (Direction::N, Direction::S),
        (Direction::NW, Direction::SE),
        (Direction::NE, Direction::SW),
    ];

    pub fn new(size: Size) -> Self {
        let side = usize::from(size.longer_side());
        let words_per_line = side.div_ceil(64);
        Self {
            side,
            words_per_line,
            words: vec![0; 8 * side * words_per_line],
        }
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Notes that loot has appeared on a cell, or left it.
    pub fn toggle(&mut self, at: Position) {
        for (start, bit) in self.lines_through(at) {
            self.words[start + bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// The directions with loot on the straight line to the border, one bit each.
    pub fn promising(&self, from: Position) -> u8 {
        let mut directions = 0;
        for ((start, bit), (back, ahead)) in
            self.lines_through(from).into_iter().zip(Self::DIRECTIONS)
        {
            let line = &self.words[start..start + self.words_per_line];
            let word = bit / 64;
            let bit = bit % 64;
            let any = |words: &[u64]| words.iter().any(|&word| word != 0);
            let before = line[word] & ((1 << bit) - 1) != 0 || any(&line[..word]);
            let after = line[word] >> bit > 1 || any(&line[word + 1..]);
            directions |= u8::from(before) << back as u8 | u8::from(after) << ahead as u8;
        }
        directions
    }

    /// For each family: the first word of the line through a cell, and the cell's bit in it.
    fn lines_through(&self, at: Position) -> [(usize, usize); 4] {
        let row = usize::from(at.row);
        let col = usize::from(at.col);
        let start =
            |family: usize, line: usize| (family * 2 * self.side + line) * self.words_per_line;
        [
            (start(0, row), col),
            (start(1, col), row),
            (start(2, self.side + row - col), row),
            (start(3, row + col), row),
        ]
    }
}
