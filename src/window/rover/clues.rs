//! What the detector's readings tell of each unseen cell.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::controls::RoverControls;
use crate::game::Game;
use crate::grid::{Grid, Position};
use crate::rover::{Mission, Reading};
use crate::window::board::{BoardView, ShownCells, tag};
use crate::window::events::ToggleClues;
use crate::window::session::{Playable, Revision, Session};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;
use crate::window::theme;
use crate::window::widgets::Widgets;

/// On smaller cells than this, in points, only the latest reading is written.
const SMALLEST_MARKED_CELL: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clues>();
    app.add_systems(
        Update,
        update_clues
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover)),
    );
    app.add_observer(on_toggle_clues);
}

#[derive(Resource, Default)]
pub struct Clues {
    /// Whether the player has switched the shading off, to work things out unaided.
    pub is_hidden: bool,
    pub readings: Vec<Reading>,
    /// The latest reading, while there is gold that has not been sighted.
    pub signal: Option<Reading>,
    /// Absent while there is nothing to shade.
    cells: Option<Grid<Clue>>,
    worked_out_for: Option<(Revision, bool)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    None,
    RuledOut,
    /// The gold that the latest reading is about may be here.
    Possible,
}

impl Clues {
    pub fn shaded_cells(&self) -> impl Iterator<Item = (Position, Clue)> {
        let cells = self
            .cells
            .iter()
            .filter(|_| !self.is_hidden)
            .flat_map(Grid::iter);
        cells
            .map(|(at, &clue)| (at, clue))
            .filter(|&(_, clue)| clue != Clue::None)
    }

    pub fn at(&self, at: Position) -> Clue {
        let cells = self.cells.as_ref().filter(|_| !self.is_hidden);
        cells
            .and_then(|cells| cells.get(at).copied())
            .unwrap_or(Clue::None)
    }
}

/// Switches the shading off, or on again.
fn on_toggle_clues(_: On<ToggleClues>, mut clues: ResMut<Clues>) {
    clues.is_hidden = !clues.is_hidden;
}

/// Works the clues out again when the mission has moved on.
fn update_clues(
    session: Res<Session<Mission>>,
    controls: Res<RoverControls>,
    mut clues: ResMut<Clues>,
) {
    let mission = session.game();
    let mapper = mission.mapper();
    let status = mission.status();
    // Under uplink a reading is the player's only once its sequence has ended.
    let reads_every_command = status
        .detector
        .is_some_and(|detector| detector.reads_every_command);
    let is_settled = reads_every_command || Mission::is_round_over(&session, &controls);
    let moment = Some((session.revision(), is_settled));
    if clues.worked_out_for == moment
        || status.detector.is_none() && clues.cells.is_none() && clues.readings.is_empty()
    {
        return;
    }
    let readings = if is_settled {
        mapper.readings()
    } else {
        mapper.earlier_readings()
    };
    let unsighted = status.unsighted_gold(mapper);
    let signal = readings.last().copied().filter(|_| unsighted > 0);
    let shade = || {
        let is_ruled_out = Reading::ruled_out(readings, mapper.size());
        let mut cells = Grid::from_fn(mapper.size(), |at| match mapper.tile(at) {
            // The last piece is on one of the possible cells, so every other is ruled out.
            None if is_ruled_out[at] || unsighted <= 1 && is_settled => Clue::RuledOut,
            _ => Clue::None,
        });
        for at in mapper.places_for_gold(readings, unsighted) {
            cells[at] = Clue::Possible;
        }
        cells
    };
    *clues = Clues {
        is_hidden: clues.is_hidden,
        readings: readings.to_vec(),
        signal,
        cells: (status.detector.is_some() && !mission.is_over()).then(shade),
        worked_out_for: moment,
    };
}

/// Writes the readings where they were taken. The shaded cells get a sign too, so that they can be
/// told apart without seeing colour.
pub fn draw_clues(ui: &Ui, clues: &Clues, view: &BoardView, shown: &ShownCells) {
    let has_room = view.cell >= SMALLEST_MARKED_CELL && !clues.readings.is_empty();
    let size = (0.26 * view.cell).clamp(10.0, 15.0);
    for at in shown.iter().filter(|_| has_room) {
        let (sign, colour) = match clues.at(at) {
            Clue::None => continue,
            Clue::RuledOut => ("–", theme::MUTED.gamma_multiply(0.4)),
            Clue::Possible => ("?", theme::ACCENT),
        };
        let font = theme::bold((1.3 * size).round());
        let centre = view.centre_of(at);
        ui.paint_text(centre, Align2::CENTER_CENTER, sign, font, colour);
    }

    // A later reading on the same cell is drawn over an earlier one.
    let corner = |at| view.rect_of(at).lerp_inside(vec2(0.76, 0.78));
    for reading in &clues.readings {
        if has_room && view.is_visible(reading.at) && Some(*reading) != clues.signal {
            let distance = reading.distance.to_string();
            let centre = corner(reading.at);
            tag(ui.painter(), centre, &distance, size, theme::MUTED);
        }
    }
    if let Some(signal) = clues.signal {
        let distance = signal.distance.to_string();
        // On small cells, the tag stands clear of the rover, which it would otherwise hide.
        let least_offset = vec2(19.0, 19.0);
        let middle = view.centre_of(signal.at);
        let centre = middle + (corner(signal.at) - middle).max(least_offset);
        tag(ui.painter(), centre, &distance, size + 5.0, theme::ACCENT);
    }
}
