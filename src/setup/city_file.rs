//! Cities as text.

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
