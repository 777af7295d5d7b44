//! A form over a game's table of settings. It gives the errors that the command line gives.

use bevy_egui::egui::{self, Ui};

use super::{BY_TAB, Entry, Explain, Widgets, button, entry_field, icon, is_entered, menu};
use crate::game::Seed;
use crate::setup::{Configurable, Kind, Setting, SetupError};
use crate::window::theme;

pub struct Form<S> {
    base: S,
    /// As typed, one for each setting.
    values: Vec<String>,
}

impl<S: Configurable> Form<S> {
    pub fn of(base: S) -> Self {
        Self {
            values: S::SETTINGS
                .iter()
                .map(|setting| (setting.get)(&base))
                .collect(),
            base,
        }
    }

    pub fn read(&self) -> Result<S, SetupError> {
        let mut setup = self.base.clone();
        S::SETTINGS
            .iter()
            .zip(&self.values)
            .try_for_each(|(setting, value)| setup.set(setting.name, value))?;
        setup.check().map(|()| setup)
    }

    pub fn show(&mut self, ui: &mut Ui, columns: usize, hidden: &[&str]) {
        let width = ui.available_width() / columns as f32 - if columns > 1 { 140.0 } else { 124.0 };
        let mut entered = None;
        egui::Grid::new("form")
            .min_row_height(28.0)
            .spacing([12.0, 4.0])
            .show(ui, |ui| {
                let shown = S::SETTINGS
                    .iter()
                    .zip(&mut self.values)
                    .filter(|(setting, _)| !hidden.contains(&setting.name));
                // The seed comes first, and has a row to itself.
                for (place, (setting, value)) in (columns..).zip(shown) {
                    let is_seed = setting.name == "seed";
                    let fault = (setting.set)(&mut self.base.clone(), value.trim()).err();
                    let label = egui::RichText::new(setting.label);
                    ui.label(match fault {
                        Some(_) => label.color(theme::DANGER).underline(),
                        None if ui.is_enabled() => label.color(theme::MUTED),
                        // Dimmed twice over, it could not be read.
                        None => label.color(theme::TEXT),
                    });
                    let tip = fault.map_or(setting.help.into(), |cause| format!("This {cause}"));
                    let entry = if is_seed { Entry::Number } else { Entry::Count };
                    let field = input(ui, setting, value, entry, width.max(110.0), &tip);
                    entered = entered
                        .take()
                        .or(field.filter(|field| field.lost_focus() && is_entered(ui)));
                    if is_seed && columns > 1 {
                        let another = ui.add(button(icon::DICE_FIVE, "Another"));
                        if another.explain("Pick a seed at random", BY_TAB).clicked() {
                            *value = Seed::random().to_string();
                        }
                    }
                    if place % columns == 0 {
                        ui.end_row();
                    }
                }
            });
        // Enter on a form that is refused leaves the keyboard where the correction is wanted.
        if let Some(field) = entered.filter(|_| self.read().is_err()) {
            field.request_focus();
        }
    }
}

/// Gives the field, if it is one that is typed in.
fn input<S>(
    ui: &mut Ui,
    setting: &Setting<S>,
    value: &mut String,
    entry: Entry,
    width: f32,
    tip: &str,
) -> Option<egui::Response> {
    match setting.kind {
        Kind::Number => {
            return Some(entry_field(ui, value, entry, width).explain(tip, "Tab, then type"));
        }
        Kind::Choice(names) => {
            let mut chosen = names.iter().position(|name| name == value).unwrap_or(0);
            menu(ui, setting.name, width, names, &mut chosen).explain(tip, BY_TAB);
            *value = names[chosen].into();
        }
        Kind::Switch { .. } => {
            let mut is_on = value == "true";
            ui.tick_box(&mut is_on, "").explain(tip, BY_TAB);
            *value = is_on.to_string();
        }
    }
    None
}
