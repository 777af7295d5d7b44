//! The player's preferences, records and drawings. `saving.rs` keeps them on disk.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::record::{Drawings, Preferences, Progress};
use crate::setup::Blueprint;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerPreferences>();
    app.init_resource::<Records>();
    app.init_resource::<KeptDrawings>();
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Deref, DerefMut)]
pub struct PlayerPreferences(pub Preferences);

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Records(pub Progress);

/// What was last drawn in each game's editor, by the name of the game.
#[derive(Resource, Default)]
pub struct KeptDrawings {
    pub by_game: BTreeMap<&'static str, Drawings>,
    /// Those that have changed since they were last handed to the saver.
    pub unsaved: BTreeMap<&'static str, Drawings>,
}

impl KeptDrawings {
    pub fn get(&self, game: &str) -> Option<&Blueprint> {
        Some(&self.by_game.get(game)?.latest)
    }

    pub fn keep(&mut self, game: &'static str, before: &Blueprint, after: &Blueprint) {
        let first = || Drawings::of(before.clone());
        let drawings = self.by_game.entry(game).or_insert_with(first);
        drawings.follow(before, after);
        self.unsaved.insert(game, drawings.clone());
    }
}
