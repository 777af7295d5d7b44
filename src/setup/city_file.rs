//! Cities as text.

use super::picture::{Alphabet, Mark};
use super::{Line, ParseError};
use crate::chase::Layout;
use crate::grid::Grid;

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
    let picture = CITY.read(lines)?;
    let marks = picture.marks;
    remarks.extend(picture.remark);
    if could_be_from_a_transcript(&marks) {
        remarks.push(
            "R and P were read as one robber and one officer. In a printed chase they stand for \
             several, and r may be a greedy robber (g), so a city copied from one is another game"
                .into(),
        );
    }
    let all = |symbol| {
        let cells = marks.iter().filter(|(_, mark)| mark.symbol() == symbol);
        cells.map(|(at, _)| at).collect()
    };
    let layout = Layout {
        size: marks.size(),
        buildings: all('#'),
        jewels: all('j'),
        ordinary: all('r'),
        greedy: all('g'),
        police: all('p'),
    };
    match layout.sealed_street() {
        Some(at) => Err(marks[at].error(format!(
            "buildings seal the street at {at} off from the first robber: all must be joined"
        ))),
        None => Ok(layout),
    }
}

fn could_be_from_a_transcript(marks: &Grid<Mark>) -> bool {
    let typed = || marks.values().iter().map(|mark| mark.typed);
    typed().any(|letter| matches!(letter, 'R' | 'P')) && typed().any(char::is_lowercase)
}
