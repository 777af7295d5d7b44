//! Draws a hint on Mars: a route, or a proof.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, StrokeKind, Ui};

use super::hint::Hint;
use crate::record::Session;
use crate::rover::{Advice, Mission, Preview};
use crate::window::app::{GuiSet, Scene};
use crate::window::board::{BoardView, board_painter};
use crate::window::rover::draw_route;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_hint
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
    if let Some(advice) = hint.advice() {
        draw_advice(&ui, advice, &view);
    }
    Ok(())
}

/// Lights the readings of a proof, and rings the cell that they prove.
fn draw_advice(ui: &Ui, advice: &Advice, view: &BoardView) {
    let width = (0.08 * view.cell).max(2.0);
    let ring = |at| {
        for (width, colour) in [(width + 3.0, theme::NIGHT), (width, theme::SENSOR)] {
            ui.painter().circle_stroke(
                view.centre_of(at),
                0.38 * view.cell - width / 2.0,
                (width, colour),
            );
        }
    };
    match advice {
        Advice::Fetch(gold) => ring(*gold),
        Advice::Guess => {}
        Advice::Prove(deduction) => {
            for reading in &deduction.readings {
                let rect = view.rect_of(reading.at).shrink(1.0);
                let fill = theme::SENSOR.gamma_multiply(0.25);
                ui.painter()
                    .rect(rect, 4.0, fill, (width, theme::NIGHT), StrokeKind::Inside);
            }
            // A player has no flag for a safe cell, so those that the proof rests on get a tick.
            for &at in &deduction.known_safe {
                let font = theme::icons((0.45 * view.cell).round());
                ui.paint_text(
                    view.centre_of(at),
                    Align2::CENTER_CENTER,
                    icon::CHECK_CIRCLE,
                    font,
                    theme::GOOD,
                );
            }
            ring(deduction.cell);
        }
    }
}
