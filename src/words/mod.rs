//! Plain words that the window and the terminal both say: counts, names and hints.

mod deductions;
mod hints;
mod reasons;
mod titles;

use indicatif::HumanCount;

pub(crate) use self::deductions::{advice_in_words, advice_with_cells, wreck_in_words};
pub(crate) use self::hints::{ChaseHint, NoHint, Solvability, reason_for_plan};
pub(crate) use self::titles::{title_of, title_of_chase, title_of_mission};
use crate::chase::{Chase, Figure};

/// A count with separators, such as "12,345".
pub fn grouped(count: impl TryInto<u64>) -> String {
    HumanCount(count.try_into().unwrap_or(0)).to_string()
}

/// "1 jewel", "2,000 jewels".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Such as "Robber 1", "Greedy 3" or "Officer 2".
pub fn name_of(chase: &Chase, figure: impl Into<Figure>) -> String {
    let figure = figure.into();
    if chase.is_greedy(figure) {
        format!("Greedy {}", figure.number())
    } else {
        figure.to_string()
    }
}

/// The text with a capital for its first letter.
pub fn capitalised(text: &str) -> String {
    let (initial, rest) = text.split_at_checked(1).unwrap_or_default();
    initial.to_uppercase() + rest
}
