//! The frame of every dialog.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Modifiers, Ui, vec2};

use crate::window::app::{Dialog, GuiSet, Navigate};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, NO_ICON, Widgets, button, scroll_by_pages};

/// Makes a system run while its dialog is open, after the panels that the dialog covers.
pub fn while_open<M>(
    dialog: Dialog,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    system.in_set(GuiSet::Dialogs).run_if(in_state(dialog))
}

pub fn modal(
    gui: &mut Gui,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Gui, &mut Ui),
) -> Result {
    modal_with_footer(gui, title, width, contents, 0.0, |_, _, ()| {})
}

/// The footer has this height, never scrolls out of sight, and is given what the contents return.
pub fn modal_with_footer<T>(
    gui: &mut Gui,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Gui, &mut Ui) -> T,
    footer_height: f32,
    footer: impl FnOnce(&mut Gui, &mut Ui, T),
) -> Result {
    let ctx = gui.ctx()?;
    let (padding, margins) = match gui.layout.is_small() {
        true => (12, vec2(38.0, 88.0)),
        false => (18, vec2(60.0, 100.0)),
    };
    let room = ctx.content_rect().size() - margins;
    let frame = egui::Frame::new()
        .fill(theme::PANEL)
        .stroke((1.0, theme::RAISED));
    let dialog = egui::Modal::new(egui::Id::new(title))
        .frame(frame.corner_radius(12).inner_margin(padding))
        .backdrop_color(Color32::from_black_alpha(170));
    // While a menu is open, a click outside is meant to close only the menu.
    let had_menu = egui::Popup::is_any_open(&ctx);
    let shown = dialog.show(&ctx, |ui| {
        gui.fit_to_fingers(ui);
        ui.set_width(width.min(room.x).max(260.0));
        let heading = ui.horizontal(|ui| {
            ui.set_min_size(vec2(ui.available_width(), 30.0));
            ui.line(title, theme::bold(20.0), theme::TEXT);
        });

        let height = (room.y - footer_height).max(100.0);
        let mut scroll_area = egui::ScrollArea::vertical().max_height(height);
        if has_just_opened(ui) {
            scroll_area = scroll_area.vertical_scroll_offset(0.0);
        }
        let scrolled = scroll_area.min_scrolled_height(height).show(ui, |ui| {
            scroll_by_pages(ui, Modifiers::NONE);
            contents(gui, ui)
        });
        ui.scope(|ui| {
            ui.set_min_height(footer_height);
            footer(gui, ui, scrolled.inner);
        });

        // The Close button is added last, so that Tab comes to it last.
        let corner = egui::UiBuilder::new().max_rect(heading.response.rect);
        let mut corner = ui.new_child(corner.layout(egui::Layout::right_to_left(Align::Center)));
        let close = button(NO_ICON, "Close");
        gui.button(&mut corner, close, "Go back", Navigate::CloseDialog);
    });
    if shown.backdrop_response.clicked() && !had_menu {
        gui.trigger(Navigate::CloseDialog);
    }
    Ok(())
}

/// Whether this dialog was missing from egui's last pass.
fn has_just_opened(ui: &Ui) -> bool {
    let now = ui.ctx().cumulative_pass_nr();
    let slot = ui.layer_id().id.with("last shown");
    let last_shown = ui.data(|data| data.get_temp::<u64>(slot));
    ui.data_mut(|data| data.insert_temp(slot, now));
    last_shown.is_none_or(|pass| pass + 1 < now)
}
