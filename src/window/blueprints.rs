//! The player's drawings. One leaves this list only when they discard it.

use bevy::prelude::*;

use super::events::{Discard, TakeBack};
use super::session::Revision;
use super::states::Scene;
use crate::record::SaveId;
use crate::setup::{Blueprint, Setup};

pub fn plugin(app: &mut App) {
    app.init_resource::<Blueprints>();
    app.add_observer(on_discard);
    app.add_observer(on_take_back);
}

#[derive(Resource, Default)]
pub struct Blueprints {
    /// The one that was opened or changed last comes first.
    pub all: Vec<KeptBlueprint>,
}

pub struct KeptBlueprint {
    pub id: SaveId,
    pub revision: Revision,
    pub blueprint: Blueprint,
    /// It is no longer saved, but can be taken back for as long as the window is open.
    pub is_discarded: bool,
}

impl KeptBlueprint {
    pub fn scene(&self) -> Scene {
        match self.blueprint.rules {
            Setup::Chase(_) => Scene::Chase,
            Setup::Rover(_) => Scene::Rover,
        }
    }
}

impl Blueprints {
    /// Those that are not discarded.
    pub fn kept(&self) -> impl Iterator<Item = &KeptBlueprint> {
        self.all.iter().filter(|kept| !kept.is_discarded)
    }

    pub fn get(&self, id: SaveId) -> Option<&Blueprint> {
        let kept = self.kept().find(|kept| kept.id == id)?;
        Some(&kept.blueprint)
    }

    pub fn latest_in(&self, scene: Scene) -> Option<&Blueprint> {
        let kept = self.kept().find(|kept| kept.scene() == scene)?;
        Some(&kept.blueprint)
    }

    /// The id of a kept blueprint that is just like this one.
    pub fn id_of(&self, blueprint: &Blueprint) -> Option<SaveId> {
        let kept = self.kept().find(|kept| kept.blueprint == *blueprint)?;
        Some(kept.id)
    }

    /// Adds a blueprint, in place of the one with the same id if there is one.
    pub fn keep(&mut self, id: SaveId, blueprint: Blueprint) -> Revision {
        let revision = Revision::unused();
        self.remove(id);
        let kept = KeptBlueprint {
            id,
            revision,
            blueprint,
            is_discarded: false,
        };
        self.all.insert(0, kept);
        revision
    }

    pub fn remove(&mut self, id: SaveId) {
        self.all.retain(|kept| kept.id != id);
    }

    fn set_discarded(&mut self, id: SaveId, is_discarded: bool) {
        if let Some(kept) = self.all.iter_mut().find(|kept| kept.id == id) {
            kept.is_discarded = is_discarded;
        }
    }
}

/// Marks a blueprint as discarded. `saving` then removes its file.
fn on_discard(discard: On<Discard>, mut blueprints: ResMut<Blueprints>) {
    blueprints.set_discarded(discard.0, true);
}

/// Keeps a discarded blueprint after all. `saving` then writes it again.
fn on_take_back(take_back: On<TakeBack>, mut blueprints: ResMut<Blueprints>) {
    blueprints.set_discarded(take_back.0, false);
}
