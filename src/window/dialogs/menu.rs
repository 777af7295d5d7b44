//! The top bar's buttons, in a window that is too narrow for them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::modal::{modal, while_open};
use crate::window::bars::actions;
use crate::window::events::Navigate;
use crate::window::states::{Dialog, Scene};
use crate::window::widgets::{Gui, WithTip, button};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(Dialog::Menu, show_menu));
}

/// Shows one wide button for each action.
fn show_menu(mut gui: Gui, scene: Res<State<Scene>>) -> Result {
    modal(&mut gui, "Menu", 300.0, |gui, ui| {
        for action in actions(*scene.get()) {
            let wide =
                button(action.symbol, action.label).min_size(vec2(ui.available_width(), 44.0));
            let response = ui.add(wide).with_tip_for(action.tip, action.event);
            if response.clicked() {
                gui.trigger(Navigate::CloseDialog);
                gui.trigger_any(action.event);
            }
        }
    })
}
