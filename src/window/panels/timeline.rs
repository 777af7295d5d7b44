//! The bar under the board: playback, the timeline, and the speed.

use bevy::prelude::Result;
use bevy_egui::egui::{self, Align, Align2, Color32, Sense, Ui, pos2, vec2};
use strum::VariantArray;

use crate::record::Moment;
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::speed::Speed;
use crate::window::table::{Motion, Staged, Table};
use crate::window::theme;
use crate::window::widgets::{Explain, Widgets, button, icon, menu, paint_meter};

/// An event on the timeline. Each kind has its own icon as well as its own colour.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark(pub &'static str, pub Color32);

pub struct Bar<G: Staged> {
    /// What one move and one round are called on the buttons that step them.
    pub steps: [&'static str; 2],
    pub position: String,
    /// How many moves the whole bar stands for, if that is more than have been made.
    pub expected_moves: Moment,
    pub mark: fn(&G::Event) -> Option<Mark>,
}

impl<G: Staged> Bar<G> {
    pub fn show(&self, gui: &mut Gui, table: &Table<G>) -> Result {
        let rect = gui.layout.bottom;
        let mut ui = gui.region("bottom-bar", rect, theme::PANEL, vec2(12.0, 0.0))?;
        let is_roomy = rect.width() > 760.0;
        let label = |text| if is_roomy { text } else { "" };
        ui.horizontal_centered(|ui| {
            let history = &table.history;
            let has_next = history.is_in_past() || !table.game().is_over() && G::has_work(table);
            let (symbol, word) = if table.motion == Motion::Paused {
                (icon::PLAY, "Run")
            } else {
                (icon::PAUSE, "Pause")
            };
            ui.add_enabled_ui(history.now() > 0, |ui| {
                ui.control(
                    button(icon::ARROW_COUNTER_CLOCKWISE, label("Undo")),
                    "Undo",
                    Action::Undo,
                )
            });
            ui.add_enabled_ui(history.is_in_past(), |ui| {
                ui.control(button(icon::ARROW_CLOCKWISE, ""), "Redo", Action::Redo)
            });
            ui.add_enabled_ui(!table.game().is_over(), |ui| {
                ui.control(
                    button(symbol, word).min_size(vec2(82.0, 30.0)),
                    "Run or pause the playback",
                    Action::TogglePause,
                )
            });
            ui.add_enabled_ui(has_next, |ui| {
                let [one_move, one_round] = self
                    .steps
                    .map(|step| format!("Play back {}", step.to_lowercase()));
                ui.control(
                    button(icon::SKIP_FORWARD, label(self.steps[0])),
                    &one_move,
                    Action::StepMove,
                );
                ui.control(
                    button(icon::FAST_FORWARD, label(self.steps[1])),
                    &one_round,
                    Action::StepRound,
                );
            });
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
                ui.allocate_ui_with_layout(
                    vec2(
                        if table.speed == Speed::Instant {
                            88.0
                        } else {
                            70.0
                        },
                        29.0,
                    ),
                    egui::Layout::top_down(Align::Max),
                    |ui| speed_menu(ui, table.speed),
                );
                let (_, place) =
                    ui.allocate_space(vec2((7.2 * self.position.len() as f32).max(92.0), 20.0));
                ui.write(
                    place.center(),
                    Align2::CENTER_CENTER,
                    &self.position,
                    theme::plain(13.0),
                    theme::MUTED,
                );
                self.scrubber(ui, table);
            });
        });
        Ok(())
    }

    fn scrubber(&self, ui: &mut Ui, table: &Table<G>) {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width().max(24.0), 44.0),
            Sense::CLICK | Sense::DRAG,
        );
        let track = egui::Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 6.0));
        let history = &table.history;
        let span = if table.is_finished() {
            history.end()
        } else {
            history.end().max(self.expected_moves)
        }
        .max(1) as f32;
        let x_of = |moment: Moment| track.left() + track.width() * moment as f32 / span;
        paint_meter(ui, track, history.end() as f32 / span, theme::MUTED);
        ui.painter()
            .rect_filled(track.with_max_x(x_of(history.now())), 3.0, theme::ACCENT);

        // A long game has more events than the bar has room for, so the search skips ahead.
        let (log, mut next) = (history.log(), 0);
        while let Some((entry, Mark(symbol, colour))) = log[next..]
            .iter()
            .find_map(|entry| Some((entry, (self.mark)(&entry.event)?)))
        {
            let x = x_of(entry.moment);
            ui.write(
                pos2(x, track.top() - 4.0),
                Align2::CENTER_BOTTOM,
                symbol,
                theme::icons(12.0),
                colour,
            );
            next = log.partition_point(|later| x_of(later.moment) <= x + 7.0);
        }
        ui.painter().circle_filled(
            pos2(x_of(history.now()), track.center().y),
            7.0,
            theme::TEXT,
        );

        if let Some(pointer) = response.interact_pointer_pos() {
            let moment = (((pointer.x - track.left()) / track.width() * span).round() as Moment)
                .min(history.end());
            if moment != history.now() {
                ui.ask(Action::Seek(moment));
            }
        }
        response.explain(
            "Drag to any move",
            "comma and full stop step; Home and End jump",
        );
    }
}

fn speed_menu(ui: &mut Ui, current: Speed) {
    let names: Vec<_> = Speed::VARIANTS.iter().map(Speed::to_string).collect();
    let mut chosen = current as usize;
    menu(ui, "speed", 58.0, &names, &mut chosen).explain("Speed", "+ and -");
    if chosen != current as usize {
        ui.ask(Action::SetSpeed(Speed::VARIANTS[chosen]));
    }
}
