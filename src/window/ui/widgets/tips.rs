//! Tips. Each names its key, and shows for the keyboard's focus as it does for the pointer.

use bevy_egui::egui::{Context, Id, Popup, RectAlign, Response, Tooltip, Ui};

use super::focus::{LastInput, scroll_to_focus};
use crate::window::app::InputEvent;
use crate::window::ui::keys::ActiveKeys;

/// The keys of a control that has no shortcut.
const BY_TAB: &str = "Tab, then Enter";

/// The keys that trigger an event, or else the way to reach any control.
pub fn keys_or_tab(ctx: &Context, event: &dyn InputEvent) -> String {
    let active: ActiveKeys = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    active.keys_for(event).unwrap_or(BY_TAB.into())
}

/// A taller control than this, such as a plot, gets its tip at the pointer rather than below it.
const TALL: f32 = 60.0;

/// Every control gets a tip, which also scrolls it into view when Tab reaches it.
pub trait WithTip: Sized {
    /// `keys` is only called if the tip is shown.
    fn with_tip_and(self, tip: &str, keys: impl FnOnce() -> String) -> Self;

    /// For a control that does what the keys of this event do.
    fn with_tip_for(self, tip: &str, event: &dyn InputEvent) -> Self;

    /// For a control with no shortcut.
    fn with_tip(self, tip: &str) -> Self {
        self.with_tip_and(tip, || BY_TAB.into())
    }
}

impl WithTip for Response {
    fn with_tip_for(self, tip: &str, event: &dyn InputEvent) -> Self {
        let ctx = self.ctx.clone();
        self.with_tip_and(tip, || keys_or_tab(&ctx, event))
    }

    fn with_tip_and(self, tip: &str, keys: impl FnOnce() -> String) -> Self {
        scroll_to_focus(&self);
        if !self.has_focus() && !self.contains_pointer() {
            return self;
        }
        let keys = keys();
        let text = format!("{tip}  ({keys})");
        match LastInput::of(&self.ctx) {
            LastInput::Pointer if self.rect.height() > TALL => self.on_hover_text_at_pointer(text),
            LastInput::Pointer => self.on_hover_text(&text).on_disabled_hover_text(text),
            LastInput::TabOrArrow if self.has_focus() && !Popup::is_any_open(&self.ctx) => {
                // Above the control, the tip hides only what Tab has already passed.
                let mut tooltip = Tooltip::for_widget(&self);
                tooltip.popup = tooltip.popup.align(RectAlign::TOP_START);
                tooltip.show(|ui: &mut Ui| {
                    ui.set_max_width(ui.spacing().tooltip_width);
                    let keys = keys.trim_start_matches("Tab, then ");
                    ui.label(format!("{tip}  ({keys})"))
                });
                self
            }
            LastInput::TabOrArrow | LastInput::OtherKey => self,
        }
    }
}
