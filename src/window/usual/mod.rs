//! A leaf: "How usual was this?", which sets a finished game among others like it.

mod dialog;
mod histogram;
mod sample;

use bevy::prelude::*;

#[cfg(test)]
pub use self::sample::Sample;

pub fn plugin(app: &mut App) {
    app.add_plugins((sample::plugin, dialog::plugin));
}
