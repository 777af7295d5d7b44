//! Tips. Each names its key, and shows for the keyboard's focus as it does for the pointer.

use bevy_egui::egui::{Popup, RectAlign, Response, Tooltip, Ui};

use super::keyboard::{Hand, follow_focus};

/// The keys of a control that has no shortcut.
pub const BY_TAB: &str = "Tab, then Enter";

/// Under anything taller, such as a plot, a tip would be far from what it is about.
const TALL: f32 = 60.0;

pub trait Explain {
    fn explain(self, tip: &str, keys: &str) -> Self;
}

impl Explain for Response {
    fn explain(self, tip: &str, keys: &str) -> Self {
        follow_focus(&self);
        if !self.has_focus() && !self.contains_pointer() {
            return self;
        }
        let text = |keys| format!("{tip}  ({keys})");
        match Hand::of(&self.ctx) {
            Hand::Pointing if self.rect.height() > TALL => {
                self.on_hover_text_at_pointer(text(keys))
            }
            Hand::Pointing => self
                .on_hover_text(text(keys))
                .on_disabled_hover_text(text(keys)),
            Hand::Steering if self.has_focus() && !Popup::is_any_open(&self.ctx) => {
                // Above, it hides only what Tab has already passed.
                let mut tooltip = Tooltip::for_widget(&self);
                tooltip.popup = tooltip.popup.align(RectAlign::TOP_START);
                tooltip.show(|ui: &mut Ui| {
                    ui.set_max_width(ui.spacing().tooltip_width);
                    ui.label(text(keys.trim_start_matches("Tab, then ")))
                });
                self
            }
            Hand::Steering | Hand::Typing => self,
        }
    }
}
