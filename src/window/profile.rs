//! The player's preferences and records. `saving` keeps them on disk.

use bevy::prelude::*;

use crate::record::Preferences;
pub(crate) use crate::record::Records;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerPreferences>();
    app.init_resource::<Records>();
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Deref, DerefMut)]
pub struct PlayerPreferences(pub Preferences);
