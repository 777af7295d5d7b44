//! `--explain`: each thing that happens, as a sentence and as JSON.

use serde_json::{Value, json};

use crate::chase::{ChaseEvent, Edit, Figure};
use crate::grid::{Direction, Position};
use crate::rover::{RoverEvent, SAND_TOLL};
use crate::words::counted;

pub trait Explained: Copy {
    /// `None` for the end of the game, which has its own summary.
    fn explain(self) -> Option<Explanation>;
}

pub struct Explanation {
    pub sentence: String,
    pub json: Value,
}

fn direction_of(from: Position, to: Position) -> Option<Direction> {
    let offset = (
        to.row as i16 - from.row as i16,
        to.col as i16 - from.col as i16,
    );
    Direction::ALL
        .into_iter()
        .find(|direction| direction.offset() == offset)
}

fn name_figure(json: &mut Value, figure: Figure) {
    match figure {
        Figure::Robber(id) => json["robber"] = json!(id),
        Figure::Officer(id) => json["officer"] = json!(id),
    }
}

impl Explained for ChaseEvent {
    fn explain(self) -> Option<Explanation> {
        let (sentence, json) = match self {
            Self::Moved { figure, from, to } => {
                let direction = direction_of(from, to)?;
                let mut json =
                    json!({"kind": "move", "direction": direction, "from": from, "to": to});
                name_figure(&mut json, figure);
                (
                    format!("{figure} moves {direction} from {from} to {to}."),
                    json,
                )
            }
            Self::Greeted {
                robber,
                other,
                at,
                spills,
            } => (
                format!(
                    "Robber {} meets Robber {} at {at}, and spills {}.",
                    robber.0,
                    other.0,
                    if spills == 0 {
                        "nothing".into()
                    } else {
                        counted(spills, "jewel")
                    }
                ),
                json!({"kind": "meet", "robber": robber, "other": other, "at": at, "spills": spills}),
            ),
            Self::Spilled {
                robber,
                from,
                to,
                value,
                ..
            } => (
                format!(
                    "Robber {} spills a {value} jewel, which falls on {to}.",
                    robber.0
                ),
                json!({"kind": "spill", "robber": robber, "from": from, "to": to, "value": value}),
            ),
            Self::PickedUp {
                robber, at, value, ..
            } => (
                format!("Robber {} picks up a {value} jewel at {at}.", robber.0),
                json!({"kind": "pick_up", "robber": robber, "at": at, "value": value}),
            ),
            Self::BagFull {
                robber, at, value, ..
            } => (
                format!(
                    "Robber {} leaves the {value} jewel at {at}, since its bag is full.",
                    robber.0
                ),
                json!({"kind": "bag_full", "robber": robber, "at": at, "value": value}),
            ),
            Self::ExtraMove { robber, at } => (
                format!(
                    "Robber {} gets an extra move: it is greedy, and that value is even.",
                    robber.0
                ),
                json!({"kind": "extra_move", "robber": robber, "at": at}),
            ),
            Self::Arrested {
                robber,
                by,
                at,
                worth,
            } => (
                format!(
                    "Officer {} arrests Robber {} at {at}, and confiscates {worth}.",
                    by.0, robber.0
                ),
                json!({"kind": "arrest", "officer": by, "robber": robber, "at": at, "worth": worth}),
            ),
            Self::Confiscated {
                officer, at, value, ..
            } => (
                format!(
                    "Officer {} confiscates the {value} jewel at {at}.",
                    officer.0
                ),
                json!({"kind": "confiscate", "officer": officer, "at": at, "value": value}),
            ),
            Self::Edited(edit) => {
                let mut json = json!({"kind": "what_if"});
                match edit {
                    Edit::SetGreedy { robber, greedy } => {
                        json["robber"] = json!(robber);
                        json["greedy"] = json!(greedy);
                    }
                    Edit::Place { figure, to } => {
                        name_figure(&mut json, figure);
                        json["to"] = json!(to);
                    }
                }
                (format!("What if {edit}?"), json)
            }
            Self::Ended(_) => return None,
        };
        Some(Explanation { sentence, json })
    }
}

impl Explained for RoverEvent {
    fn explain(self) -> Option<Explanation> {
        let (sentence, json) = match self {
            Self::Turned { from, to } => (
                format!("The rover turns from {from} to {to}."),
                json!({"kind": "turn", "from": from, "to": to}),
            ),
            Self::Moved { from, to } => (
                format!("The rover moves from {from} to {to}."),
                json!({"kind": "move", "from": from, "to": to}),
            ),
            Self::Blocked { hill } => (
                match hill {
                    Some(at) => format!("The rover is blocked by the hill at {at}."),
                    None => "The rover is blocked by the edge.".into(),
                },
                json!({"kind": "blocked", "hill": hill}),
            ),
            Self::Collected { at } => (
                format!("The rover picks up the gold at {at}."),
                json!({"kind": "pick_up", "at": at}),
            ),
            Self::Sighted { at, tile } => (
                format!("The mapper notes {at}: {}.", tile.name()),
                json!({"kind": "sight", "at": at, "tile": tile.name()}),
            ),
            Self::Bogged { at } => (
                format!("The sand at {at} costs {SAND_TOLL} extra."),
                json!({"kind": "sand", "at": at, "cost": SAND_TOLL}),
            ),
            Self::Recharged { at } => (
                format!("The pad at {at} fills the battery."),
                json!({"kind": "recharge", "at": at}),
            ),
            Self::Relayed { at } => (
                format!("The mast at {at} sends its map."),
                json!({"kind": "relay", "at": at}),
            ),
            Self::Ended(_) => return None,
        };
        Some(Explanation { sentence, json })
    }
}
