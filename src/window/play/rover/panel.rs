//! The screen for playing a mission.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::par::ParState;
use crate::rover::{Mission, Par};
use crate::window::app::{GuiSet, Scene, Screen};
use crate::window::play::play_screen;
use crate::window::rover::{Goal, needs_pad, pad};
use crate::window::session::CurrentGame;
use crate::window::ui::Briefing;
use crate::window::ui::widgets::Gui;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_play_screen
            .in_set(GuiSet::SidePanel)
            .run_if(in_state(Scene::Rover).and_then(in_state(Screen::Playing))),
    );
}

/// Shows the gold, the briefing and the pad.
fn show_play_screen(
    mut gui: Gui,
    current: CurrentGame<Mission>,
    briefing: Res<Briefing>,
    par: Res<ParState>,
    goal: Goal,
) -> Result {
    let show_pad = |gui: &mut Gui, ui: &mut Ui| pad(gui, ui, &current);
    play_screen(
        &mut gui,
        &briefing,
        |gui, ui| goal.show(gui, ui, par.known().map(Par::score)),
        needs_pad(&current, &briefing).then_some(show_pad),
    )
}
