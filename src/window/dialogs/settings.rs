//! The preferences.

use bevy::prelude::*;

use super::modal;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::profile::Prefs;
use crate::window::theme;
use crate::window::widgets::{BY_TAB, Explain, NO_ICON, Widgets, button, icon, suggest};

pub fn show(mut gui: Gui, preferences: Res<Prefs>) -> Result {
    modal(&mut gui, "Settings", 440.0, |ui| {
        let mut chosen = preferences.0;
        ui.section("Interface size");
        ui.horizontal(|ui| {
            for size in [0.85, 1.0, 1.25, 1.5, 2.0] {
                let choice = button(NO_ICON, &format!("{:.0} %", size * 100.0))
                    .selected(size == chosen.interface_size);
                let choice = ui
                    .add(choice)
                    .explain("The size of text and controls", BY_TAB);
                if size == chosen.interface_size {
                    suggest(&choice);
                }
                if choice.clicked() {
                    chosen.interface_size = size;
                }
            }
        });
        ui.note("It grows only as far as the window has room.", theme::MUTED);
        ui.control(
            button(icon::CORNERS_OUT, "Full screen"),
            "Switch full screen on or off",
            Action::Fullscreen,
        );

        ui.section("Motion");
        ui.tick_box(&mut chosen.reduced_motion, "Reduced motion")
            .explain("Nothing glides, flies, flashes or shakes", BY_TAB);

        ui.section("Sound");
        if cfg!(any(feature = "sound", not(target_os = "linux"))) {
            ui.add(
                bevy_egui::egui::Slider::new(&mut chosen.volume, 0.0..=1.0)
                    .show_value(false)
                    .text("Volume"),
            )
            .explain("How loud", "Tab, then the arrows");
            ui.tick_box(&mut chosen.muted, "Mute")
                .explain("No sound at all", BY_TAB);
        } else {
            ui.note(
                "This copy has no sound. The manual's page on installing tells how to get it.",
                theme::MUTED,
            );
        }
        if chosen != preferences.0 {
            ui.ask(Action::Prefer(chosen));
        }
    })
}
