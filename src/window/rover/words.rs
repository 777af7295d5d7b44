//! The mission in plain words.

use crate::grid::Position;
use crate::rover::{Footing, Mapper, Mission, Preview};
use crate::words::{counted, grouped};

/// A score, with separators.
pub fn points(score: i64) -> String {
    let sign = if score < 0 { "−" } else { "" };
    format!("{sign}{}", grouped(score.unsigned_abs()))
}

/// The worst that a route holds, if it holds anything, worded to follow its cost.
pub fn warning(preview: &Preview, mapper: &Mapper) -> Option<String> {
    match (
        preview.count(Footing::Fatal),
        preview.count(Footing::Blind),
        preview.count(Footing::Blocked),
    ) {
        (1.., ..) => Some(format!("and drives into the trap at {}!", preview.end.at)),
        _ if preview.lowest_charge == Some(0) => Some("and runs the battery flat!".into()),
        (_, blind @ 1.., _) if mapper.radar().is_some() => Some(format!(
            "with {} onto unread ground.",
            counted(blind, "move")
        )),
        (_, blind @ 1.., _) if mapper.unseen_traps() > 0 => {
            // Rounding must not promise that a risk is none, or that it is certain.
            let per_cent = (100.0 * preview.chance_of_trap(mapper))
                .round()
                .clamp(1.0, 99.0);
            Some(format!(
                "with {}: about {per_cent}\u{a0}% for a trap.",
                counted(blind, "blind move")
            ))
        }
        (.., blocked @ 1..) => Some(format!("with {} blocked.", counted(blocked, "move"))),
        _ => None,
    }
}

/// What is known to be on a cell.
pub fn cell(mission: &Mission, at: Position) -> Option<String> {
    let count = mission
        .mapper()
        .radar()
        .and_then(|radar| radar.count_at(at));
    Some(match (mission.known_tile(at)?, count) {
        (tile, Some(count)) => format!(
            "{}, with {} round it",
            tile.effect(),
            counted(count, "trap")
        ),
        _ if mission.mapper().is_in_doubt(at) && mission.outcome().is_none() => {
            "Not read yet, so it may hide a trap".into()
        }
        (tile, None) => tile.effect(),
    })
}
