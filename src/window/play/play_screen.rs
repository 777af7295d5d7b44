//! The screen for playing: a title, the goal, a few words, and a few buttons round the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, UiBuilder, vec2};

use crate::window::ui::widgets::{Action, Gui, Widgets};
use crate::window::ui::{Briefing, FINGER, theme};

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
        briefing.show(gui, &mut ui, pad);
    }
    Ok(())
}

/// On a phone, the title and the words that go with it share one line.
fn heading(gui: &mut Gui, briefing: &Briefing, margin: f32) -> Result {
    let mut ui = gui.region(
        "heading",
        gui.layout.heading,
        theme::PANEL,
        vec2(margin + 2.0, 2.0),
    )?;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    let lines = |ui: &mut Ui, title_size| {
        ui.line(&briefing.title, theme::bold(title_size), theme::TEXT);
        ui.line(&briefing.subtitle, theme::plain(12.5), theme::MUTED);
    };
    if gui.layout.is_small() {
        ui.horizontal_centered(|ui| lines(ui, 14.0));
    } else {
        lines(&mut ui, 17.0);
    }
    Ok(())
}

/// On a phone nothing may scroll, so the pad takes the bottom right corner.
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
