//! A chase at rest: copied out of its world, and spawned back into one.

use std::sync::Arc;

use bevy::prelude::*;

use super::city::City;
use super::components::{Active, Bag, Building, Career, Greedy, Loose, Takings};
use super::rules::Rules;
use super::streets::Streets;
use super::turn::{Chance, CurrentMove, FigureIndex, Gang, Turn};
use super::{ChaseSettings, Jewel, Layout, Loot, OfficerId, RobberId};
use crate::game::Seed;
use crate::grid::{Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChaseState<L: Loot = Jewel> {
    pub(super) settings: ChaseSettings,
    pub(super) size: Size,
    pub(super) buildings: Arc<[Position]>,
    pub(super) seed: Seed,
    pub(super) turn: Turn,
    pub(super) street: Vec<(Position, L)>,
    pub(super) robbers: Vec<RobberState<L>>,
    pub(super) officers: Vec<(Position, Takings)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RobberState<L: Loot> {
    /// `None` once arrested.
    pub at: Option<Position>,
    pub greedy: bool,
    pub bag: Bag<L>,
    pub career: Career,
}

/// The cells that are built on, and their entities in the same order.
#[derive(Resource, Default)]
pub(super) struct Buildings {
    pub cells: Arc<[Position]>,
    entities: Vec<Entity>,
}

impl Buildings {
    pub fn entity_at(&self, at: Position) -> Option<Entity> {
        let nth = self.cells.binary_search(&at).ok()?;
        self.entities.get(nth).copied()
    }
}

impl<L: Loot> ChaseState<L> {
    /// The moment before the first move.
    pub fn opening(layout: &Layout, settings: ChaseSettings, seed: Seed) -> Self {
        let robber = |greedy| {
            move |&at| RobberState {
                at: Some(at),
                greedy,
                bag: Bag::empty(),
                career: default(),
            }
        };
        Self {
            settings,
            size: layout.size,
            buildings: layout.buildings.as_slice().into(),
            seed,
            turn: Turn::FIRST,
            street: layout
                .jewels
                .iter()
                .map(|&at| (at, L::scattered_at(at)))
                .collect(),
            robbers: layout
                .ordinary
                .iter()
                .map(robber(false))
                .chain(layout.greedy.iter().map(robber(true)))
                .collect(),
            officers: layout.police.iter().map(|&at| (at, default())).collect(),
        }
    }

    pub(super) fn read(world: &World) -> Self {
        let city = world.resource::<City>();
        let figures = world.resource::<FigureIndex>();
        let robber = |&entity: &Entity| {
            let robber = world.entity(entity);
            Some(RobberState {
                at: robber.get().copied(),
                greedy: robber.contains::<Greedy>(),
                bag: robber.get::<Bag<L>>()?.clone(),
                career: *robber.get()?,
            })
        };
        Self {
            settings: world.resource::<Rules>().0,
            size: city.size(),
            buildings: world.resource::<Buildings>().cells.clone(),
            seed: world.resource::<Chance>().seed,
            turn: *world.resource(),
            street: city
                .loot()
                .filter_map(|(at, loot)| Some((at, world.get::<Loose<L>>(loot)?.0.clone())))
                .collect(),
            robbers: figures.robbers.iter().filter_map(robber).collect(),
            officers: figures
                .officers
                .iter()
                .filter_map(|&entity| Some((*world.get(entity)?, *world.get(entity)?)))
                .collect(),
        }
    }

    /// Replaces whatever chase the world holds with this one.
    pub(super) fn spawn(&self, world: &mut World) {
        let mut city = self.empty_city(world);
        let mut figures = world.remove_resource::<FigureIndex>().unwrap_or_default();
        for entity in figures.robbers.drain(..).chain(figures.officers.drain(..)) {
            world.despawn(entity);
        }

        let loot = world.spawn_batch(
            self.street
                .iter()
                .map(|(at, loot)| (Loose(loot.clone()), *at)),
        );
        for (entity, (at, _)) in loot.zip(&self.street) {
            city.drop_loot(*at, entity);
        }
        let mut gang = Gang::default();
        for (id, robber) in (1..).map(RobberId).zip(&self.robbers) {
            let mut entity = world.spawn((id, robber.bag.clone(), robber.career));
            if robber.greedy {
                entity.insert(Greedy);
            }
            if let Some(at) = robber.at {
                entity.insert((Active, at));
                city.enter(at, id.into());
                gang.at_large += 1;
            }
            gang.haul += robber.bag.worth();
            figures.robbers.push(entity.id());
        }
        for (id, &(at, takings)) in (1..).map(OfficerId).zip(&self.officers) {
            city.enter(at, id.into());
            figures.officers.push(world.spawn((id, at, takings)).id());
        }

        world.insert_resource(city);
        world.insert_resource(figures);
        world.insert_resource(gang);
        world.insert_resource(self.turn);
        world.insert_resource(Rules(self.settings));
        world.insert_resource(Chance {
            seed: self.seed,
            recorded: Vec::new(),
            decided: Vec::new(),
        });
        world.get_resource_or_init::<CurrentMove>().events.clear();
    }

    /// Takes the city out of the world and clears it. It is built anew only if its streets differ.
    fn empty_city(&self, world: &mut World) -> City {
        if let Some(mut city) = world.remove_resource::<City>() {
            for loot in city.clear() {
                world.despawn(loot);
            }
            if city.size() == self.size && world.resource::<Buildings>().cells == self.buildings {
                return city;
            }
        }
        let old = world.remove_resource::<Buildings>().unwrap_or_default();
        for building in old.entities {
            world.despawn(building);
        }
        let buildings = self.buildings.iter().map(|&at| (Building, at));
        let entities = world.spawn_batch(buildings).collect();
        let cells = self.buildings.clone();
        world.insert_resource(Buildings { cells, entities });
        City::new(Streets::new(self.size, &self.buildings))
    }
}
