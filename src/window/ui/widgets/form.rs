//! A form over a game's table of settings. It gives the errors that the command line gives.

use bevy_egui::egui::{self, Response, Ui};

use super::Widgets;
use super::buttons::button;
use super::fields::{by_typing, count_field, text_field};
use super::focus::is_entered;
use super::lists::menu;
use super::tips::WithTip;
use crate::game::Seed;
use crate::setup::{Configurable, Kind, Setting, SetupError, value_label};
use crate::window::ui::theme::{self, icon};

pub struct Form<S> {
    pub base: S,
    /// One for each setting, as the command line would spell it.
    values: Vec<String>,
}

impl<S: Configurable> Form<S> {
    pub fn of(base: S) -> Self {
        let values = S::SETTINGS.iter().map(|setting| (setting.get)(&base));
        Self {
            values: values.collect(),
            base,
        }
    }

    pub fn read(&self) -> Result<S, SetupError> {
        let mut setup = self.base.clone();
        for (setting, value) in S::SETTINGS.iter().zip(&self.values) {
            setup.set(setting.name, value)?;
        }
        setup.check()?;
        Ok(setup)
    }

    /// Shows every setting but those that are named in `hidden`, or that a drawn board decides.
    pub fn show(&mut self, ui: &mut Ui, columns: usize, hidden: &[&str]) {
        let label_width = if columns > 1 { 140.0 } else { 124.0 };
        let width = (ui.available_width() / columns as f32 - label_width).max(110.0);
        let mut entered_field = None;
        let grid = egui::Grid::new("form")
            .min_row_height(28.0)
            .spacing([12.0, 4.0]);
        grid.show(ui, |ui| {
            let settings = S::SETTINGS.iter().zip(&mut self.values);
            let is_idle = |setting: &Setting<S>| setting.shapes_board && self.base.is_drawn();
            let shown = settings
                .filter(|(setting, _)| !hidden.contains(&setting.name) && !is_idle(setting));
            // The seed comes first. Counting from `columns` gives it a row to itself.
            for (place, (setting, value)) in (columns..).zip(shown) {
                let fault = (setting.set)(&mut self.base.clone(), value.trim()).err();
                let label = egui::RichText::new(setting.label);
                ui.label(match fault {
                    Some(_) => label.color(theme::DANGER).underline(),
                    None if ui.is_enabled() => label.color(theme::MUTED),
                    // A disabled form is dimmed already, and muted text on it could not be read.
                    None => label.color(theme::TEXT),
                });
                let tip = fault.map_or(setting.help.into(), |cause| format!("This {cause}"));
                let field = input(ui, setting, value, width, &tip);
                if setting.kind == Kind::Number && field.lost_focus() && is_entered(ui) {
                    entered_field = Some(field);
                }
                if place % columns == 0 {
                    ui.end_row();
                }
            }
        });
        // Enter on a form that is refused leaves the keyboard where the correction is wanted.
        if let Some(field) = entered_field.filter(|_| self.read().is_err()) {
            field.request_focus();
        }
    }
}

fn input<S>(
    ui: &mut Ui,
    setting: &Setting<S>,
    value: &mut String,
    width: f32,
    tip: &str,
) -> Response {
    match setting.kind {
        Kind::Number if setting.name == "seed" => {
            seed_field(ui, value, width).with_tip_and(tip, by_typing)
        }
        Kind::Number => count_field(ui, value, width).with_tip_and(tip, by_typing),
        Kind::Choice(names) => {
            let mut chosen = names.iter().position(|name| name == value).unwrap_or(0);
            let labels: Vec<_> = names.iter().map(|name| value_label(name)).collect();
            let field = menu(ui, setting.name, width, &labels, &mut chosen);
            *value = names[chosen].into();
            field.with_tip(tip)
        }
        Kind::Switch { .. } => {
            let mut is_on = value == "true";
            let field = ui.tick_box(&mut is_on, "");
            *value = is_on.to_string();
            field.with_tip(tip)
        }
    }
}

fn seed_field(ui: &mut Ui, seed: &mut String, width: f32) -> Response {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        let field = text_field(ui, seed, width - 32.0);
        let dice = ui.add(button(icon::DICE_FIVE, "").min_size(egui::vec2(30.0, 26.0)));
        if dice.with_tip("Pick a seed at random").clicked() {
            *seed = Seed::random().to_string();
        }
        field
    };
    ui.horizontal(row).inner
}
