//! The panel on the right. It scrolls when the window is too low for it.

use bevy::prelude::Result;
use bevy_egui::egui::{self, Modifiers, Ui};

use crate::window::layout::Gui;
use crate::window::theme;
use crate::window::widgets::scroll_by_pages;

pub fn side_panel(gui: &mut Gui, name: &str, contents: impl FnOnce(&mut Ui)) -> Result {
    let rect = gui.layout.side;
    let mut ui = gui.region(name, rect, theme::PANEL, egui::vec2(4.0, 2.0))?;
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut ui, |ui| {
            egui::Frame::new()
                .inner_margin(egui::Margin::symmetric(12, 4))
                .show(ui, contents);
            scroll_by_pages(ui, Modifiers::SHIFT);
        });
    Ok(())
}
