//! How each game writes its board and its moves in a replay.

use std::fmt::{self, Write};
use std::sync::Arc;

use crate::chase::{self, Chase, ChaseState, Layout};
use crate::game::{Cancel, Game};
use crate::grid::{Grid, Position};
use crate::rover::{Command, Mars, Mission, MissionState, Order};
use crate::setup::{
    CAMPAIGN, CASES, ChaseSetup, ChaseSource, Configurable, Flaw, Line, MarsSource, Ordinal,
    PRESETS, RoverSetup, SetupError, read_rows,
};

/// A game that can be written down and read back.
pub(crate) trait Recorded: Game {
    type Setup: Configurable;
    type Board: Send + Sync;

    const NAME: &'static str;
    /// What a round is called.
    const ROUND: &'static str;

    fn blank_setup() -> Self::Setup;
    /// The starting board that a setup gives.
    fn deal(setup: &Self::Setup, cancel: &Cancel) -> Result<Arc<Self::Board>, SetupError>;
    fn opening(setup: &Self::Setup, board: &Arc<Self::Board>) -> Self::State;

    /// Where the game came from: a word, and for some a name or a number.
    fn write_source(setup: &Self::Setup) -> String;
    fn write_board(board: &Self::Board, out: &mut String) -> fmt::Result;
    /// Reads the lines under `heading`, and completes the setup from them and from the source.
    fn read_board(
        heading: Line<'_>,
        lines: &[Line<'_>],
        source: &str,
        setup: &mut Self::Setup,
    ) -> Result<Arc<Self::Board>, Flaw>;

    fn write_round(moves: &[Self::Move], out: &mut String) -> fmt::Result;
    fn read_round(text: &str) -> impl Iterator<Item = Option<Self::Move>>;
}

fn write_cell(at: Position, out: &mut String) -> fmt::Result {
    write!(out, "{},{}", at.row, at.col)
}

fn read_cell(text: &str) -> Option<Position> {
    let (row, col) = text.split_once(',')?;
    Some(Position::new(row.parse().ok()?, col.parse().ok()?))
}

const CITY_LISTS: [&str; 4] = ["jewels", "ordinary", "greedy", "police"];

impl Recorded for Chase {
    type Setup = ChaseSetup;
    type Board = Layout;

    const NAME: &'static str = "chase";
    const ROUND: &'static str = "turn";

    fn blank_setup() -> ChaseSetup {
        ChaseSetup::default()
    }

    fn deal(setup: &ChaseSetup, _: &Cancel) -> Result<Arc<Layout>, SetupError> {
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
    ) -> Result<Arc<Layout>, Flaw> {
        let size = setup.settings.check().map_err(|error| heading.flaw(1, error))?;
        let mut taken = Grid::filled(size, false);
        let mut lists: [Vec<Position>; 4] = Default::default();
        if lines.len() != lists.len() {
            return Err(
                heading.flaw(1, "the board needs four lines: jewels, ordinary, greedy and police")
            );
        }
        for ((line, name), list) in lines.iter().zip(CITY_LISTS).zip(&mut lists) {
            let cells = line
                .text
                .strip_prefix(name)
                .ok_or_else(|| line.flaw(1, format!("expected the list of {name}")))?;
            for word in cells.split_whitespace() {
                let free = read_cell(word)
                    .filter(|&at| size.contains(at) && !std::mem::replace(&mut taken[at], true));
                list.push(free.ok_or_else(|| {
                    line.flaw(1, format!("{word:?} is not a free cell of the city"))
                })?);
            }
        }
        let [jewels, ordinary, greedy, police] = lists;
        let layout = Arc::new(Layout { size, jewels, ordinary, greedy, police });
        if layout.describe(setup.settings) != setup.settings {
            return Err(heading.flaw(1, "the board does not hold what the settings count"));
        }
        let preset =
            PRESETS.iter().find(|preset| source.strip_prefix("preset ") == Some(preset.name));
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

    fn write_round(moves: &[chase::Move], out: &mut String) -> fmt::Result {
        for step in moves {
            let chase::Move::Step { direction, fell } = step else { return write!(out, " quit") };
            write!(out, " {direction}")?;
            for &at in fell.iter().flatten() {
                out.push('@');
                write_cell(at, out)?;
            }
        }
        Ok(())
    }

    fn read_round(text: &str) -> impl Iterator<Item = Option<chase::Move>> {
        text.split_whitespace().map(|word| {
            if word == "quit" {
                return Some(chase::Move::GiveUp);
            }
            let mut parts = word.split('@');
            let direction = parts.next()?.parse().ok()?;
            Some(chase::Move::Step {
                direction,
                fell: Some(parts.map(read_cell).collect::<Option<_>>()?),
            })
        })
    }
}

impl Recorded for Mission {
    type Setup = RoverSetup;
    type Board = Mars;

    const NAME: &'static str = "rover";
    const ROUND: &'static str = "sequence";

    fn blank_setup() -> RoverSetup {
        RoverSetup::new(crate::game::Seed(0), crate::rover::Mode::Uplink)
    }

    fn deal(setup: &RoverSetup, cancel: &Cancel) -> Result<Arc<Mars>, SetupError> {
        setup.mars(cancel)
    }

    fn opening(setup: &RoverSetup, mars: &Arc<Mars>) -> MissionState {
        MissionState::landing(mars.clone(), setup.mode)
    }

    fn write_source(setup: &RoverSetup) -> String {
        match &setup.source {
            MarsSource::Defaults => "generated".into(),
            MarsSource::Mission(number) => format!("mission {number}"),
            MarsSource::Map(_) | MarsSource::Replay => "drawn".into(),
        }
    }

    fn write_board(mars: &Mars, out: &mut String) -> fmt::Result {
        if let Some(capacity) = mars.battery {
            writeln!(out, "capacity {capacity}")?;
        }
        write!(out, "{mars}")
    }

    fn read_board(
        heading: Line<'_>,
        lines: &[Line<'_>],
        source: &str,
        setup: &mut RoverSetup,
    ) -> Result<Arc<Mars>, Flaw> {
        let capacity = lines.first().and_then(|line| line.text.strip_prefix("capacity "));
        let battery = capacity
            .map(|number| {
                number.trim().parse().map_err(|_| lines[0].flaw(1, "the capacity must be a number"))
            })
            .transpose()?;
        let rows = &lines[usize::from(capacity.is_some())..];
        if rows.is_empty() {
            return Err(heading.flaw(1, "the board has no rows"));
        }
        let mars = Mars { battery, ..read_rows(rows)? };
        let mission = source
            .strip_prefix("mission ")
            .and_then(|number| Ordinal::parse(number, CAMPAIGN.len()).ok());
        match mission {
            Some(number) => setup.source = MarsSource::Mission(number),
            None if source == "generated" => {}
            None => *setup = RoverSetup::on_map(mars.clone(), setup.mode, MarsSource::Replay),
        }
        setup.settings.battery = battery.is_some();
        setup.check().map_err(|error| heading.flaw(1, error))?;
        Ok(Arc::new(mars))
    }

    fn write_round(orders: &[Order], out: &mut String) -> fmt::Result {
        out.push(' ');
        out.extend(orders.iter().map(|order| order.letter()));
        Ok(())
    }

    fn read_round(text: &str) -> impl Iterator<Item = Option<Order>> {
        text.trim().chars().enumerate().map(|(nth, letter)| match letter {
            'Q' => Some(Order::GiveUp),
            _ => Some(Order::Run {
                command: Command::from_letter(letter)?,
                opens_sequence: nth == 0,
            }),
        })
    }
}
