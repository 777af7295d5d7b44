//! A form over a game's table of settings. It gives the errors that the command line gives.

use bevy_egui::egui::{self, Ui};

use crate::game::Seed;
use crate::setup::{Configurable, Kind, SetupError};
use crate::window::theme;
use crate::window::widgets::{Widgets, button, icon};

pub struct Form<S> {
    base: S,
    /// As typed, one for each setting.
    values: Vec<String>,
}

impl<S: Configurable> Form<S> {
    pub fn of(base: S) -> Self {
        Self { values: S::SETTINGS.iter().map(|setting| (setting.get)(&base)).collect(), base }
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
            // The seed comes first, and has a row to itself.
            for (place, (setting, value)) in (columns..).zip(shown) {
                let is_wrong = (setting.set)(&mut self.base.clone(), value.trim()).is_err();
                ui.colored_label(
                    if is_wrong { theme::DANGER } else { theme::MUTED },
                    setting.label,
                );
                let response = match setting.kind {
                    Kind::Number => number_field(ui, value, width, place != columns),
                    Kind::Choice(names) => {
                        let mut chosen = names.iter().position(|name| name == value).unwrap_or(0);
                        let response = menu(ui, setting.name, width, names, &mut chosen);
                        *value = names[chosen].into();
                        response
                    }
                    Kind::Switch { .. } => {
                        let mut is_on = value == "true";
                        let response = ui.tick_box(&mut is_on, "");
                        *value = is_on.to_string();
                        response
                    }
                };
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                response.on_hover_text(setting.help);
                if place == columns
                    && columns > 1
                    && ui
                        .add(button(icon::DICE_FIVE, "Another"))
                        .on_hover_text("Pick a seed at random")
                        .clicked()
                {
                    *value = Seed::random().to_string();
                }
                if place % columns == 0 {
                    ui.end_row();
                }
            }
        });
    }
}

/// The two steppers are for the mouse alone, so Tab passes them by.
fn number_field(ui: &mut Ui, text: &mut String, width: f32, has_steppers: bool) -> egui::Response {
    const STEPPER: f32 = 22.0;
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        let field = egui::TextEdit::singleline(text).char_limit(24).margin(egui::vec2(8.0, 5.0));
        let response = ui.add_sized(
            [if has_steppers { width - 2.0 * (STEPPER + 2.0) } else { width }, 26.0],
            field,
        );
        for (sign, change, tip) in
            [("−", -1, "One less"), ("+", 1, "One more")].into_iter().filter(|_| has_steppers)
        {
            if ui
                .add_sized([STEPPER, 26.0], egui::Button::new(sign).sense(egui::Sense::CLICK))
                .on_hover_text(tip)
                .clicked()
            {
                *text = text
                    .trim()
                    .parse::<u32>()
                    .unwrap_or(0)
                    .saturating_add_signed(change)
                    .to_string();
            }
        }
        response
    };
    ui.spacing_mut().interact_size.y = 26.0;
    ui.horizontal(row).inner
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
