//! What the inspector may see of a mission: the rover, and what the mapper knows of.
//!
//! The world holds the true map, so every way into it from outside goes through [`View`].

use bevy::prelude::*;

use super::rules::{self, CurrentCommand, MissionProgress, Surface};
use super::{Appearance, Mapper, Mission, Rover, RoverEvent, Tile, components};
use crate::game::{Chain, Game, Kind, Observed, View};
use crate::grid::Position;

impl Observed for Mission {
    const COMPONENTS: &[Kind] = components::KINDS;
    const RESOURCES: &[Kind] = &[
        Kind::of::<Mapper>(include_str!("mapper.rs")),
        Kind::of::<MissionProgress>(include_str!("rules/mod.rs")),
    ];

    fn chain() -> Chain {
        rules::one_command()
    }

    fn set_schedule(&mut self, schedule: Schedule) {
        self.one_command = schedule;
    }

    fn events_in(world: &World) -> &[RoverEvent] {
        &world.resource::<CurrentCommand>().events
    }

    fn is_seen(world: &World, entity: EntityRef) -> bool {
        match entity.get::<Position>() {
            Some(&at) if !entity.contains::<Rover>() => {
                // A buried trap has no appearance, so it stays hidden on a cell that is mapped.
                entity.contains::<Appearance>() && world.resource::<Mapper>().tile(at).is_some()
            }
            _ => true,
        }
    }

    fn seen(&self) -> View<'_> {
        View::seen::<Self>(&self.world)
    }

    fn view(&self) -> View<'_> {
        if self.is_over() {
            View::whole(&self.world)
        } else {
            self.seen()
        }
    }

    fn things(&self) -> impl Iterator<Item = Option<Entity>> {
        let is_over = self.is_over();
        let surface = self.world.resource::<Surface>().values().iter();
        let cells = surface.zip(self.mapper().tiles().values());
        // The mapper takes a buried trap for ground.
        cells.map(move |(&thing, &mapped)| {
            thing.filter(|_| is_over || mapped.is_some_and(|tile| tile != Tile::Ground))
        })
    }
}

impl Mission {
    /// What is known to stand on a cell. Plain ground is no entity.
    pub(crate) fn thing_at(&self, at: Position) -> Option<EntityRef<'_>> {
        let thing = (*self.world.resource::<Surface>().get(at)?)?;
        self.view().entity(thing)
    }
}
