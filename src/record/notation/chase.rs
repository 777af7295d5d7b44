//! The chase in a replay: lists of cells, and a direction for each move.

use std::fmt::{self, Write};
use std::sync::Arc;

use super::Recorded;
use crate::chase::{Chase, ChaseState, Layout, Move};

use crate::grid::{Grid, Position};
use crate::setup::{
    CASES, ChaseSetup, ChaseSource, Configurable, Line, Ordinal, PRESETS, ParseError, SetupError,
};

const CITY_LISTS: [&str; 4] = ["jewels", "ordinary", "greedy", "police"];

impl Recorded for Chase {
    type Setup = ChaseSetup;
    type Board = Layout;

    const NAME: &'static str = "chase";
    const ROUND: &'static str = "turn";

    fn blank_setup() -> ChaseSetup {
        ChaseSetup::default()
    }

    async fn generate_board(setup: &ChaseSetup) -> Result<Arc<Layout>, SetupError> {
        Ok(Arc::new(setup.layout()?.into_owned()))
    }

    fn opening(setup: &ChaseSetup, layout: &Arc<Layout>) -> ChaseState {
        ChaseState::opening(layout, setup.settings, setup.seed)
    }

    fn write_source(setup: &ChaseSetup) -> String {
        match &setup.source {
            ChaseSource::Preset(name) => format!("preset {name}"),
            ChaseSource::Case(number) => format!("case {number}"),
            _ if setup.is_drawn() => "drawn".into(),
            _ => "preset classic".into(),
        }
    }

    fn write_board(layout: &Layout, out: &mut String) -> fmt::Result {
        for (name, cells) in CITY_LISTS.iter().zip([
            &layout.jewels,
            &layout.ordinary,
            &layout.greedy,
            &layout.police,
        ]) {
            out.push_str(name);
            for &at in cells {
                out.push(' ');
                write_cell(at, out)?;
            }
            out.push('\n');
        }
        Ok(())
    }

    fn read_board(
        heading: Line<'_>,
        lines: &[Line<'_>],
        source: &str,
        setup: &mut ChaseSetup,
    ) -> Result<Arc<Layout>, ParseError> {
        let size = setup
            .settings
            .check()
            .map_err(|error| heading.error(1, error))?;
        let mut taken = Grid::filled(size, false);
        let mut lists: [Vec<Position>; 4] = Default::default();
        if lines.len() != lists.len() {
            return Err(heading.error(
                1,
                "the board needs four lines: jewels, ordinary, greedy and police",
            ));
        }
        for ((line, name), list) in lines.iter().zip(CITY_LISTS).zip(&mut lists) {
            let cells = line
                .text
                .strip_prefix(name)
                .ok_or_else(|| line.error(1, format!("expected the list of {name}")))?;
            for word in cells.split_whitespace() {
                let free = read_cell(word)
                    .filter(|&at| size.contains(at) && !std::mem::replace(&mut taken[at], true));
                list.push(free.ok_or_else(|| {
                    line.error(1, format!("{word:?} is not a free cell of the city"))
                })?);
            }
        }
        let [jewels, ordinary, greedy, police] = lists;
        let layout = Arc::new(Layout {
            size,
            jewels,
            ordinary,
            greedy,
            police,
        });
        if layout.describe(setup.settings) != setup.settings {
            return Err(heading.error(1, "the board does not hold what the settings count"));
        }
        let preset = PRESETS
            .iter()
            .find(|preset| source.strip_prefix("preset ") == Some(preset.name));
        let case = source
            .strip_prefix("case ")
            .and_then(|number| Ordinal::parse(number, CASES.len()).ok());
        setup.source = match (preset, case) {
            (Some(preset), _) => ChaseSource::Preset(preset.name),
            (_, Some(number)) => ChaseSource::Case(number),
            _ => ChaseSource::Replay,
        };
        setup.drawn = preset.is_none().then(|| layout.clone());
        Ok(layout)
    }

    fn write_round(moves: &[Move], out: &mut String) -> fmt::Result {
        for step in moves {
            let Move::Step { direction, fell } = step else {
                return write!(out, " quit");
            };
            write!(out, " {direction}")?;
            for &at in fell.iter().flatten() {
                out.push('@');
                write_cell(at, out)?;
            }
        }
        Ok(())
    }

    fn read_round(text: &str) -> impl Iterator<Item = Option<Move>> {
        text.split_whitespace().map(|word| {
            if word == "quit" {
                return Some(Move::GiveUp);
            }
            let mut parts = word.split('@');
            let direction = parts.next()?.parse().ok()?;
            Some(Move::Step {
                direction,
                fell: Some(parts.map(read_cell).collect::<Option<_>>()?),
            })
        })
    }
}

fn write_cell(at: Position, out: &mut String) -> fmt::Result {
    write!(out, "{},{}", at.row, at.col)
}

fn read_cell(text: &str) -> Option<Position> {
    let (row, col) = text.split_once(',')?;
    Some(Position::new(row.parse().ok()?, col.parse().ok()?))
}
