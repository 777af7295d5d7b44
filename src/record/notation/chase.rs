//! The chase in a replay: lists of cells, and a direction for each move.

use std::fmt::{self, Write};
use std::sync::Arc;

use super::Recorded;
use crate::chase::{
    Chase, ChaseEvent, ChaseState, Edit, Figure, Layout, Move, OfficerId, Outcome, RobberId,
};
use crate::grid::{Grid, Position};
use crate::record::{AnyReplay, Ending, Replay};
use crate::setup::{ChaseSetup, ChaseSource, Configurable, Line, ParseError, Setup, SetupError};

/// The last is left out of a city that has no buildings.
const CITY_LISTS: [&str; 5] = ["jewels", "ordinary", "greedy", "police", "buildings"];

impl Recorded for Chase {
    type Setup = ChaseSetup;
    type Board = Layout;

    const NAME: &'static str = "chase";
    const ROUND: &'static str = "turn";

    fn blank_setup() -> ChaseSetup {
        ChaseSetup::default()
    }

    fn any_setup(setup: ChaseSetup) -> Setup {
        Setup::Chase(setup)
    }

    fn any_replay(replay: Replay<Self>) -> AnyReplay {
        AnyReplay::Chase(replay)
    }

    fn has_player(setup: &ChaseSetup) -> bool {
        setup.play.is_some()
    }

    fn is_players_decision(&self, setup: &ChaseSetup, _: &Move) -> bool {
        self.to_move()
            .is_some_and(|figure| setup.play == Some(figure.side()))
    }

    fn is_edit(step: &Move) -> bool {
        matches!(step, Move::Edit(_))
    }

    fn ending(setup: &ChaseSetup, event: &ChaseEvent) -> Option<Ending> {
        match *event {
            ChaseEvent::Ended(outcome) if setup.is_success(outcome) => Some(Ending::Won),
            ChaseEvent::Ended(Outcome::Quit) => Some(Ending::GivenUp),
            ChaseEvent::Ended(_) => Some(Ending::Lost),
            _ => None,
        }
    }

    async fn generate_board(setup: &ChaseSetup) -> Result<Arc<Layout>, SetupError> {
        Ok(Arc::new(setup.layout()?.into_owned()))
    }

    fn opening(setup: &ChaseSetup, layout: &Arc<Layout>) -> ChaseState {
        ChaseState::opening(layout, setup.rules(), setup.seed)
    }

    fn write_source(setup: &ChaseSetup) -> String {
        match setup.source {
            ChaseSource::Scenario(_) | ChaseSource::Drawn if !setup.is_drawn() => {
                "preset classic".into()
            }
            _ => setup.source.name(),
        }
    }

    fn write_board(layout: &Layout, out: &mut String) -> fmt::Result {
        for (name, cells) in CITY_LISTS.iter().zip([
            &layout.jewels,
            &layout.ordinary,
            &layout.greedy,
            &layout.police,
            &layout.buildings,
        ]) {
            if *name == "buildings" && cells.is_empty() {
                continue;
            }
            out.push_str(name);
            for at in cells {
                write!(out, " {},{}", at.row, at.col)?;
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
        let mut lists: [Vec<Position>; 5] = Default::default();
        if !(4..=5).contains(&lines.len()) {
            let cause = "the board needs four lines: jewels, ordinary, greedy and police; \
                         and then one for any buildings";
            return Err(heading.error(1, cause));
        }
        for ((line, name), list) in lines.iter().zip(CITY_LISTS).zip(&mut lists) {
            let cells = line
                .text
                .strip_prefix(name)
                .ok_or_else(|| line.error(1, format!("expected the list of {name}")))?;
            for word in cells.split_whitespace() {
                let free = Position::from_pair(word)
                    .filter(|&at| size.contains(at) && !std::mem::replace(&mut taken[at], true));
                list.push(free.ok_or_else(|| {
                    line.error(1, format!("{word:?} is not a free cell of the city"))
                })?);
            }
        }
        let [jewels, ordinary, greedy, police, mut buildings] = lists;
        buildings.sort_unstable();
        let layout = Arc::new(Layout {
            size,
            buildings,
            jewels,
            ordinary,
            greedy,
            police,
        });
        if layout.describe(setup.settings) != setup.settings {
            return Err(heading.error(1, "the board does not hold what the settings count"));
        }
        if let Some(at) = layout.sealed_streets().first().copied() {
            return Err(heading.error(1, format!("buildings seal off the street at {at}")));
        }
        setup.source = ChaseSource::named(source).unwrap_or(ChaseSource::Drawn);
        let is_scattered = matches!(setup.source, ChaseSource::Preset(_));
        setup.drawn = (!is_scattered).then(|| layout.clone());
        Ok(layout)
    }

    fn write_round(moves: &[Move], out: &mut String) -> fmt::Result {
        for step in moves {
            let (direction, fell) = match step {
                Move::Step { direction, fell } => (direction, fell),
                Move::Edit(edit) => {
                    write_edit(*edit, out)?;
                    continue;
                }
                Move::GiveUp => return write!(out, " quit"),
                Move::EndEarly | Move::RecordedEnd => return write!(out, " end"),
            };
            write!(out, " {direction}")?;
            for at in fell.iter().flatten() {
                write!(out, "@{},{}", at.row, at.col)?;
            }
        }
        Ok(())
    }

    fn read_round(text: &str) -> impl Iterator<Item = Option<Move>> {
        text.split_whitespace().map(|word| {
            match word {
                "quit" => return Some(Move::GiveUp),
                "end" => return Some(Move::RecordedEnd),
                _ if word.contains(':') => return read_edit(word).map(Move::Edit),
                _ => {}
            }
            let mut parts = word.split('@');
            let direction = parts.next()?.parse().ok()?;
            Some(Move::Step {
                direction,
                fell: Some(parts.map(Position::from_pair).collect::<Option<_>>()?),
            })
        })
    }
}

/// Such as `ordinary:3`, or `officer:1>4,5`.
fn write_edit(edit: Edit, out: &mut String) -> fmt::Result {
    match edit {
        Edit::SetGreedy { robber, greedy } => {
            let kind = if greedy { "greedy" } else { "ordinary" };
            write!(out, " {kind}:{}", robber.0)
        }
        Edit::Place { figure, to } => {
            let side = match figure {
                Figure::Robber(_) => "robber",
                Figure::Officer(_) => "officer",
            };
            write!(out, " {side}:{}>{},{}", figure.number(), to.row, to.col)
        }
    }
}

fn read_edit(word: &str) -> Option<Edit> {
    let (name, rest) = word.split_once(':')?;
    if let "greedy" | "ordinary" = name {
        return Some(Edit::SetGreedy {
            robber: RobberId(rest.parse().ok()?),
            greedy: name == "greedy",
        });
    }
    let (number, cell) = rest.split_once('>')?;
    let figure = match name {
        "robber" => RobberId(number.parse().ok()?).into(),
        "officer" => OfficerId(number.parse().ok()?).into(),
        _ => return None,
    };
    let to = Position::from_pair(cell)?;
    Some(Edit::Place { figure, to })
}
