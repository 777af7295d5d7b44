//! Cities as text.

use super::assignment::Assignment;
use super::board_text::{Alphabet, DrawnBoard};
use super::{Blueprint, ParseError, Piece};
use crate::chase::Layout;
use crate::grid::{Grid, Position};

pub const TRANSCRIPT_REMARK: &str = "R and P were read as one robber and one officer. In a \
    printed chase they stand for several, and r may be a greedy robber (g), so a city copied \
    from one is another game";

pub fn read_city(board: &DrawnBoard) -> Result<Layout, ParseError> {
    let layout = Blueprint::on_cells(board.pieces.clone(), Blueprint::blank_city().rules).layout();
    if let Some(&at) = layout.sealed_streets().first() {
        let cause = format!(
            "buildings seal the street at {at} off from the first robber: all must be joined"
        );
        return Err(board.error_at(at, cause));
    }
    Ok(layout)
}

/// How many of a city's robbers are said to be of each kind, beside the city itself.
#[derive(Clone, Copy, Default)]
pub struct RobberCounts {
    pub ordinary: Option<u32>,
    pub greedy: Option<u32>,
}

impl RobberCounts {
    /// `value_of` gives a setting by its name. One that is no number is refused later, when it is
    /// set.
    pub fn among<'a>(value_of: impl Fn(&str) -> Option<&'a str>) -> Self {
        let count = |name| value_of(name)?.trim().parse().ok();
        Self {
            ordinary: count("ordinary"),
            greedy: count("greedy"),
        }
    }

    pub fn in_file(assignments: &[Assignment]) -> Self {
        Self::among(|name| Some(&assignments.iter().find(|it| it.name == name)?.value))
    }

    pub fn is_given(self) -> bool {
        self.ordinary.or(self.greedy).is_some()
    }

    /// A printed chase shows every robber as `r`. So in a city with no greedy robber, these counts
    /// make the last ones greedy.
    pub fn share_out(self, layout: &mut Layout) -> Result<(), String> {
        if !layout.greedy.is_empty() {
            return Ok(());
        }
        let all = layout.ordinary.len() as u32;
        let rest = |count: Option<u32>| all.saturating_sub(count.unwrap_or(0));
        let ordinary = self.ordinary.unwrap_or(rest(self.greedy));
        let greedy = self.greedy.unwrap_or(rest(Some(ordinary)));
        if ordinary.checked_add(greedy) != Some(all) {
            return Err(format!(
                "ordinary and greedy must add up to the number of robbers that are drawn: {all}"
            ));
        }
        layout.greedy = layout.ordinary.split_off(ordinary as usize);
        Ok(())
    }
}

/// A gang with no greedy robber in it may have been copied from a printed chase.
pub fn remark_on_robbers(layout: &Layout) -> Option<String> {
    let all = layout.ordinary.len();
    let (ordinary, greedy) = (all - all / 2, all / 2);
    (all > 2 && layout.greedy.is_empty()).then(|| {
        format!(
            "all {all} robbers were read as ordinary. Draw a greedy one as g, or make the last \
             {greedy} greedy with --ordinary {ordinary} --greedy {greedy}"
        )
    })
}

/// Numbers the figures of each kind in the order in which their cells are listed.
pub fn put_in_order(layout: &mut Layout, list: &str) -> Result<(), String> {
    let cell =
        |word| Position::from_pair(word).ok_or(format!("{word:?} is not a cell such as 2,5"));
    let listed: Result<Vec<_>, _> = list.split_whitespace().map(cell).collect();
    let listed = listed?;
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

pub fn could_be_from_a_transcript(board: &DrawnBoard, alphabet: &Alphabet) -> bool {
    let several = [('R', Some(Piece::Robber)), ('P', Some(Piece::Officer))];
    let is_several = |typed| several.contains(&(typed, alphabet.meaning(typed)));
    board.typed().any(is_several) && board.typed().any(char::is_lowercase)
}
