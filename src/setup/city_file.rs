//! Cities as text.

use super::text_grid::{Alphabet, Mark};
use super::{Line, ParseError, Piece};
use crate::chase::Layout;
use crate::grid::{Grid, Position};

const CITY: Alphabet = Alphabet {
    symbols: ".#jprg",
    rare_in_titles: ".jprg",
    legend: "a city has . empty, # building, J jewel, p officer, r ordinary robber and g greedy robber",
};

/// Whether some line is a row of a city, and could not be a row of Mars.
pub fn has_city_row(text: &str) -> bool {
    let is_city_row = |line: Line| {
        let unruled = line
            .text
            .replace(|letter: char| letter.is_ascii_digit(), "");
        CITY.is_row(Line {
            text: &unruled,
            ..line
        }) && unruled.contains(char::is_alphabetic)
    };
    Line::all(text, 1).any(is_city_row)
}

/// Reads a city, and adds to `remarks` what may not have been read as it was meant.
pub fn read_city<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    remarks: &mut Vec<String>,
) -> Result<Layout, ParseError> {
    let grid = CITY.read(lines)?;
    let marks = grid.marks;
    remarks.extend(grid.remark);
    if could_be_from_a_transcript(&marks) {
        remarks.push(
            "R and P were read as one robber and one officer. In a printed chase they stand for \
             several, and r may be a greedy robber (g), so a city copied from one is another game"
                .into(),
        );
    }
    let all = |piece: Piece| {
        let symbol = piece.symbol().to_ascii_lowercase();
        let cells = marks.iter().filter(|(_, mark)| mark.symbol() == symbol);
        cells.map(|(at, _)| at).collect()
    };
    let layout = Layout {
        size: marks.size(),
        buildings: all(Piece::Building),
        jewels: all(Piece::Jewel),
        ordinary: all(Piece::Robber),
        greedy: all(Piece::GreedyRobber),
        police: all(Piece::Officer),
    };
    match layout.sealed_streets().first().copied() {
        Some(at) => Err(marks[at].error(format!(
            "buildings seal the street at {at} off from the first robber: all must be joined"
        ))),
        None => Ok(layout),
    }
}

/// Numbers the figures of each kind in the order in which their cells are listed.
pub fn put_in_order(layout: &mut Layout, list: &str) -> Result<(), String> {
    let cell =
        |word| Position::from_pair(word).ok_or(format!("{word:?} is not a cell such as 2,5"));
    let listed: Vec<_> = list
        .split_whitespace()
        .map(cell)
        .collect::<Result<_, _>>()?;
    let mut figures = [&layout.ordinary[..], &layout.greedy, &layout.police].concat();
    let mut sorted = listed.clone();
    figures.sort_unstable();
    sorted.sort_unstable();
    if sorted != figures {
        return Err("order must list the cell of each robber and officer, once".into());
    }
    let mut rank = Grid::filled(layout.size, 0);
    for (nth, &at) in listed.iter().enumerate() {
        rank[at] = nth;
    }
    for cells in [&mut layout.ordinary, &mut layout.greedy, &mut layout.police] {
        cells.sort_unstable_by_key(|&at| rank[at]);
    }
    Ok(())
}

fn could_be_from_a_transcript(marks: &Grid<Mark>) -> bool {
    let typed = || marks.values().iter().map(|mark| mark.typed);
    typed().any(|letter| matches!(letter, 'R' | 'P')) && typed().any(char::is_lowercase)
}
