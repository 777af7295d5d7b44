//! What the inspector may see of a chase, which is everything.

use bevy::prelude::*;

use super::city::City;
use super::state::Buildings;
use super::turn::{CurrentMove, Gang, Turn};
use super::{Chase, ChaseEvent, Jewel, components, rules};
use crate::game::{Chain, Kind, Observed, View};
use crate::grid::Position;

impl Observed for Chase {
    const COMPONENTS: &[Kind] = components::KINDS;
    const RESOURCES: &[Kind] = &[
        Kind::of::<Gang>(include_str!("turn.rs")),
        Kind::of::<Turn>(include_str!("turn.rs")),
        Kind::of::<City>(include_str!("city.rs")),
    ];

    fn chain() -> Chain {
        rules::one_move::<Jewel>()
    }

    fn set_schedule(&mut self, schedule: Schedule) {
        self.one_move = schedule;
    }

    fn events_in(world: &World) -> &[ChaseEvent] {
        &world.resource::<CurrentMove>().events
    }

    fn is_seen(_: &World, _: EntityRef) -> bool {
        true
    }

    fn seen(&self) -> View<'_> {
        View::whole(&self.world)
    }

    fn things(&self) -> impl Iterator<Item = Option<Entity>> {
        let (city, buildings) = (self.world.resource(), self.world.resource());
        self.size().cells().map(|at| thing_on(city, buildings, at))
    }
}

impl Chase {
    /// The jewel or the building on a cell.
    pub(crate) fn thing_at(&self, at: Position) -> Option<EntityRef<'_>> {
        let thing = thing_on(self.world.resource(), self.world.resource(), at)?;
        self.view().entity(thing)
    }
}

fn thing_on(city: &City, buildings: &Buildings, at: Position) -> Option<Entity> {
    if city.streets().contains(at) {
        city.loot_at(at)
    } else {
        buildings.entity_at(at)
    }
}
