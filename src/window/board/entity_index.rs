//! Finds the board's decorations, such as wheel marks, by where they are.

use std::hash::Hash;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;

pub type EntityIndex<K> = HashMap<K, Entity>;

/// Spawns and despawns until the index holds exactly the wanted keys. Other entities are kept.
pub fn match_entities<K: Copy + Eq + Hash>(
    index: &mut EntityIndex<K>,
    wanted: impl Iterator<Item = K>,
    commands: &mut Commands,
    mut spawn: impl FnMut(&mut Commands, K) -> Entity,
) {
    let wanted: HashSet<K> = wanted.collect();
    for (_, entity) in index.extract_if(|key, _| !wanted.contains(key)) {
        commands.entity(entity).despawn();
    }
    for key in wanted {
        index.entry(key).or_insert_with(|| spawn(commands, key));
    }
}
