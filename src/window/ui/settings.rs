//! The preferences.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Slider, Ui};

use super::modal::{modal, while_open};
use crate::window::app::{Dialog, PlayerPreferences, WindowRequest, platform};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, NO_ICON, Widgets, WithTip, button, focus_first};

pub const SETTINGS: Dialog = Dialog::named("settings");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(SETTINGS, show_settings));
}

/// Shows the preferences, and changes them.
fn show_settings(mut gui: Gui, mut preferences: ResMut<PlayerPreferences>) -> Result {
    // The widgets edit a copy, so that the resource counts as changed only when it really is.
    let mut chosen = *preferences;
    modal(&mut gui, "Settings", 440.0, |gui, ui| {
        ui.section("Interface size");
        ui.horizontal_wrapped(|ui| interface_sizes(ui, &mut chosen.interface_size));
        ui.paragraph("It grows only as far as the window has room.", theme::MUTED);
        if platform::can_fill_screen() {
            let full_screen = button(icon::CORNERS_OUT, "Full screen");
            let tip = "Switch full screen on or off";
            gui.button(ui, full_screen, tip, WindowRequest::ToggleFullscreen);
        }

        ui.section("Motion");
        ui.tick_box(&mut chosen.reduced_motion, "Reduced motion")
            .with_tip("Nothing glides, flies, flashes or shakes");

        ui.section("Sound");
        if platform::HAS_SOUND {
            let volume = Slider::new(&mut chosen.volume, 0.0..=1.0).show_value(false);
            ui.add(volume.text("Volume"))
                .with_tip_and("How loud", || "Tab, then the arrows".into());
            ui.tick_box(&mut chosen.muted, "Mute")
                .with_tip("No sound at all");
        } else {
            let text =
                "This copy has no sound. The manual's page on installing tells how to get it.";
            ui.paragraph(text, theme::MUTED);
        }
    })?;
    preferences.set_if_neq(chosen);
    Ok(())
}

fn interface_sizes(ui: &mut Ui, chosen: &mut f32) {
    for size in [0.85, 1.0, 1.25, 1.5, 2.0] {
        let choice = button(NO_ICON, &format!("{:.0} %", size * 100.0)).selected(size == *chosen);
        let response = ui.add(choice).with_tip("The size of text and controls");
        if size == *chosen {
            focus_first(&response);
        }
        if response.clicked() {
            *chosen = size;
        }
    }
}
