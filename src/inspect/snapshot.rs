//! All that can be seen of a world at one instant, and what has changed between two instants.

use std::sync::Arc;

use bevy::ecs::change_detection::Tick;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Difference, Field, Target, fields_of};
use crate::game::{Kind, Observed, View};
use crate::grid::Position;

/// One component of one entity, or one resource, before and after.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// `None` for a resource.
    pub owner: Option<Target>,
    /// The cell that the owner is on, or was last on.
    pub at: Option<Position>,
    pub effect: Effect,
    pub kind: Kind,
    pub before: Option<Arc<[Field]>>,
    pub after: Option<Arc<[Field]>>,
}

/// What happened to the entity that a change belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It was there before and after, and the component was changed, inserted or removed.
    Altered,
    Spawned,
    Despawned,
    /// It was there all along, but hidden.
    Sighted,
}

/// Every component of every entity in sight. The resources stand together under `None`.
#[derive(Default)]
pub(super) struct Snapshot {
    owners: HashMap<Option<Target>, Owner>,
    taken: Tick,
}

#[derive(Default)]
struct Owner {
    at: Option<Position>,
    spawned: Tick,
    components: Vec<Copied>,
}

struct Copied {
    kind: &'static Kind,
    written: Tick,
    fields: Arc<[Field]>,
}

impl Snapshot {
    pub fn of<G: Observed>(view: View) -> Self {
        Self::default().renewed::<G>(view)
    }

    /// A later snapshot of the same world.
    ///
    /// Bevy notes when each component was last written, which is how `Changed<C>` works. What has
    /// not been written since this snapshot is shared with it, and is not read again.
    pub fn renewed<G: Observed>(&self, view: View) -> Self {
        let mut owners = HashMap::<_, Owner>::with_capacity(self.owners.len());
        for entity in view.entities() {
            let target = Target::of(entity);
            let kinds = target.map_or(G::RESOURCES, |_| G::COMPONENTS);
            let earlier = self.owners.get(&target);
            let owner = owners.entry(target).or_default();
            owner.at = entity.get().copied();
            owner.spawned = entity.spawn_tick();
            for kind in kinds {
                let Some((component, written)) = kind.read(entity) else {
                    continue;
                };
                let fields = match earlier.and_then(|earlier| earlier.get(kind)) {
                    Some(copied) if copied.written == written => copied.fields.clone(),
                    _ => fields_of(component).into(),
                };
                owner.components.push(Copied {
                    kind,
                    written,
                    fields,
                });
            }
        }
        Self {
            owners,
            taken: view.tick(),
        }
    }

    /// What differs in a later snapshot: the entities in order, and then the resources.
    pub fn changes_to<G: Observed>(&self, later: &Self) -> Vec<Change> {
        let is_gone = |owner: &&Option<Target>| !later.owners.contains_key(*owner);
        let gone = self.owners.keys().filter(is_gone);
        let mut changes = Vec::new();
        for &owner in later.owners.keys().chain(gone) {
            let (old, new) = (self.owners.get(&owner), later.owners.get(&owner));
            let effect = match (old, new) {
                (Some(old), Some(new)) if old.is_like(new) => continue,
                (Some(_), Some(_)) => Effect::Altered,
                (_, None) => Effect::Despawned,
                (None, Some(new)) if new.spawned.is_newer_than(self.taken, later.taken) => {
                    Effect::Spawned
                }
                (None, Some(_)) => Effect::Sighted,
            };
            for kind in owner.map_or(G::RESOURCES, |_| G::COMPONENTS) {
                let fields = |owner: Option<&Owner>| Some(owner?.get(kind)?.fields.clone());
                let (before, after) = (fields(old), fields(new));
                if before != after {
                    changes.push(Change {
                        owner,
                        at: [new, old].into_iter().find_map(|owner| owner?.at),
                        effect,
                        kind: *kind,
                        before,
                        after,
                    });
                }
            }
        }
        changes.sort_by_key(|change| (change.owner.is_none(), change.owner));
        changes
    }
}

impl Owner {
    fn get(&self, kind: &Kind) -> Option<&Copied> {
        self.components.iter().find(|copied| copied.kind == kind)
    }

    fn is_like(&self, other: &Self) -> bool {
        let mine = self.components.iter().map(|it| (it.kind, &it.fields));
        mine.eq(other.components.iter().map(|it| (it.kind, &it.fields)))
    }
}

impl Change {
    /// The fields that differ, if the component is there both before and after.
    pub fn differences(&self) -> Vec<Difference> {
        let (Some(before), Some(after)) = (&self.before, &self.after) else {
            return Vec::new();
        };
        let differences = after.iter().map(|field| field.difference_from(before));
        differences.flatten().collect()
    }

    /// The cells that it is about: its owner's, or those that a resource has newly noted.
    pub fn cells(&self) -> Vec<Position> {
        match (self.owner, &self.before, &self.after) {
            (None, Some(before), Some(after)) => {
                let cells = after.iter().flat_map(|field| field.added_cells(before));
                cells.collect()
            }
            _ => self.at.into_iter().collect(),
        }
    }
}
