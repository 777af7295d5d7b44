//! The card that slides up under a finished game, leaving the final board in view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, RichText, Ui, vec2};

use crate::art::Art;
use crate::window::events::{CopyResult, NextGame, StartSuggestedGame};
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, button, icon, primary};

pub struct EndCard<'a> {
    pub art: Art,
    pub title: &'a str,
    pub colour: Color32,
    pub reason: String,
    /// Names and values.
    pub figures: Vec<(&'a str, String)>,
    /// The first is the one that Enter presses.
    pub choices: Vec<Choice>,
    /// Whether there is a result that can be copied.
    pub has_result: bool,
}

/// A button that starts another game.
#[derive(Clone, Copy)]
pub struct Choice {
    symbol: &'static str,
    label: &'static str,
    tip: &'static str,
    pub next: NextGame,
}

impl Choice {
    pub fn new(
        symbol: &'static str,
        label: &'static str,
        tip: &'static str,
        next: NextGame,
    ) -> Self {
        Self {
            symbol,
            label,
            tip,
            next,
        }
    }
}

impl EndCard<'_> {
    /// `beside_title` adds what is particular to one game.
    pub fn show(&self, gui: &mut Gui, beside_title: impl FnOnce(&mut Ui)) -> Result {
        let in_view = gui.layout.card;
        let whole = in_view.with_max_y(in_view.top() + gui.layout.whole_card_height());
        let mut ui = gui.region("end-card", whole, Color32::TRANSPARENT, vec2(18.0, 10.0))?;
        ui.set_clip_rect(in_view);
        ui.painter().rect_filled(in_view, 0.0, theme::CARD);
        ui.painter()
            .hline(in_view.x_range(), in_view.top() + 1.5, (3.0, self.colour));
        ui.horizontal(|ui| {
            gui.art(ui, self.art, 56.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().interact_size.y = 18.0;
                    let title = RichText::new(self.title).font(theme::bold(22.0));
                    ui.label(title.color(self.colour));
                    beside_title(ui);
                });
                ui.paragraph(&self.reason, theme::TEXT);
            });
        });
        let count = if gui.layout.is_narrow {
            3
        } else {
            self.figures.len()
        };
        self.show_figures(&mut ui, count);
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            self.show_buttons(gui, ui);
            if self.has_result {
                let label = if gui.layout.is_narrow {
                    "Result"
                } else {
                    "Copy result"
                };
                let copy = button(icon::COPY, label);
                let tip = "A line for your friends, which gives nothing away";
                gui.button(ui, copy, tip, CopyResult);
            }
        });
        Ok(())
    }

    fn show_buttons(&self, gui: &mut Gui, ui: &mut Ui) {
        for (nth, choice) in self.choices.iter().enumerate() {
            if nth == 0 {
                let first = primary(choice.symbol, choice.label);
                gui.button(ui, first, choice.tip, StartSuggestedGame);
            } else {
                let other = button(choice.symbol, choice.label);
                gui.button(ui, other, choice.tip, choice.next);
            }
        }
    }

    fn show_figures(&self, ui: &mut Ui, count: usize) {
        let width = (ui.available_width() / count as f32).min(130.0);
        let grid = egui::Grid::new("figures")
            .min_col_width(width)
            .max_col_width(width)
            .min_row_height(0.0);
        grid.spacing([0.0, 0.0]).show(ui, |ui| {
            for (name, _) in self.figures.iter().take(count) {
                ui.line(name, theme::plain(12.0), theme::MUTED);
            }
            ui.end_row();
            for (_, value) in self.figures.iter().take(count) {
                ui.line(value, theme::bold(17.0), theme::TEXT);
            }
        });
    }
}
