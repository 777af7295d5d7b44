//! Draws a hint on Mars, and the review of a mission that is over.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, StrokeKind, Ui, vec2};

use super::hint::Hint;
use super::review::Review;
use crate::grid::Position;
use crate::record::Session;
use crate::rover::{Advice, Deduction, Mission, Preview};
use crate::window::app::{GamePhase, GuiSet, Scene};
use crate::window::board::{BoardView, board_painter, tag};
use crate::window::rover::{draw_route, is_flagged};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_hint, draw_review.run_if(in_state(GamePhase::Over)))
            .in_set(GuiSet::OverBoard)
            .run_if(in_state(Scene::Rover)),
    );
}

/// Draws the hint, if there is one.
fn draw_hint(
    mut gui: Gui,
    session: Res<Session<Mission>>,
    view: Res<BoardView>,
    hint: Res<Hint>,
) -> Result {
    let ui = board_painter(&mut gui, &view, "hint")?;
    let mission = session.game();
    if let Some(plan) = hint.plan() {
        let preview = Preview::of(mission.mapper(), &mission.status(), &plan.commands);
        draw_route(&ui, &view, mission, &preview, theme::SENSOR);
    }
    if let Some(&Advice::Fetch(gold)) = hint.advice() {
        ring(&ui, &view, gold, theme::ACCENT);
    }
    if let Some(deduction) = hint.shown_step() {
        draw_grounds(&ui, &view, deduction);
        for &at in deduction
            .known_traps
            .iter()
            .filter(|&&at| !is_flagged(&session, at))
        {
            symbol(&ui, &view, at, icon::WARNING, theme::NIGHT);
        }
        match deduction.is_trap {
            true => mark_trap(&ui, &view, deduction.cell),
            false => mark_safe(&ui, &view, deduction.cell),
        }
    }
    Ok(())
}

/// Tags each guess. After a wreck, it lights what gave the trap away, and marks a cell that was safe.
fn draw_review(mut gui: Gui, view: Res<BoardView>, review: Res<Review>) -> Result {
    let ui = board_painter(&mut gui, &view, "review")?;
    if let Some(wreck) = &review.wreck {
        if let Some(proof) = &wreck.proof {
            draw_grounds(&ui, &view, proof);
        }
        match &wreck.instead {
            Some(Advice::Fetch(gold)) => ring(&ui, &view, *gold, theme::ACCENT),
            Some(Advice::Prove(deduction)) => mark_safe(&ui, &view, deduction.cell),
            _ => {}
        }
    }
    for &at in &review.guesses {
        let corner = view.rect_of(at).lerp_inside(vec2(0.22, 0.22));
        let size = (0.3 * view.cell).clamp(11.0, 20.0);
        tag(ui.painter(), corner, "?", size, theme::ACCENT);
    }
    Ok(())
}

/// Lights the readings of a proof, and ticks the cells that it takes to be safe.
fn draw_grounds(ui: &Ui, view: &BoardView, deduction: &Deduction) {
    let stroke = (line_width(view), theme::NIGHT);
    for reading in &deduction.readings {
        let rect = view.rect_of(reading.at).shrink(1.0);
        let fill = theme::SENSOR.gamma_multiply(0.25);
        ui.painter()
            .rect(rect, 2.0 * stroke.0, fill, stroke, StrokeKind::Inside);
    }
    for &at in &deduction.known_safe {
        symbol(ui, view, at, icon::CHECK_CIRCLE, theme::GOOD);
    }
}

/// A safe cell and a trap differ in shape as well as in colour.
fn mark_safe(ui: &Ui, view: &BoardView, at: Position) {
    ring(ui, view, at, theme::GOOD);
    symbol(ui, view, at, icon::CHECK_CIRCLE, theme::GOOD);
}

fn mark_trap(ui: &Ui, view: &BoardView, at: Position) {
    let rect = view.rect_of(at).shrink(0.1 * view.cell);
    let stroke = (line_width(view), theme::DANGER);
    let fill = theme::NIGHT.gamma_multiply(0.85);
    ui.painter()
        .rect(rect, 2.0 * stroke.0, fill, stroke, StrokeKind::Inside);
    symbol(ui, view, at, icon::WARNING, theme::DANGER);
}

fn ring(ui: &Ui, view: &BoardView, at: Position, colour: Color32) {
    let width = line_width(view);
    for (width, colour) in [(width + 3.0, theme::NIGHT), (width, colour)] {
        let radius = 0.42 * view.cell - width / 2.0;
        ui.painter()
            .circle_stroke(view.centre_of(at), radius, (width, colour));
    }
}

fn symbol(ui: &Ui, view: &BoardView, at: Position, symbol: &str, colour: Color32) {
    let font = theme::icons((0.45 * view.cell).round().max(1.0));
    ui.paint_text(
        view.centre_of(at),
        Align2::CENTER_CENTER,
        symbol,
        font,
        colour,
    );
}

fn line_width(view: &BoardView) -> f32 {
    (0.08 * view.cell).max(2.0)
}
