//! How the player likes the window.

use bevy::prelude::*;

use crate::record::Preferences;
use crate::window::app::platform;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerPreferences>();
}

#[derive(Resource, Clone, Copy, PartialEq, Deref, DerefMut)]
pub struct PlayerPreferences(pub Preferences);

impl Default for PlayerPreferences {
    fn default() -> Self {
        Self(Preferences {
            reduced_motion: platform::prefers_reduced_motion(),
            ..default()
        })
    }
}
