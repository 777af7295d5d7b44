//! What the detector's readings tell of each unseen cell.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::controls::RoverControls;
use crate::game::Game;
use crate::grid::{Grid, Position};
use crate::record::{Revision, Session};
use crate::rover::{GoldClue, Mission, Reading};
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{BoardView, ShownCells, tag};
use crate::window::session::{Playable, init_game_resource};
use crate::window::ui::theme;
use crate::window::ui::widgets::Widgets;

/// On smaller cells than this, in points, only the latest reading is written.
const SMALLEST_MARKED_CELL: f32 = 20.0;

pub fn plugin(app: &mut App) {
    init_game_resource::<Clues>(app, Scene::Rover);
    app.add_systems(
        Update,
        update_clues
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover)),
    );
    app.add_observer(on_toggle_clues);
}

/// Shades the cells that the detector rules out, or stops.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleClues;

#[derive(Resource, Default)]
pub struct Clues {
    pub is_shaded: bool,
    pub readings: Vec<Reading>,
    /// The latest reading, while there is gold that has not been sighted.
    pub signal: Option<Reading>,
    /// Absent while there is nothing to shade.
    cells: Option<Grid<GoldClue>>,
    /// The moment, whether its sequence had ended, and whether the shading was on.
    worked_out_for: Option<(Revision, bool, bool)>,
}

impl Clues {
    pub fn shaded_cells(&self) -> impl Iterator<Item = (Position, GoldClue)> {
        let cells = self.cells.iter().flat_map(Grid::iter);
        cells
            .map(|(at, &clue)| (at, clue))
            .filter(|&(_, clue)| clue != GoldClue::None)
    }

    pub fn at(&self, at: Position) -> GoldClue {
        let clue = self.cells.as_ref().and_then(|cells| cells.get(at));
        clue.copied().unwrap_or(GoldClue::None)
    }

    /// Explains the signs that are on the board just now, if there are any.
    pub fn legend(&self) -> Option<String> {
        let cells = self.cells.as_ref()?.values();
        let signs = [
            (GoldClue::Certain, "There is gold on a cell marked !."),
            (
                GoldClue::Possible,
                "There is gold on one of the cells marked ?.",
            ),
            (GoldClue::RuledOut, "Blue cells hold no gold."),
        ];
        let shown = signs.into_iter().filter(|(clue, _)| cells.contains(clue));
        let sentences: Vec<_> = shown.map(|(_, sentence)| sentence).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

/// Switches the shading on or off.
fn on_toggle_clues(_: On<ToggleClues>, mut clues: ResMut<Clues>) {
    clues.is_shaded = !clues.is_shaded;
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
    if status.detector.is_none() {
        return;
    }

    let moment = Some((session.revision(), is_settled, clues.is_shaded));
    if clues.worked_out_for == moment {
        return;
    }
    let readings = if is_settled {
        mapper.readings()
    } else {
        mapper.earlier_readings()
    };
    let unsighted = status.unsighted_gold(mapper);
    let signal = readings.last().copied().filter(|_| unsighted > 0);
    let has_shading = clues.is_shaded && !mission.is_over();
    *clues = Clues {
        is_shaded: clues.is_shaded,
        readings: readings.to_vec(),
        signal,
        cells: has_shading.then(|| mapper.gold_clues(readings, unsighted)),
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
            GoldClue::None => continue,
            GoldClue::RuledOut => ("–", theme::MUTED.gamma_multiply(0.4)),
            GoldClue::Possible => ("?", theme::ACCENT),
            GoldClue::Certain => ("!", theme::ACCENT),
        };
        let font = theme::bold((1.3 * size).round());
        let centre = view.centre_of(at);
        ui.paint_text(centre, Align2::CENTER_CENTER, sign, font, colour);
    }

    // A tag keeps inside its painter, and so clear of the frame, which is drawn later.
    let painter = ui.painter().with_clip_rect(view.visible_board());
    // A later reading on the same cell is drawn over an earlier one.
    let corner = |at| view.rect_of(at).lerp_inside(vec2(0.76, 0.78));
    for reading in &clues.readings {
        if has_room && view.is_visible(reading.at) && Some(*reading) != clues.signal {
            let distance = reading.distance.to_string();
            let centre = corner(reading.at);
            tag(&painter, centre, &distance, size, theme::MUTED);
        }
    }
    if let Some(signal) = clues.signal {
        let distance = signal.distance.to_string();
        // On small cells, the tag stands clear of the rover, which it would otherwise hide.
        let least_offset = vec2(19.0, 19.0);
        let middle = view.centre_of(signal.at);
        let centre = middle + (corner(signal.at) - middle).max(least_offset);
        tag(&painter, centre, &distance, size + 5.0, theme::ACCENT);
    }
}
