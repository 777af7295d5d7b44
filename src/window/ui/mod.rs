//! All that egui draws round a scene: the layout, the bars, the dialogs, the widgets and the keys.
//!
//! It knows neither game. A scene tells it what to say through the `Briefing`.

mod banner;
mod briefing;
mod egui_setup;
mod general_keys;
mod help;
pub mod keys;
mod layout;
mod menu;
mod modal;
mod navigation;
mod offers;
mod settings;
mod side_panel;
mod steady_controls;
pub mod theme;
mod toasts;
mod top_bar;
pub mod widgets;

use bevy::prelude::*;

pub use self::banner::{Banner, Urgency};
pub use self::briefing::{Briefing, BriefingLine, Verdict};
#[cfg(test)]
pub use self::help::HELP;
pub use self::help::HelpPage;
pub use self::layout::{FINGER, WindowLayout, WindowShape};
pub use self::modal::{modal, modal_with_footer, while_open};
pub use self::navigation::close_dialog_on;
pub use self::offers::Offers;
#[cfg(test)]
pub use self::settings::SETTINGS;
pub use self::side_panel::side_panel;
pub use self::steady_controls::{FingerTimer, ShownControls};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        egui_setup::plugin,
        layout::plugin,
        navigation::plugin,
        steady_controls::plugin,
        keys::plugin,
        general_keys::plugin,
        briefing::plugin,
        offers::plugin,
    ));
    app.add_plugins((top_bar::plugin, banner::plugin, toasts::plugin));
    app.add_plugins((menu::plugin, help::plugin, settings::plugin));
}
