//! The parts of the interface that the scenes share.

mod banner;
mod end_card;
mod log;
mod timeline;
mod toasts;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

pub(crate) use banner::Banner;
pub(crate) use end_card::{EndCard, marks_in_words};
pub(crate) use log::log;
pub(crate) use timeline::{Bar, Mark};

use super::layout::Gui;
use super::theme;

pub fn plugin(app: &mut App) {
    app.add_plugins((top_bar::plugin, banner::plugin, toasts::plugin));
}

/// The panel on the right. It scrolls when the window is too low for it.
pub fn side_panel(gui: &mut Gui, name: &str, contents: impl FnOnce(&mut Ui)) -> Result {
    let rect = gui.layout.side;
    let mut ui = gui.region(name, rect, theme::PANEL, egui::vec2(4.0, 2.0))?;
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 4)).show(ui, contents);
    });
    Ok(())
}
