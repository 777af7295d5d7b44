//! The frame of every dialog.

use bevy::prelude::Result;
use bevy_egui::egui::{self, Align, Modifiers, Ui, vec2};

use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::theme;
use crate::window::widgets::{NO_ICON, Widgets, ask, button, scroll_by_pages};

pub fn modal(gui: &mut Gui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> Result {
    let ctx = gui.ctx()?;
    let room = ctx.content_rect().size() - vec2(60.0, 100.0);
    let frame = egui::Frame::new()
        .fill(theme::PANEL)
        .stroke((1.0, theme::RAISED))
        .corner_radius(12)
        .inner_margin(18);
    let dialog = egui::Modal::new(egui::Id::new(title)).frame(frame);
    // With a menu open, a click outside is meant for that.
    let had_menu = egui::Popup::is_any_open(&ctx);
    let shown = dialog
        .backdrop_color(egui::Color32::from_black_alpha(170))
        .show(&ctx, |ui| {
            ui.set_width(width.min(room.x).max(300.0));
            let (_, heading) = ui.allocate_space(vec2(ui.available_width(), 30.0));
            ui.write(
                heading.left_center(),
                egui::Align2::LEFT_CENTER,
                title,
                theme::bold(20.0),
                theme::TEXT,
            );
            let height = room.y.max(100.0);
            egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
                    scroll_by_pages(ui, Modifiers::NONE);
                    contents(ui);
                });
            // It is added last, so that Tab comes to it last.
            let corner = egui::UiBuilder::new()
                .max_rect(heading)
                .layout(egui::Layout::right_to_left(Align::Center));
            ui.new_child(corner)
                .control(button(NO_ICON, "Close"), "Go back", Action::CloseDialog);
        });
    if shown.backdrop_response.clicked() && !had_menu {
        ask(&ctx, Action::CloseDialog);
    }
    Ok(())
}
