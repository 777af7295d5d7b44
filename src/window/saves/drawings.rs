//! The player's drawings. One leaves this list only when they discard it.

use bevy::prelude::*;

use super::unfinished::{Discard, TakeBack};
use crate::record::{Revision, SaveId};
use crate::setup::Blueprint;

pub fn plugin(app: &mut App) {
    app.init_resource::<Drawings>();
    app.add_observer(on_discard);
    app.add_observer(on_take_back);
}

#[derive(Resource, Default)]
pub struct Drawings {
    /// The one that was opened or changed last comes first.
    pub all: Vec<KeptDrawing>,
    /// The one that is being worked on, which no other window can take away.
    pub open: Option<SaveId>,
}

pub struct KeptDrawing {
    pub id: SaveId,
    pub revision: Revision,
    pub blueprint: Blueprint,
    /// It is no longer saved, but can be taken back for as long as the window is open.
    pub is_discarded: bool,
}

impl Drawings {
    /// Those that are not discarded.
    pub fn kept(&self) -> impl Iterator<Item = &KeptDrawing> {
        self.all.iter().filter(|kept| !kept.is_discarded)
    }

    pub fn get(&self, id: SaveId) -> Option<&Blueprint> {
        let kept = self.kept().find(|kept| kept.id == id)?;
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
        let kept = KeptDrawing {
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

/// Marks a blueprint as discarded. `writing.rs` then removes its file.
fn on_discard(discard: On<Discard>, mut drawings: ResMut<Drawings>) {
    drawings.set_discarded(discard.0, true);
}

/// Keeps a discarded blueprint after all. `writing.rs` then writes it again.
fn on_take_back(take_back: On<TakeBack>, mut drawings: ResMut<Drawings>) {
    drawings.set_discarded(take_back.0, false);
}
