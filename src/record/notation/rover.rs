//! A mission in a replay: the true map, and a letter for each command.

use std::fmt::{self, Write};
use std::sync::Arc;

use super::Recorded;
use crate::game::{Game, Seed};
use crate::record::{AnyReplay, Ending, Replay};
use crate::rover::{Command, Mars, Mission, MissionState, Mode, Order, Outcome, RoverEvent};
use crate::setup::{
    Configurable, Line, MarsSource, ParseError, RoverSetup, Setup, SetupError, read_rows,
};

impl Recorded for Mission {
    type Setup = RoverSetup;
    type Board = Mars;

    const NAME: &'static str = "rover";
    const ROUND: &'static str = "sequence";

    fn blank_setup() -> RoverSetup {
        RoverSetup::new(Seed(0), Mode::Uplink)
    }

    fn any_setup(setup: RoverSetup) -> Setup {
        Setup::Rover(setup)
    }

    fn any_replay(replay: Replay<Self>) -> AnyReplay {
        AnyReplay::Rover(replay)
    }

    fn has_player(_: &RoverSetup) -> bool {
        true
    }

    fn is_players_decision(&self, _: &RoverSetup, order: &Order) -> bool {
        self.opens_round(order)
    }

    fn ending(_: &RoverSetup, event: &RoverEvent) -> Option<Ending> {
        match event {
            RoverEvent::Ended(Outcome::Won) => Some(Ending::Won),
            RoverEvent::Ended(Outcome::Quit) => Some(Ending::GivenUp),
            RoverEvent::Ended(_) => Some(Ending::Lost),
            _ => None,
        }
    }

    async fn generate_board(setup: &RoverSetup) -> Result<Arc<Mars>, SetupError> {
        setup.mars().await
    }

    fn opening(setup: &RoverSetup, mars: &Arc<Mars>) -> MissionState {
        MissionState::landing(mars.clone(), setup.mode)
    }

    fn write_source(setup: &RoverSetup) -> String {
        setup.source.name()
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
    ) -> Result<Arc<Mars>, ParseError> {
        let capacity = lines
            .first()
            .and_then(|line| line.text.strip_prefix("capacity "));
        let battery = capacity.map(|number| number.trim().parse()).transpose();
        let battery = battery.map_err(|_| lines[0].error(1, "the capacity must be a number"))?;
        let rows = &lines[usize::from(capacity.is_some())..];
        if rows.is_empty() {
            return Err(heading.error(1, "the board has no rows"));
        }
        let mars = Mars {
            battery,
            detector: setup.settings.detector,
            buried: setup.settings.buried,
            ..read_rows(rows)?
        };
        match MarsSource::named(source) {
            Some(MarsSource::Drawn) | None => *setup = setup.on_mars(&mars),
            Some(source) => setup.source = source,
        }
        setup.settings.battery = battery.is_some();
        setup.check().map_err(|error| heading.error(1, error))?;
        Ok(Arc::new(mars))
    }

    fn write_round(orders: &[Order], out: &mut String) -> fmt::Result {
        out.push(' ');
        out.extend(orders.iter().map(|order| order.letter()));
        Ok(())
    }

    fn read_round(text: &str) -> impl Iterator<Item = Option<Order>> {
        text.trim()
            .chars()
            .enumerate()
            .map(|(nth, letter)| match letter {
                'Q' => Some(Order::GiveUp),
                _ => Some(Order::Run {
                    command: Command::from_letter(letter)?,
                    opens_sequence: nth == 0,
                }),
            })
    }
}
