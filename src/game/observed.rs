//! What a game lets the inspector see: its chain, its kinds of component, and a view of its world.

use std::fmt;

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;

use super::source::summary_of;
use super::{Chain, Game};

/// A game whose world can be looked into. Nothing here is used until somebody looks.
pub(crate) trait Observed: Game + Sized {
    /// The components that its entities can have, in the order in which a card lists them.
    const COMPONENTS: &[Kind];
    /// The resources that say how the game stands.
    const RESOURCES: &[Kind];

    /// The systems that make one move.
    fn chain() -> Chain;
    /// From now on this schedule makes the moves.
    fn set_schedule(&mut self, schedule: Schedule);
    /// What the move that is being made in this world has done so far.
    fn events_in(world: &World) -> &[Self::Event];
    /// Whether the player has seen this entity in the course of play.
    fn is_seen(world: &World, entity: EntityRef) -> bool;
    /// What has been seen of the world in the course of play.
    fn seen(&self) -> View<'_>;
    /// What the player may see now, which can be more once the game is over.
    fn view(&self) -> View<'_> {
        self.seen()
    }
    /// For each cell in reading order, the thing of that view which lies or stands on it.
    fn things(&self) -> impl Iterator<Item = Option<Entity>>;
}

/// One type of component or resource.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    name: fn() -> &'static str,
    /// The text of the file that declares it.
    file: &'static str,
    read: fn(EntityRef<'_>) -> Option<(&dyn Reflect, Tick)>,
}

impl Kind {
    pub const fn of<C: Component + Reflect + TypePath>(file: &'static str) -> Self {
        Self {
            name: C::short_type_path,
            file,
            read: |entity| {
                let component = entity.get_ref::<C>()?;
                let changed = component.last_changed();
                Some((component.into_inner(), changed))
            },
        }
    }

    /// Its name in Rust, such as `Bag<Jewel>`.
    pub fn name(&self) -> &'static str {
        (self.name)()
    }

    /// What it is for: the first paragraph of its doc comment.
    pub fn purpose(&self) -> String {
        let without_generics = self.name().split('<').next().unwrap_or_default();
        summary_of(self.file, without_generics)
    }

    /// The entity's component of this kind, and when a system last had it to write.
    pub fn read<'w>(&self, entity: EntityRef<'w>) -> Option<(&'w dyn Reflect, Tick)> {
        (self.read)(entity)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A game's world, less the entities that are hidden from the player.
#[derive(Clone, Copy)]
pub(crate) struct View<'w> {
    world: &'w World,
    is_shown: fn(&World, EntityRef) -> bool,
}

impl<'w> View<'w> {
    /// What has been seen in the course of play.
    pub fn seen<G: Observed>(world: &'w World) -> Self {
        Self {
            world,
            is_shown: G::is_seen,
        }
    }

    /// All that there is.
    pub fn whole(world: &'w World) -> Self {
        Self {
            world,
            is_shown: |_, _| true,
        }
    }

    /// Resources are entities too, so they are among these.
    pub fn entities(self) -> impl Iterator<Item = EntityRef<'w>> {
        let entities = self.world.iter_entities();
        entities.filter(move |&entity| (self.is_shown)(self.world, entity))
    }

    pub fn entity(self, entity: Entity) -> Option<EntityRef<'w>> {
        let entity = self.world.get_entity(entity).ok();
        entity.filter(|&entity| (self.is_shown)(self.world, entity))
    }

    /// The world's clock, which moves on with each system that runs.
    pub fn tick(self) -> Tick {
        self.world.read_change_tick()
    }
}
