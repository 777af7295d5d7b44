//! The preferences.

use bevy::prelude::*;

use super::modal;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::saving::Prefs;
use crate::window::theme;
use crate::window::widgets::{NO_ICON, Widgets, button, icon};

pub fn show(mut gui: Gui, preferences: Res<Prefs>) -> Result {
    modal(&mut gui, "Settings", 440.0, |ui| {
        let mut chosen = preferences.0;
        ui.section("Interface size");
        ui.horizontal(|ui| {
            for size in [0.85, 1.0, 1.25, 1.5, 2.0] {
                let choice = button(NO_ICON, &format!("{:.0} %", size * 100.0))
                    .selected(size == chosen.interface_size);
                if ui.add(choice).on_hover_text("As far as the window has room").clicked() {
                    chosen.interface_size = size;
                }
            }
        });
        ui.control(
            button(icon::CORNERS_OUT, "Full screen"),
            "Switch full screen on or off",
            Action::Fullscreen,
        );

        ui.section("Motion");
        ui.checkbox(&mut chosen.reduced_motion, "Reduced motion")
            .on_hover_text("Nothing glides, flies, flashes or shakes");

        ui.section("Sound");
        if cfg!(any(feature = "sound", not(target_os = "linux"))) {
            ui.add(
                bevy_egui::egui::Slider::new(&mut chosen.volume, 0.0..=1.0)
                    .show_value(false)
                    .text("Volume"),
            );
            ui.checkbox(&mut chosen.muted, "Mute");
        } else {
            ui.note(
                "This build is silent. Build with “--features sound” to hear it.",
                theme::MUTED,
            );
        }
        if chosen != preferences.0 {
            ui.ask(Action::Prefer(chosen));
        }
    })
}
