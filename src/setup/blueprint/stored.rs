//! A blueprint as it is kept between runs. It may have faults, so it cannot be a map or a scenario.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Blueprint;
use crate::game::Seed;
use crate::grid::Position;
use crate::rover::Mode;
use crate::setup::board_text::{BoardKind, DrawnBoard};
use crate::setup::{ChaseSetup, Configurable, Line, RoverSetup, Setup};

#[derive(Serialize, Deserialize)]
pub struct StoredBlueprint {
    game: GameName,
    rules: BTreeMap<String, String>,
    rows: Vec<String>,
    /// The figures' cells, in the order of their ids.
    order: Vec<[u16; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GameName {
    Chase,
    Rover,
}

fn write_rules<S: Configurable>(rules: &S) -> BTreeMap<String, String> {
    S::rule_settings()
        .map(|setting| (setting.name.into(), (setting.get)(rules)))
        .collect()
}

fn read_rules<S: Configurable>(
    rules: &BTreeMap<String, String>,
    mut setup: S,
) -> Result<S, String> {
    for (name, value) in rules {
        setup.set(name, value).map_err(|error| error.to_string())?;
    }
    setup.check().map_err(|error| error.to_string())?;
    Ok(setup)
}

impl From<Blueprint> for StoredBlueprint {
    fn from(blueprint: Blueprint) -> Self {
        let (game, rules) = match &blueprint.rules {
            Setup::Chase(rules) => (GameName::Chase, write_rules(rules)),
            Setup::Rover(rules) => (GameName::Rover, write_rules(rules)),
        };
        Self {
            game,
            rules,
            rows: blueprint.cells.draw(|piece| piece.symbol()),
            order: blueprint.figures.into_iter().map(Into::into).collect(),
        }
    }
}

impl TryFrom<StoredBlueprint> for Blueprint {
    type Error = String;

    fn try_from(stored: StoredBlueprint) -> Result<Self, String> {
        let (rules, kind) = match stored.game {
            GameName::Chase => {
                let rules = read_rules(&stored.rules, ChaseSetup::default())?;
                (Setup::Chase(rules), BoardKind::City)
            }
            GameName::Rover => {
                let rules = read_rules(&stored.rules, RoverSetup::new(Seed(0), Mode::Drive))?;
                (Setup::Rover(rules), BoardKind::Map)
            }
        };
        let text = stored.rows.join("\n");
        let rows: Vec<_> = Line::all(&text, 1).collect();
        let board = DrawnBoard::of_rows(&rows, kind).map_err(|error| error.cause)?;
        let mut blueprint = Self::on_cells(board.pieces, rules);

        let position = |[row, col]: [u16; 2]| Position::new(row, col);
        let order: Vec<_> = stored.order.into_iter().map(position).collect();
        let mut in_reading_order = order.clone();
        in_reading_order.sort_unstable();
        if in_reading_order != blueprint.figures {
            return Err("its order does not list its figures".into());
        }
        blueprint.figures = order;
        Ok(blueprint)
    }
}
