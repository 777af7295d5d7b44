//! The bar under the board: playback, the timeline, and the speed.

use bevy::prelude::Result;
use bevy_egui::egui::{self, Align, Align2, Color32, Response, RichText, Sense, Ui, pos2, vec2};
use strum::VariantArray;

use super::steps::step_buttons;
use crate::record::{Moment, Session, Speed};
use crate::window::app::{InputEvent, JumpInTime, PlaybackInput};
use crate::window::session::{CurrentGame, Playable, PlaybackMode};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets, WithTip, button, keys_or_tab, menu};

/// An event on the timeline. Each kind has its own icon as well as its own colour.
#[derive(Clone, Copy, PartialEq)]
pub struct TimelineIcon(pub &'static str, pub Color32);

pub struct TimelineBar<G: Playable> {
    /// Such as "Turn 3 of 30".
    pub position: String,
    /// How many moves the whole bar stands for, if that is more than have been made.
    pub expected_moves: Moment,
    pub icon_of: fn(&G::Event) -> Option<TimelineIcon>,
}

impl<G: Playable> TimelineBar<G> {
    pub fn show(&self, gui: &mut Gui, current: &CurrentGame<G>) -> Result {
        let area = gui.layout.bottom;
        let mut ui = gui.region("bottom-bar", area, theme::PANEL, vec2(12.0, 0.0))?;
        ui.horizontal_centered(|ui| {
            self.buttons(gui, ui, current);
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
                speed_menu(gui, ui, current.speed());
                if gui.layout.is_small() || area.width() < 640.0 {
                    return self.timeline(gui, ui, &current.session);
                }
                // The room is fixed, so that the timeline does not shift as the numbers change.
                let width = (7.2 * self.position.len() as f32).max(92.0);
                let position = RichText::new(&self.position).size(13.0).color(theme::MUTED);
                ui.add_sized([width, 20.0], egui::Label::new(position).extend());
                self.timeline(gui, ui, &current.session);
            });
        });
        Ok(())
    }

    fn buttons(&self, gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>) {
        let history = &current.session.history;
        let width = gui.layout.bottom.width();
        ui.add_enabled_ui(history.now() > 0, |ui| {
            let label = if width > 920.0 { "Undo" } else { "" };
            let undo = button(icon::ARROW_COUNTER_CLOCKWISE, label);
            gui.button(ui, undo, "Undo", JumpInTime::Undo);
        });
        ui.add_enabled_ui(history.is_in_past(), |ui| {
            let redo = button(icon::ARROW_CLOCKWISE, "");
            gui.button(ui, redo, "Redo", JumpInTime::Redo);
        });
        let is_paused = current.playback.mode == PlaybackMode::Paused;
        // A finished game can still be paused, to see its last move.
        ui.add_enabled_ui(!(is_paused && current.game().is_over()), |ui| {
            let (symbol, label) = match is_paused {
                true => (icon::PLAY, "Run"),
                false => (icon::PAUSE, "Pause"),
            };
            let run = button(symbol, label).min_size(vec2(82.0, 30.0));
            gui.button(
                ui,
                run,
                "Run, or pause and look inside",
                PlaybackInput::TogglePause,
            );
        });
        // A phone has these on the page of systems.
        if !gui.layout.is_small() {
            step_buttons(gui, ui, current);
        }
    }

    fn timeline(&self, gui: &mut Gui, ui: &mut Ui, session: &Session<G>) {
        let history = &session.history;
        let expected_moves = if session.ending().is_some() {
            0
        } else {
            self.expected_moves
        };
        let span = history.end().max(expected_moves).max(1) as f32;
        let share_of = |moment: Moment| moment as f32 / span;
        let (response, bar, dragged) = track(ui, share_of(history.end()), share_of(history.now()));
        let x_of = |moment: Moment| bar.left() + bar.width() * share_of(moment);

        // A long game has more events than the bar has room for, so the search skips ahead.
        let mut log = history.log();
        while let Some((entry, TimelineIcon(symbol, colour))) = log
            .iter()
            .find_map(|entry| Some((entry, (self.icon_of)(&entry.event)?)))
        {
            let foot = pos2(x_of(entry.moment), bar.top() - 4.0);
            let font = theme::icons(12.0);
            ui.paint_text(foot, Align2::CENTER_BOTTOM, symbol, font, colour);
            log = &log[log.partition_point(|later| x_of(later.moment) <= foot.x + 7.0)..];
        }

        if let Some(share) = dragged {
            gui.trigger(JumpInTime::To((share * span).round() as Moment));
        }
        let steps = || keys_of(ui, &JumpInTime::OneMoveBack, &PlaybackInput::StepMove);
        response.with_tip_and("Drag to any move", steps);
    }
}

/// A bar of which one share is recorded, with its knob at another. Gives the bar's response, its
/// place, and the share that it is being dragged to.
pub fn track(ui: &mut Ui, recorded: f32, now: f32) -> (Response, egui::Rect, Option<f32>) {
    let size = vec2(ui.available_width().max(24.0), 44.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let bar = egui::Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 6.0));
    for (share, colour) in [
        (1.0, theme::RAISED),
        (recorded, theme::MUTED),
        (now, theme::ACCENT),
    ] {
        let part = bar.with_max_x(bar.left() + bar.width() * share);
        ui.painter().rect_filled(part, 3.0, colour);
    }
    let knob = bar.lerp_inside(vec2(now, 0.5));
    ui.painter().circle_filled(knob, 7.0, theme::TEXT);
    let pointer = response.interact_pointer_pos();
    let dragged = pointer.map(|pointer| ((pointer.x - bar.left()) / bar.width()).clamp(0.0, 1.0));
    (response, bar, dragged)
}

pub fn speed_menu(gui: &mut Gui, ui: &mut Ui, speed: Speed) {
    let names: Vec<_> = Speed::VARIANTS.iter().map(Speed::to_string).collect();
    let mut chosen = speed as usize;
    let height = ui.spacing().interact_size.y.max(29.0);
    let size = vec2(if speed == Speed::Instant { 88.0 } else { 70.0 }, height);
    ui.allocate_ui_with_layout(size, egui::Layout::top_down(Align::Max), |ui| {
        let field = menu(ui, "speed", 58.0, &names, &mut chosen);
        field.with_tip_and("Speed", || {
            keys_of(ui, &PlaybackInput::Slower, &PlaybackInput::Faster)
        });
    });
    if chosen != speed as usize {
        gui.trigger(PlaybackInput::SetSpeed(Speed::VARIANTS[chosen]));
    }
}

fn keys_of(ui: &Ui, less: &dyn InputEvent, more: &dyn InputEvent) -> String {
    [less, more]
        .map(|event| keys_or_tab(ui.ctx(), event))
        .join(", and ")
}
