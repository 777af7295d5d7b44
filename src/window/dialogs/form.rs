//! A form over a game's table of settings. It gives the errors that the command line gives.

use bevy_egui::egui::{self, Ui};

use crate::setup::{Configurable, Kind, SetupError};
use crate::window::theme;

pub struct Form<S> {
    base: S,
    /// As typed, one for each setting.
    values: Vec<String>,
}

impl<S: Configurable> Form<S> {
    pub fn of(base: S) -> Self {
        Self { values: S::SETTINGS.iter().map(|setting| (setting.get)(&base)).collect(), base }
    }

    pub fn fill(&mut self, name: &str, value: impl ToString) {
        if let Some(nth) = S::SETTINGS.iter().position(|setting| setting.name == name) {
            self.values[nth] = value.to_string();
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
        let width = (ui.available_width() / columns as f32 - 140.0).max(70.0);
        egui::Grid::new("form").min_row_height(28.0).spacing([12.0, 4.0]).show(ui, |ui| {
            let shown = S::SETTINGS
                .iter()
                .zip(&mut self.values)
                .filter(|(setting, _)| !hidden.contains(&setting.name));
            for (nth, (setting, value)) in shown.enumerate() {
                ui.colored_label(theme::MUTED, setting.label);
                let response = match setting.kind {
                    Kind::Number => ui.add_sized(
                        [width, 26.0],
                        egui::TextEdit::singleline(value)
                            .char_limit(24)
                            .margin(egui::vec2(8.0, 5.0)),
                    ),
                    Kind::Choice(names) => {
                        let mut chosen = names.iter().position(|name| name == value).unwrap_or(0);
                        let response = menu(ui, setting.name, width, names, &mut chosen);
                        *value = names[chosen].into();
                        response
                    }
                    Kind::Switch { .. } => {
                        let mut is_on = value == "true";
                        let response = ui.checkbox(&mut is_on, "");
                        *value = is_on.to_string();
                        response
                    }
                };
                if response.on_hover_text(setting.help).gained_focus() {
                    ui.scroll_to_cursor(None);
                }
                if (nth + 1) % columns == 0 {
                    ui.end_row();
                }
            }
        });
    }
}

/// A drop-down list that sets the index of the chosen name.
pub fn menu(
    ui: &mut Ui,
    id: &str,
    width: f32,
    names: &[impl AsRef<str>],
    chosen: &mut usize,
) -> egui::Response {
    // A list sizes its row by this, and otherwise hangs below its label.
    ui.spacing_mut().interact_size.y = 29.0;
    let shown = names.get(*chosen).map_or("", AsRef::as_ref);
    let list = |ui: &mut Ui| {
        for (nth, name) in names.iter().enumerate() {
            if ui.selectable_value(chosen, nth, name.as_ref()).clicked() {
                ui.close();
            }
        }
    };
    egui::ComboBox::from_id_salt(id)
        .width(width)
        .height(420.0)
        .selected_text(shown)
        .show_ui(ui, list)
        .response
}
