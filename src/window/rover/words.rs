//! The mission in plain words.

use crate::grid::Position;
use crate::rover::{Footing, Mapper, Mission, Outcome, Preview, RoverEvent, SAND_TOLL, Tile};
use crate::words::{counted, grouped};

/// Whether two events in a row make one line of the log.
pub fn is_continued_by(earlier: RoverEvent, later: RoverEvent) -> bool {
    use RoverEvent::{Blocked, Bogged, Collected, Recharged, Sighted};
    match (earlier, later) {
        (
            Sighted {
                at,
                tile: Tile::Gold,
            },
            Collected { at: collected },
        ) => at == collected,
        (Sighted { tile, .. }, Sighted { tile: next, .. }) => tile == next && tile != Tile::Gold,
        (Blocked { hill }, Blocked { hill: next }) => hill == next,
        (Bogged { .. }, Bogged { .. }) | (Recharged { .. }, Recharged { .. }) => true,
        _ => false,
    }
}

/// One line of the log: its last event, and the number of events that it stands for.
pub fn log_line(last: RoverEvent, count: usize) -> String {
    match (last, count) {
        (RoverEvent::Collected { at }, 2..) => format!("Found and collected gold at {at}"),
        (RoverEvent::Sighted { tile, .. }, 2..) => {
            format!("Sighted {}", counted(count, tile.name()))
        }
        (RoverEvent::Blocked { .. }, 2..) => format!("{}, {count} times", log_line(last, 1)),
        (RoverEvent::Recharged { .. }, 2..) => format!("Recharged {count} times"),
        (RoverEvent::Bogged { .. }, _) => {
            format!("Lost {} to soft sand", count * SAND_TOLL as usize)
        }
        (RoverEvent::Turned { to, .. }, _) => format!("Turned {to}"),
        (RoverEvent::Moved { to, .. }, _) => format!("Drove to {to}"),
        (RoverEvent::Blocked { hill: Some(at) }, _) => format!("Blocked by the hill at {at}"),
        (RoverEvent::Blocked { hill: None }, _) => "Blocked by the edge".into(),
        (RoverEvent::Collected { at }, _) => format!("Collected gold at {at}"),
        (
            RoverEvent::Sighted {
                at,
                tile: Tile::Gold,
            },
            _,
        ) => format!("Sighted gold at {at}"),
        (RoverEvent::Sighted { at, tile }, _) => format!("Sighted a {} at {at}", tile.name()),
        (RoverEvent::Recharged { at }, _) => format!("Recharged at {at}"),
        (RoverEvent::Relayed { at }, _) => format!("The mast at {at} sent its map"),
        (RoverEvent::Ended(outcome), _) => headline(outcome).into(),
    }
}

/// A score, with separators.
pub fn points(score: i64) -> String {
    let sign = if score < 0 { "−" } else { "" };
    format!("{sign}{}", grouped(score.unsigned_abs()))
}

pub fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "Mission complete",
        Outcome::Trapped => "Wrecked",
        Outcome::Stranded => "Stranded",
        Outcome::Quit => "Mission given up",
    }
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
