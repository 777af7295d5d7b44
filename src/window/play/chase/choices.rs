//! What egui draws for the player's move: the cells to choose from, a hint, and the other side's
//! answer.

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, StrokeKind, Ui, vec2};

use super::analysis::PositionAnalysis;
use super::hint::LastHint;
use crate::art::Art;
use crate::chase::{Chase, Reply, Side};
use crate::grid::Position;
use crate::window::app::{GuiSet, Scene};
use crate::window::board::{BoardView, arrowhead, board_painter, outline};
use crate::window::chase::{SMALLEST_LABELLED_CELL, figure_colour};
use crate::window::session::CurrentGame;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets};
use crate::words::ChaseHint;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_choices
            .in_set(GuiSet::OverBoard)
            .run_if(in_state(Scene::Chase)),
    );
}

/// Draws all of it, while it is the player's move.
fn show_choices(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    view: Res<BoardView>,
    last_hint: Res<LastHint>,
    analysis: Res<PositionAnalysis>,
) -> Result {
    if current.controls.awaited(&current.session).is_none() {
        return Ok(());
    }
    let ui = board_painter(&mut gui, &view, "choices")?;
    let chase = current.game();
    outline_choices(&ui, chase, &view, !current.session.setup.is_puzzle());
    let hint = last_hint
        .current(&current.session)
        .and_then(|hint| hint.as_ref().ok());
    let pointed_at = ui
        .ctx()
        .pointer_hover_pos()
        .filter(|_| ui.rect_contains_pointer(view.board));
    let considered = [
        pointed_at.and_then(|point| view.cell_at(point)),
        current.selection.cell(chase),
        hint.map(|hint| hint.to),
    ];
    let with_replies = |at| analysis.replies.get_key_value(&at);
    if let Some((&to, replies)) = considered.into_iter().flatten().find_map(with_replies) {
        draw_replies(&mut gui, &ui, chase, to, replies, &view);
    }
    if let Some(hint) = hint {
        draw_hint(&ui, hint, &view);
    }
    Ok(())
}

/// With `warns`, a move that risks an arrest is red. A case or a puzzle leaves that to the player.
fn outline_choices(ui: &Ui, chase: &Chase, view: &BoardView, warns: bool) {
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

fn draw_hint(ui: &Ui, hint: &ChaseHint, view: &BoardView) {
    arrow(ui, hint.from, hint.to, 0.0, theme::SENSOR, view);
    outline(ui, view.rect_of(hint.to), theme::SENSOR);
}

/// Draws each opponent, small, where it would step in answer to a move onto a cell.
fn draw_replies(
    gui: &mut Gui,
    ui: &Ui,
    chase: &Chase,
    to: Position,
    replies: &[Reply],
    view: &BoardView,
) {
    let side = 0.5 * view.cell;
    for reply in replies {
        dot_equal_steps(ui, chase, reply, to, view);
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

/// Dots the other steps that would bring an officer just as few moves from a lone robber.
fn dot_equal_steps(ui: &Ui, chase: &Chase, reply: &Reply, robber: Position, view: &BoardView) {
    let is_small = chase.size().longer_side() <= 32;
    if reply.figure.side() != Side::Police || chase.settings().robbers() > 1 || !is_small {
        return;
    }
    let distances = chase.streets().distances_from(robber);
    for (_, other) in chase.streets().moves_from(reply.from) {
        if other != reply.to && distances.to(other) == distances.to(reply.to) {
            let place = view.rect_of(other).lerp_inside(vec2(0.82, 0.18));
            ui.painter()
                .circle(place, 0.07 * view.cell, theme::POLICE, (1.5, theme::NIGHT));
        }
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
