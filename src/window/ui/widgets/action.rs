//! A button as data, so that one list of them can be shown in a bar, a menu or a card.

use bevy_egui::egui::{self, Atom, Button, Response, RichText, Ui, vec2};

use super::buttons::{NO_ICON, button, primary};
use super::gui::Gui;
use super::tips::WithTip;
use crate::window::app::InputEvent;
use crate::window::ui::{FINGER, theme};

pub struct Action {
    pub symbol: &'static str,
    pub label: String,
    pub tip: String,
    pub event: Box<dyn InputEvent>,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The one in its place that most people will want.
    Primary,
    SwitchedOn,
    Disabled,
}

impl Action {
    pub fn new(label: impl ToString, tip: impl ToString, event: impl InputEvent) -> Self {
        Self {
            symbol: NO_ICON,
            label: label.to_string(),
            tip: tip.to_string(),
            event: Box::new(event),
            emphasis: Emphasis::Plain,
        }
    }

    pub fn with_icon(self, symbol: &'static str) -> Self {
        Self { symbol, ..self }
    }

    pub fn primary(self) -> Self {
        self.emphasised_if(true, Emphasis::Primary)
    }

    pub fn emphasised_if(self, condition: bool, emphasis: Emphasis) -> Self {
        if condition {
            Self { emphasis, ..self }
        } else {
            self
        }
    }

    /// Shows it with its icon, and at least this large.
    pub fn show(&self, gui: &mut Gui, ui: &mut Ui, size: egui::Vec2) -> Response {
        self.add(gui, ui, self.small_button(&self.label).min_size(size))
    }

    /// The same without its label.
    pub fn show_icon(&self, gui: &mut Gui, ui: &mut Ui, size: egui::Vec2) -> Response {
        self.add(gui, ui, self.small_button("").min_size(size))
    }

    fn small_button(&self, label: &str) -> Button<'static> {
        match self.emphasis {
            Emphasis::Primary => primary(self.symbol, label),
            _ => button(self.symbol, label).selected(self.emphasis == Emphasis::SwitchedOn),
        }
    }

    /// Shows some side by side, equally wide and high enough for a finger. They have no icons.
    pub fn show_row(actions: &[Self], gui: &mut Gui, ui: &mut Ui) -> Vec<Response> {
        let gaps = ui.spacing().item_spacing.x * (actions.len() as f32 - 1.0);
        let width = ((ui.available_width() - gaps) / actions.len() as f32).floor();
        let row = |ui: &mut Ui| {
            ui.spacing_mut().button_padding = egui::Vec2::ZERO;
            let show = |action: &Self| action.add(gui, ui, action.large_button(width));
            actions.iter().map(show).collect()
        };
        ui.horizontal(row).inner
    }

    fn large_button(&self, width: f32) -> Button<'static> {
        let (fill, ink) = match self.emphasis {
            Emphasis::Primary => (theme::ACCENT, theme::NIGHT),
            Emphasis::SwitchedOn => (theme::TEXT, theme::NIGHT),
            Emphasis::Plain | Emphasis::Disabled => (theme::RAISED, theme::TEXT),
        };
        // A long label gets a smaller font. The letters are on average 0.6 of its size wide.
        let size = (width - 8.0) / (0.6 * self.label.chars().count() as f32);
        let label = RichText::new(&self.label).font(theme::bold(size.floor().clamp(11.0, 15.0)));
        Button::new((Atom::grow(), label.color(ink), Atom::grow()))
            .gap(0.0)
            .fill(fill)
            .corner_radius(11)
            .min_size(vec2(width, FINGER))
    }

    fn add(&self, gui: &mut Gui, ui: &mut Ui, button: Button) -> Response {
        let response = ui.add_enabled(self.emphasis != Emphasis::Disabled, button);

        let response = response.with_tip_for(&self.tip, &*self.event);
        if gui.is_pressed(&response, &self.label) {
            gui.trigger_any(&*self.event);
        }
        response
    }
}
