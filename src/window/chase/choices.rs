//! What egui draws for the player's move: the cells to choose from, a hint, and the other side's
//! answer.

use bevy_egui::egui::{self, Align2, Color32, StrokeKind, Ui, vec2};

use super::sprites::figure_colour;
use crate::art::Art;
use crate::chase::{Chase, MOST_MOVES_IN_A_TURN, Reply, Side};
use crate::grid::Position;
use crate::window::board::{BoardView, arrowhead, outline};
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon};
use crate::words::ChaseHint;

/// On smaller cells than this, in points, there is no room for text.
pub const SMALLEST_LABELLED_CELL: f32 = 24.0;

/// With `warns`, a move that risks an arrest is red. A case or a puzzle leaves that to the player.
pub fn mark_choices(ui: &Ui, chase: &Chase, view: &BoardView, warns: bool) {
    for (_, to) in chase.legal_moves() {
        let is_risky = warns && chase.forecast(to).is_risky();
        let colour = if is_risky { theme::DANGER } else { theme::TEXT };
        let rect = view.rect_of(to).shrink(2.0);
        let fill = colour.gamma_multiply(0.05);
        let stroke = (2.0, colour.gamma_multiply(0.6));
        ui.painter()
            .rect(rect, 6.0, fill, stroke, StrokeKind::Inside);
        if is_risky && view.cell >= SMALLEST_LABELLED_CELL {
            let corner = rect.min + vec2(3.0, 2.0);
            let font = theme::icons(12.0);
            ui.paint_text(corner, Align2::LEFT_TOP, icon::WARNING, font, colour);
        }
    }
}

/// Three dots under a greedy robber: full for the move in hand, and hollow for those still to earn.
pub fn show_moves_left(ui: &Ui, robber: egui::Rect, moves_made: u8) {
    let radius = (0.07 * robber.width()).clamp(2.5, 6.0);
    for nth in 0..MOST_MOVES_IN_A_TURN {
        let centre = robber.center_bottom() + vec2(2.6 * (f32::from(nth) - 1.0), -1.0) * radius;
        let fill = if nth == moves_made {
            theme::ACCENT
        } else {
            theme::NIGHT
        };
        let rim = if nth < moves_made {
            theme::RAISED
        } else {
            theme::ACCENT
        };
        ui.painter().circle(centre, radius, fill, (1.5, rim));
    }
}

pub fn draw_hint(ui: &Ui, hint: &ChaseHint, view: &BoardView) {
    arrow(ui, hint.from, hint.to, 0.0, theme::SENSOR, view);
    outline(ui, view.rect_of(hint.to), theme::SENSOR);
}

/// Draws each opponent, small, where it would step in answer to a move onto a cell.
pub fn draw_replies(
    gui: &mut Gui,
    ui: &Ui,
    chase: &Chase,
    to: Position,
    replies: &[Reply],
    view: &BoardView,
) {
    let side = 0.5 * view.cell;
    for reply in replies {
        let is_arrest = reply.to == to && reply.figure.side() == Side::Police;
        let colour = if is_arrest {
            theme::DANGER
        } else {
            figure_colour(chase, reply.figure)
        };
        let art = Art::of_figure(chase, reply.figure);
        // It stands in a corner, on a dark disc, so that it does not blur into a jewel.
        let corner = view.rect_of(reply.to).lerp_inside(vec2(0.7, 0.3));
        ui.painter()
            .circle_filled(corner, 0.54 * side, theme::NIGHT);
        gui.paint_art(ui, art, corner, 0.9 * side, Color32::WHITE);
        outline(ui, view.rect_of(reply.to), colour);
        arrow(ui, reply.from, reply.to, 0.3, colour, view);
    }
}

/// `gap` is how far short of the middle of `to` it stops, in cells.
fn arrow(ui: &Ui, from: Position, to: Position, gap: f32, colour: Color32, view: &BoardView) {
    let tail = view.centre_of(from);
    let one_cell = (view.centre_of(to) - tail).normalized() * view.cell;
    let tip = view.centre_of(to) - gap * one_cell;
    let shaft = [tail + 0.38 * one_cell, tip - 0.12 * one_cell];
    ui.painter().line_segment(shaft, (5.0, colour));
    arrowhead(ui, tip, 0.2 * one_cell, colour);
}
