//! The player's preferences and records. `saving` keeps them on disk.

use bevy::prelude::*;

use super::action::Action;
use crate::record::{Preferences, Progress};

pub fn plugin(app: &mut App) {
    app.init_resource::<Prefs>()
        .init_resource::<Records>()
        .add_observer(answer);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Deref)]
pub struct Prefs(pub Preferences);

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Records(pub Progress);

fn answer(action: On<Action>, mut preferences: ResMut<Prefs>) {
    if let Action::Prefer(chosen) = *action {
        preferences.0 = chosen.sanitised();
    }
}
