//! The screen for playing: a title, the goal, a few words, and a few buttons round the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, RichText, Ui, UiBuilder, vec2};

use super::Briefing;
use crate::window::events::Navigate;
use crate::window::layout::FINGER;
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Action, Gui, Widgets, WithTip};

const GAP: f32 = 4.0;
/// A pad is a square of three rows of buttons, which steers.
const PAD_SIDE: f32 = 3.0 * FINGER + 2.0 * GAP;

/// Draws everything but the board. `goal` shows how far the player has come.
pub fn play_screen(
    gui: &mut Gui,
    briefing: &Briefing,
    goal: impl FnOnce(&mut Gui, &mut Ui),
    pad: Option<impl FnOnce(&mut Gui, &mut Ui)>,
) -> Result {
    let margin = if gui.layout.is_small() { 12.0 } else { 20.0 };
    heading(gui, briefing, margin)?;
    let mut ui = gui.region(
        "goal",
        gui.layout.goal,
        theme::PANEL,
        vec2(margin + 2.0, 0.0),
    )?;
    ui.spacing_mut().item_spacing.y = 2.0;
    goal(gui, &mut ui);

    let mut ui = gui.region("controls", gui.layout.side, theme::PANEL, vec2(margin, 8.0))?;
    if gui.layout.is_small() {
        packed_controls(gui, &mut ui, briefing, pad);
    } else {
        controls(gui, &mut ui, briefing, pad);
    }
    Ok(())
}

/// A phone has no top bar, so there the menu and the help stand beside the title.
fn heading(gui: &mut Gui, briefing: &Briefing, margin: f32) -> Result {
    let mut ui = gui.region(
        "heading",
        gui.layout.heading,
        theme::PANEL,
        vec2(margin, 4.0),
    )?;
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    let mut room = ui.max_rect();
    let mut alignment = Align::Min;
    if gui.layout.is_small() {
        let left = room.with_max_x(room.left() + FINGER);
        let right = room.with_min_x(room.right() - FINGER);
        for (place, symbol, tip, dialog) in [
            (
                left,
                RichText::new(theme::MENU_ICON).font(theme::icons(22.0)),
                "Menu",
                Dialog::Menu,
            ),
            (
                right,
                RichText::new("?").font(theme::bold(22.0)),
                "Rules",
                Dialog::Help,
            ),
        ] {
            let open = Navigate::ToDialog(dialog);

            let square = egui::Button::new(symbol)
                .fill(theme::CARD)
                .corner_radius(11);
            if ui.put(place, square).with_tip_for(tip, &open).clicked() {
                gui.trigger(open);
            }
        }
        room = room.shrink2(vec2(FINGER + GAP, 0.0));
        alignment = Align::Center;
    }
    let column = UiBuilder::new().max_rect(room.shrink(2.0));
    let mut ui = ui.new_child(column.layout(egui::Layout::top_down(alignment)));
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.line(&briefing.title, theme::bold(17.0), theme::TEXT);
    ui.line(&briefing.subtitle, theme::plain(13.0), theme::MUTED);
    Ok(())
}

/// The words, the pad and the buttons, one under the other.
pub fn controls(
    gui: &mut Gui,
    ui: &mut Ui,
    briefing: &Briefing,
    pad: Option<impl FnOnce(&mut Gui, &mut Ui)>,
) {
    // The card has room for the longest words, so that the buttons under it stay where they are.
    let least_height = if gui.layout.is_playing() { 112.0 } else { 56.0 };
    ui.card(|ui| {
        ui.set_min_height(least_height);
        briefing.show_words(gui, ui);
    });
    if let Some(pad) = pad {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
            pad(gui, ui);
        });
        ui.add_space(8.0);
    }
    Action::show_row(&briefing.buttons, gui, ui);
}

/// The same on a phone, where nothing may scroll: the pad takes the bottom right corner.
fn packed_controls(
    gui: &mut Gui,
    ui: &mut Ui,
    briefing: &Briefing,
    pad: Option<impl FnOnce(&mut Gui, &mut Ui)>,
) {
    let mut room = ui.max_rect();
    let mut part = |rect| ui.new_child(UiBuilder::new().max_rect(rect));
    if let Some(pad) = pad {
        let place = egui::Rect::from_min_max(room.max - egui::Vec2::splat(PAD_SIDE), room.max);
        room.max.x = place.left() - 2.0 * GAP;
        let mut ui = part(place);
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        pad(gui, &mut ui);
    }
    let (words, buttons) = room.split_top_bottom_at_y(room.bottom() - FINGER);
    let mut ui = part(words);
    ui.set_clip_rect(words);
    if briefing.verdict.is_some() {
        ui.card(|ui| briefing.show_words(gui, ui));
    } else {
        briefing.show_words(gui, &mut ui);
    }
    Action::show_row(&briefing.buttons, gui, &mut part(buttons));
}
