//! What egui draws over buried traps: the radar's numbers, and the player's flags.

use bevy_egui::egui::{Align2, Color32, StrokeKind, Ui, vec2};

use super::controls::is_flagged;
use super::numbers::Number;
use crate::art::Art;
use crate::art::palette::{READ_GROUND, count_ink};
use crate::game::Game;
use crate::grid::Position;
use crate::record::Session;
use crate::rover::{Mission, Tile};
use crate::window::board::{BoardView, ShownCells};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};

/// On smaller cells than this, in points, a number could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 12.0;
/// The opacity of a number that has all its flags, and the disc behind one that has too many.
const DIMMED: f32 = 0.35;
const TOO_MANY_FLAGS: Color32 = Color32::from_rgb(0xc0, 0x1c, 0x28);

pub fn draw_radar(
    gui: &mut Gui,
    ui: &Ui,
    session: &Session<Mission>,
    view: &BoardView,
    shown: &ShownCells,
) {
    let mission = session.game();
    let mapper = mission.mapper();
    let Some(radar) = mapper
        .radar()
        .filter(|_| view.cell >= SMALLEST_NUMBERED_CELL)
    else {
        return;
    };
    // Cells are counted here, so the lines between them must be plainer than on an open Mars.
    let line = (1.5, theme::MARS_RIM.gamma_multiply(0.75));
    let board = view.visible_board();
    for row in view.visible_rows() {
        ui.painter().hline(
            board.x_range(),
            view.rect_of(Position::new(row, 0)).top(),
            line,
        );
    }
    for col in view.visible_cols() {
        ui.painter().vline(
            view.rect_of(Position::new(0, col)).left(),
            board.y_range(),
            line,
        );
    }

    let rover = mission.status().pose.at;
    for at in shown.iter() {
        let rect = view.rect_of(at);
        if is_flagged(session, at) && at != rover {
            // After the end, a smaller flag leaves the truth under it to be seen.
            let (place, size) = if mission.is_over() {
                (vec2(0.75, 0.3), 0.5)
            } else {
                (vec2(0.5, 0.5), 0.9)
            };
            gui.paint_art(
                ui,
                Art::Flag,
                rect.lerp_inside(place),
                size * view.cell,
                Color32::WHITE,
            );
        }
        let Some(count @ 1..) = radar.count_at(at) else {
            continue;
        };
        // The number must never be hidden, so it steps aside for the rover and for gold.
        let is_covered =
            at == rover || mapper.tile(at) == Some(Tile::Gold) || mission.was_collected(at);
        let (place, size) = if is_covered {
            (vec2(0.78, 0.76), 0.36)
        } else {
            (vec2(0.5, 0.5), 0.54)
        };
        let centre = rect.lerp_inside(place);
        let size = (size * view.cell).round();
        if is_covered {
            ui.painter()
                .circle_filled(centre, 0.6 * size, theme::of_palette(READ_GROUND));
        }
        let mut ink = theme::of_palette(count_ink(count));
        match Number::at(session, at).filter(|_| !mission.is_over()) {
            Some(number) if number.has_all_its_flags() => ink = ink.gamma_multiply(DIMMED),
            Some(number) if number.flags > number.traps => {
                ui.painter()
                    .circle_filled(centre, 0.7 * size, TOO_MANY_FLAGS);
                ink = Color32::WHITE;
            }
            _ => {}
        }
        ui.paint_text(centre, Align2::CENTER_CENTER, count, theme::bold(size), ink);
    }
}

/// Lights the cells that a number still counts, if there is a number on this cell.
pub fn light_cells_of_number(ui: &Ui, view: &BoardView, session: &Session<Mission>, at: Position) {
    for cell in Number::at(session, at)
        .into_iter()
        .flat_map(|number| number.open)
    {
        let rect = view.rect_of(cell).shrink(2.0);
        let fill = Color32::from_white_alpha(50);
        ui.painter()
            .rect(rect, 6.0, fill, (2.0, theme::TEXT), StrokeKind::Inside);
    }
}
