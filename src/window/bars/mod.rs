//! What stands over every scene: the top bar, the banner under it, and the notices.

mod banner;
mod toasts;
mod top_bar;

use bevy::prelude::*;

pub use self::top_bar::{details_action, file_actions, play_action};

pub fn plugin(app: &mut App) {
    app.add_plugins((top_bar::plugin, banner::plugin, toasts::plugin));
}
