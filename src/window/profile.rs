//! The player's preferences, records and drawings. `saving.rs` keeps them on disk.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::record::{Preferences, Progress};
use crate::setup::Blueprint;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerPreferences>();
    app.init_resource::<Records>();
    app.init_resource::<KeptBlueprints>();
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Deref, DerefMut)]
pub struct PlayerPreferences(pub Preferences);

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Records(pub Progress);

/// What was last drawn in each game's editor, by the name of the game.
#[derive(Resource, Default)]
pub struct KeptBlueprints {
    pub latest: BTreeMap<&'static str, Blueprint>,
    /// Those that have changed since they were last handed to the saver.
    pub unsaved: BTreeMap<&'static str, Blueprint>,
}

impl KeptBlueprints {
    pub fn get(&self, game: &str) -> Option<&Blueprint> {
        self.latest.get(game)
    }

    pub fn keep(&mut self, game: &'static str, blueprint: &Blueprint) {
        self.latest.insert(game, blueprint.clone());
        self.unsaved.insert(game, blueprint.clone());
    }
}
