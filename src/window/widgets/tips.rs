//! Tips. Each names its key, and shows for the keyboard's focus as it does for the pointer.

use bevy_egui::egui::{Popup, Response, Tooltip, Ui};

use super::Hand;

/// The keys of a control that has no shortcut.
pub const BY_TAB: &str = "Tab, then Enter";

pub trait Explain {
    fn explain(self, tip: &str, keys: &str) -> Self;
}

impl Explain for Response {
    fn explain(self, tip: &str, keys: &str) -> Self {
        if self.gained_focus() {
            self.scroll_to_me(None);
        }
        if !self.has_focus() && !self.contains_pointer() {
            return self;
        }
        let text = format!("{tip}  ({keys})");
        match Hand::of(&self.ctx) {
            Hand::Pointing => self.on_hover_text(&text).on_disabled_hover_text(&text),
            Hand::Steering if self.has_focus() && !Popup::is_any_open(&self.ctx) => {
                Tooltip::for_widget(&self).show(|ui: &mut Ui| {
                    ui.set_max_width(ui.spacing().tooltip_width);
                    ui.label(text)
                });
                self
            }
            Hand::Steering | Hand::Typing => self,
        }
    }
}
