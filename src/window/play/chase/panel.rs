//! The screen for playing a chase.

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::analysis::PositionAnalysis;
use super::lesson::Lesson;
use super::pad::pad;
use crate::chase::Chase;
use crate::window::app::{GuiSet, Scene, Screen};
use crate::window::board::BoardView;
use crate::window::chase::{Totals, goal};
use crate::window::play::play_screen;
use crate::window::session::CurrentGame;
use crate::window::ui::widgets::Gui;
use crate::window::ui::{Briefing, FINGER};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_play_screen
            .in_set(GuiSet::SidePanel)
            .run_if(in_state(Scene::Chase).and_then(in_state(Screen::Playing))),
    );
}

/// Shows the goal and the briefing, and a pad if the cells are too small for a finger.
fn show_play_screen(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    briefing: Res<Briefing>,
    analysis: Res<PositionAnalysis>,
    view: Res<BoardView>,
    lesson: Res<Lesson>,
    totals: Totals,
) -> Result {
    let chase = current.game();
    let setup = &current.session.setup;
    let mover = current.controls.awaited(&current.session);
    // An arrest empties the bag, but the player wants to see how near the try came.
    let haul = lesson.reached.unwrap_or(totals.haul());
    let needs_pad = gui.layout.is_small()
        && view.fitted_cell < FINGER
        && !setup.is_puzzle()
        && briefing.verdict.is_none();
    play_screen(
        &mut gui,
        &briefing,
        |_, ui| goal(ui, chase, setup, &totals, haul, analysis.ceiling),
        needs_pad.then_some(|gui: &mut Gui, ui: &mut Ui| pad(gui, ui, chase, mover)),
    )
}
