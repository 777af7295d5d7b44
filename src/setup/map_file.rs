//! A mission as a map file: its rows, and above them a line for the rules that they cannot show.

use super::assignment::{Assignment, HEADING};
use super::board_text::{BoardKind, BoardText, DrawnBoard};
use super::{Blueprint, Configurable, Line, MarsSource, ParseError, Piece, RoverSetup, SetupError};
use crate::game::Seed;
use crate::grid::Position;
use crate::rover::{Mars, Mode, Tile};

impl RoverSetup {
    /// Reads a map, in this mode unless it names its own. The remarks say how it was read.
    pub(super) fn from_map(
        text: &str,
        mode: Mode,
        legend_option: Option<&str>,
    ) -> Result<(Self, Vec<String>), ParseError> {
        let read = Self::from_board_text(text, mode, legend_option);
        read.map_err(|error| error.for_wrong_file(text, "a map"))
    }

    fn from_board_text(
        text: &str,
        mode: Mode,
        legend_option: Option<&str>,
    ) -> Result<(Self, Vec<String>), ParseError> {
        let read = BoardText::read::<Self>(Line::all(text, 1), BoardKind::Map, legend_option)?;
        let board = read.board.as_ref().ok_or_else(|| read.no_rows())?;
        let mut setup = Self::on_map(mars_on(board)?, mode, MarsSource::Drawn);
        setup.follow_rules(&read.assignments)?;
        if let Some(rule) = read.assignments.last() {
            setup.check().map_err(|error| rule.bad_name(error))?;
        }
        let remarks = [read.remark_on_prose(), read.remark_on_border()];
        Ok((setup, remarks.into_iter().flatten().collect()))
    }

    /// Reads the recipe of a generated map, which is a line of rules alone.
    pub(super) fn from_rules(text: &str) -> Result<Self, ParseError> {
        let read = BoardText::read::<Self>(Line::all(text, 1), BoardKind::Map, None)?;
        let mut setup = Self::new(Seed(0), Mode::Uplink);
        setup.follow_rules(&read.assignments)?;
        Ok(setup)
    }

    /// The rules, and the rows if the map is drawn. The `assumed` mode is left out.
    pub(super) fn map_text(&self, assumed: Option<Mode>) -> String {
        let rows = self.drawn.as_ref().map(ToString::to_string);
        // The rows alone give this much, so only what differs from it is written.
        let implied = match &self.drawn {
            Some(mars) => Self::on_map(mars.without_equipment(), self.mode, MarsSource::Drawn),
            None => Self::new(Seed(0), self.mode),
        };
        let capacity = self.drawn.as_ref().and_then(|mars| mars.battery);
        let capacity = capacity.filter(|_| self.settings.battery);

        let mut rules = Vec::new();
        if assumed != Some(self.mode) {
            rules.push(format!("mode={}", self.mode));
        }
        for (setting, value) in self.changes_from(&implied) {
            let is_idle = setting.name == "seed" && self.is_drawn();
            let follows_below = setting.name == "battery" && capacity.is_some();
            if !is_idle && !follows_below {
                rules.push(format!("{}={value}", setting.name));
            }
        }
        rules.extend(capacity.map(|capacity| format!("battery={capacity}")));

        let heading = (!rules.is_empty()).then(|| format!("{HEADING}: {}\n", rules.join(" ")));
        heading.into_iter().chain(rows).collect()
    }

    /// A generated map as text. It has a line of rules only if its rows alone would give another
    /// game.
    pub async fn printed_map(&self, mars: &Mars) -> Result<String, SetupError> {
        let mut implied = Self::on_map(mars.without_equipment(), self.mode, MarsSource::Drawn);
        implied.settings.detector = mars.detector;
        implied.settings.buried = mars.buried;
        let is_battery_implied = implied.mars().await?.battery == mars.battery;
        let setup = if is_battery_implied {
            implied
        } else {
            self.on_mars(mars)
        };
        Ok(setup.map_text(Some(Mode::Uplink)))
    }

    fn follow_rules(&mut self, rules: &[Assignment]) -> Result<(), ParseError> {
        Assignment::check_each_is_set_once(rules)?;
        for rule in rules {
            match (rule.name.as_str(), rule.value.parse()) {
                ("battery", Ok(capacity)) if self.is_drawn() => self.set_capacity(capacity),
                _ => rule.apply(self)?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
pub fn read_map(text: &str) -> Result<Mars, ParseError> {
    let (setup, _) = RoverSetup::from_map(text, Mode::Uplink, None)?;
    Ok(setup.drawn.as_deref().expect("a map is drawn").clone())
}

/// Reads a map that is known to be these lines exactly.
pub fn read_rows(rows: &[Line<'_>]) -> Result<Mars, ParseError> {
    mars_on(&DrawnBoard::of_rows(rows, BoardKind::Map)?)
}

fn mars_on(board: &DrawnBoard) -> Result<Mars, ParseError> {
    const MOST_LISTED: usize = 8;
    let corner = Position::new(0, 0);
    let rover_at = |(at, piece): (_, &Piece)| matches!(piece, Piece::Rover(_)).then_some(at);
    let rovers: Vec<_> = board.pieces.iter().filter_map(rover_at).take(2).collect();
    match rovers[..] {
        [] => {
            return Err(board.error_at(corner, "no rover: mark its landing cell with ^, >, v or <"));
        }
        [first, second] => {
            let cause = format!("a second rover at {second}: the first is at {first}");
            return Err(board.error_at(second, cause));
        }
        _ => {}
    }
    let mars = Blueprint::on_cells(board.pieces.clone(), Blueprint::blank_mars().rules).mars();
    if mars.count(Tile::Gold) == 0 {
        return Err(board.error_at(corner, "no gold: a map needs at least one *"));
    }
    let lost = mars.unreachable_gold();
    let Some(&first) = lost.first() else {
        return Ok(mars);
    };
    let first_few = lost.iter().take(MOST_LISTED);
    let mut listed: Vec<_> = first_few.map(ToString::to_string).collect();
    if lost.len() > MOST_LISTED {
        listed.push(format!("and {} more", lost.len() - MOST_LISTED));
    }
    let listed = listed.join(", ");
    let cause = format!("the gold at {listed} cannot be reached from the landing cell");
    Err(board.error_at(first, cause))
}
