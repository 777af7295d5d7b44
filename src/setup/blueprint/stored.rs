//! A blueprint as it is kept between runs. It may have faults, so it cannot be a map or a scenario.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Blueprint, Piece};
use crate::game::Seed;
use crate::grid::{Heading, Position, Size};
use crate::rover::Mode;
use crate::setup::{ChaseSetup, Configurable, RoverSetup, Setup};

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
    let read = rules
        .iter()
        .try_for_each(|(name, value)| setup.set(name, value));
    read.and_then(|()| setup.check())
        .map_err(|error| error.to_string())?;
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
        let (rules, mut pieces) = match stored.game {
            GameName::Chase => (
                Setup::Chase(read_rules(&stored.rules, ChaseSetup::default())?),
                Piece::OF_CITY.to_vec(),
            ),
            GameName::Rover => (
                Setup::Rover(read_rules(
                    &stored.rules,
                    RoverSetup::new(Seed(0), Mode::Drive),
                )?),
                [Piece::OF_MARS, &Heading::ALL.map(Piece::Rover)].concat(),
            ),
        };
        pieces.push(Piece::Nothing);
        let cols = stored.rows.first().map_or(0, String::len);
        let size =
            Size::new(stored.rows.len() as u32, cols as u32).map_err(|error| error.to_string())?;
        if stored.rows.iter().any(|row| row.len() != cols) {
            return Err("its rows differ in length".into());
        }

        let mut blueprint = Self::empty(size, rules);
        let symbols = stored.rows.iter().flat_map(|row| row.chars());
        for (at, symbol) in size.cells().zip(symbols) {
            let piece = pieces.iter().find(|piece| piece.symbol() == symbol);
            blueprint.cells[at] = *piece.ok_or(format!("{symbol:?} is no piece"))?;
        }
        blueprint.figures = stored
            .order
            .iter()
            .map(|&[row, col]| Position::new(row, col))
            .collect();

        let mut listed = blueprint.figures.clone();
        listed.sort_unstable();
        if !size
            .cells()
            .filter(|&at| blueprint.cells[at].is_figure())
            .eq(listed)
        {
            return Err("its order does not list its figures".into());
        }
        Ok(blueprint)
    }
}
