//! All that has no button of its own on the screen.

use std::any::Any;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::modal::{modal, while_open};
use crate::window::bars::{details_action, file_actions, play_action};
use crate::window::events::Navigate;
use crate::window::layout::{FINGER, WindowShape};
use crate::window::panels::Briefing;
use crate::window::states::{Dialog, GamePhase, Scene, Screen};
use crate::window::widgets::{Action, Gui, icon};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(Dialog::Menu, show_menu));
}

/// Shows what the game in hand offers, and then the ways to everything else.
fn show_menu(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    phase: Option<Res<State<GamePhase>>>,
    briefing: Res<Briefing>,
) -> Result {
    let opening = |label, symbol, dialog| {
        Action::new(label, label, Navigate::ToDialog(dialog)).with_icon(symbol)
    };
    let mut actions = vec![play_action().primary()];
    if gui.layout.is_playing() {
        actions.push(details_action(Screen::Playing));
    }
    let of_game = match phase.map(|phase| *phase.get()) {
        None | Some(GamePhase::Editing) => &[][..],
        Some(_) => &briefing.extras,
    };
    let mut general = Vec::new();
    if *scene != Scene::Lab {
        general.extend(file_actions());
    }
    for (other, symbol) in [
        (Scene::Chase, icon::SIREN),
        (Scene::Rover, icon::PLANET),
        (Scene::Lab, icon::FLASK),
    ] {
        if *scene != other {
            general
                .push(Action::new(other, "Go there", Navigate::ToScene(other)).with_icon(symbol));
        }
    }
    general.push(opening("Settings", icon::GEAR, Dialog::Settings));
    general.push(opening("Help", icon::QUESTION, Dialog::Help));

    let across = if gui.layout.shape == WindowShape::Sideways {
        4
    } else {
        2
    };
    modal(&mut gui, "Menu", 170.0 * across as f32, |gui, ui| {
        let all: Vec<_> = actions.iter().chain(of_game).chain(&general).collect();
        for row in all.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, action) in columns.iter_mut().zip(row) {
                    // An action that opens another dialog closes this one by doing so.
                    let is_navigation = (&*action.event as &dyn Any).is::<Navigate>();
                    let response = action.show(gui, ui, vec2(ui.available_width(), FINGER));
                    if response.clicked() && !is_navigation {
                        gui.trigger(Navigate::CloseDialog);
                    }
                }
            });
        }
    })
}
