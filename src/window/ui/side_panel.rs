//! The panel on the right, or under the board on a phone. It scrolls when the window is too low for it.

use bevy::prelude::Result;
use bevy_egui::egui::{self, Modifiers, Ui};

use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, scroll_by_pages};

pub fn side_panel(gui: &mut Gui, name: &str, contents: impl FnOnce(&mut Gui, &mut Ui)) -> Result {
    let mut ui = gui.region(name, gui.layout.side, theme::PANEL, egui::vec2(4.0, 2.0))?;
    let scroll_area = egui::ScrollArea::vertical().auto_shrink(false);
    scroll_area.show(&mut ui, |ui| {
        let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 4));
        frame.show(ui, |ui| contents(gui, ui));
        scroll_by_pages(ui, Modifiers::SHIFT);
    });
    Ok(())
}
