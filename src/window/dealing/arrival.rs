//! A game that is ready for its table, and the seating of it.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::game::Cancel;
use crate::record::{Document, Opened};
use crate::rover::Mission;
use crate::setup::{Setup, SetupError};
use crate::window::Scene;
use crate::window::notices::Notices;
use crate::window::table::{Staged, Table};

pub enum Arrival {
    Chase(Box<Table<Chase>>),
    Rover(Box<Table<Mission>>),
    /// The first of this many games in a file.
    FirstOf(usize, Box<Self>),
}

impl Arrival {
    pub fn prepare(document: Document, cancel: &Cancel) -> Result<Self, SetupError> {
        Ok(match document {
            Document::Fresh(Setup::Chase(setup)) => {
                Self::Chase(Box::new(Table::deal(setup, cancel)?))
            }
            Document::Fresh(Setup::Rover(setup)) => {
                Self::Rover(Box::new(Table::deal(setup, cancel)?))
            }
            Document::Recorded(opened, count @ 2..) => {
                Self::FirstOf(count, Box::new(Self::reopen(opened)))
            }
            Document::Recorded(opened, _) => Self::reopen(opened),
        })
    }

    fn reopen(opened: Opened) -> Self {
        match opened {
            Opened::Chase(game) => Self::Chase(Box::new(Table::reopen(game.0, game.1))),
            Opened::Rover(game) => Self::Rover(Box::new(
                Table::reopen(game.0, game.1).with_sequence_resumed(),
            )),
        }
    }

    /// The game that was saved when the window last closed. Going on with it is no second try.
    pub fn saved(opened: Opened) -> Self {
        let mut arrival = Self::reopen(opened);
        match &mut arrival {
            Self::Chase(table) => table.is_saved = true,
            Self::Rover(table) => (table.is_saved, table.controls.is_recognised) = (true, true),
            Self::FirstOf(..) => {}
        }
        arrival
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Chase(_) => Scene::Chase,
            Self::Rover(_) => Scene::Rover,
            Self::FirstOf(_, first) => first.scene(),
        }
    }

    pub fn install(self, world: &mut World) {
        match self {
            Self::Chase(table) => seat(world, *table, Self::Chase),
            Self::Rover(table) => seat(world, *table, Self::Rover),
            Self::FirstOf(count, first) => {
                world.resource_mut::<Notices>().warn(format!(
                    "This file holds {count} games. The first is shown."
                ));
                first.install(world);
            }
        }
    }
}

/// Games from the last run, or put aside in this one, that are neither taken up nor turned down.
#[derive(Resource, Default)]
pub struct Offers(Vec<Arrival>);

impl Offers {
    pub fn add(&mut self, game: Arrival) {
        self.take(game.scene());
        self.0.push(game);
    }

    pub fn take(&mut self, scene: Scene) -> Option<Arrival> {
        self.0.extract_if(.., |game| game.scene() == scene).next()
    }

    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.0.iter().map(Arrival::scene)
    }
}

fn seat<G: Staged>(world: &mut World, mut table: Table<G>, shelve: fn(Box<Table<G>>) -> Arrival) {
    if let Some(old) = world.remove_resource::<Table<G>>() {
        table.take_over_from(&old);
        // Only looking at another game must not cost the player their own.
        if old.is_in_progress() && (table.is_finished() || !G::is_played(&table)) {
            world
                .get_resource_or_init::<Offers>()
                .add(shelve(Box::new(old)));
        }
    }
    world.insert_resource(table);
    world.insert_resource(G::SCENE);
}
