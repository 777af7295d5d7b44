//! The mission in plain words.

use crate::rover::{
    Command, Footing, MAST_RANGE, Outcome, Plan, Preview, Reason, RoverEvent, SAND_TOLL, Tile,
};
use crate::setup::{MarsSource, RoverSetup, file_name};
use crate::window::widgets::counted;

pub fn title(setup: &RoverSetup) -> String {
    match (setup.lesson(), &setup.source, setup.used_seed()) {
        (Some((number, lesson)), ..) => format!("Mission {number} · {}", lesson.title),
        (_, MarsSource::Map(path), _) => file_name(path),
        (.., Some(seed)) => format!("Mars · seed {seed}"),
        _ => "A drawn map".into(),
    }
}

pub fn event(event: RoverEvent) -> String {
    match event {
        RoverEvent::Turned { to, .. } => format!("Turned {to}"),
        RoverEvent::Moved { to, .. } => format!("Drove to {to}"),
        RoverEvent::Blocked { hill: Some(at) } => format!("Blocked by the hill at {at}"),
        RoverEvent::Blocked { hill: None } => "Blocked by the edge".into(),
        RoverEvent::Collected { at } => format!("Collected gold at {at}"),
        RoverEvent::Sighted {
            at,
            tile: Tile::Gold,
        } => format!("Sighted gold at {at}"),
        RoverEvent::Sighted { at, tile } => format!("Sighted a {} at {at}", tile.name()),
        RoverEvent::Bogged { at } => format!("Lost {SAND_TOLL} to the sand at {at}"),
        RoverEvent::Recharged { at } => format!("Recharged at {at}"),
        RoverEvent::Relayed { at } => format!("The mast at {at} sent its map"),
        RoverEvent::Ended(outcome) => headline(outcome).into(),
    }
}

pub fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "Mission complete",
        Outcome::Trapped => "Wrecked",
        Outcome::Stranded => "Stranded",
        Outcome::Quit => "Mission given up",
    }
}

pub fn effect_of(tile: Tile) -> String {
    match tile {
        Tile::Ground => "Open ground".into(),
        Tile::Hill => "A hill, which blocks the way".into(),
        Tile::Trap => "A trap, which wrecks the rover".into(),
        Tile::Gold => "Gold".into(),
        Tile::Sand => format!("Soft sand, which costs {SAND_TOLL} extra"),
        Tile::Pad => "A pad, which fills the battery".into(),
        Tile::Mast => format!("A mast, which maps {MAST_RANGE} cells each way"),
    }
}

pub fn hint(plan: &Plan) -> String {
    match plan.reason {
        Reason::Explore { cells: 0, gold: 0 } => {
            "This leads to ground that you have not mapped.".into()
        }
        Reason::Explore { cells: 0, gold } => format!("This collects {gold} gold."),
        Reason::Explore { cells, gold: 0 } => {
            format!("This shows {} at little cost.", counted(cells, "new cell"))
        }
        Reason::Explore { cells, gold } => {
            format!(
                "This collects {gold} gold and shows {}.",
                counted(cells, "new cell")
            )
        }
        Reason::Collect => "All the gold is sighted. This collects it.".into(),
        Reason::Recharge(at) => format!("The battery is low. Recharge at {at}."),
    }
}

/// The worst that a route holds, if it holds anything, worded to follow its cost.
pub fn warning(preview: &Preview) -> Option<String> {
    match (
        preview.count(Footing::Fatal),
        preview.count(Footing::Blind),
        preview.count(Footing::Blocked),
    ) {
        (1.., ..) => Some(format!("and drives into the trap at {}!", preview.end.at)),
        _ if preview.lowest_charge == Some(0) => Some("and runs the battery flat!".into()),
        (_, blind @ 1.., _) => Some(format!("with {} into the unknown.", counted(blind, "move"))),
        (.., blocked @ 1..) => Some(format!("with {} blocked.", counted(blocked, "move"))),
        _ => None,
    }
}

/// The first few commands, such as "Left, Move, Move".
pub fn commands(commands: &[Command]) -> String {
    let named: Vec<_> = commands
        .iter()
        .take(6)
        .map(|command| format!("{command:?}"))
        .collect();
    let more = if commands.len() > named.len() {
        " and on, as drawn"
    } else {
        ""
    };
    named.join(", ") + more
}
