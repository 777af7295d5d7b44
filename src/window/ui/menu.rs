//! All that has no button of its own on the screen.

use std::any::Any;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::briefing::Briefing;
use super::layout::{FINGER, WindowShape};
use super::modal::{modal, while_open};
use super::offers::Offers;
use super::settings::SETTINGS;
use crate::window::app::{Dialog, Navigate};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::{Action, Gui};

pub const MENU: Dialog = Dialog::named("menu");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(MENU, show_menu));
}

/// Shows what the game in hand offers, and then the ways to everything else.
fn show_menu(mut gui: Gui, briefing: Res<Briefing>, offers: Res<Offers>) -> Result {
    let settings = Action::new(
        "Settings",
        "Size, motion and sound",
        Navigate::ToDialog(SETTINGS),
    );
    let settings = settings.with_icon(icon::GEAR);
    let mut actions: Vec<_> = briefing.extras.iter().chain(&offers.menu).collect();
    actions.push(&settings);
    let across = if gui.layout.shape == WindowShape::Sideways {
        3
    } else {
        2
    };
    modal(&mut gui, "Menu", 180.0 * across as f32, |gui, ui| {
        for row in actions.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, action) in columns.iter_mut().zip(row) {
                    // An action that opens another dialog closes this one by doing so.
                    let is_navigation = (&*action.event as &dyn Any).is::<Navigate>();
                    let response = action.show(gui, ui, vec2(ui.available_width(), FINGER));
                    if gui.is_pressed(&response, &action.label) && !is_navigation {
                        gui.trigger(Navigate::CloseDialog);
                    }
                }
            });
        }
    })
}
