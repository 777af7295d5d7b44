//! Brings new games to the table. They are prepared in the background, since a large one is slow.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Staged, Table};
use crate::chase::Chase;
use crate::game::{Cancel, Seed};
use crate::record::{Document, Opened};
use crate::rover::Mission;
use crate::setup::{Setup, SetupError};
use crate::window::action::Action;
use crate::window::job::Job;
use crate::window::notices::Notices;
use crate::window::saving::Offers;
use crate::window::wake::Wake;
use crate::window::{Phase, Scene};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dealer>()
        .add_observer(deal)
        .add_systems(Update, take_delivery.in_set(Phase::Input));
}

/// A game that is ready for its table.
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
            Opened::Rover(game) => {
                Self::Rover(Box::new(Table::reopen(game.0, game.1).with_sequence_resumed()))
            }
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

    pub fn install(self, world: &mut World) {
        match self {
            Self::Chase(table) => seat(world, *table, Self::Chase),
            Self::Rover(table) => seat(world, *table, Self::Rover),
            Self::FirstOf(count, first) => {
                world
                    .resource_mut::<Notices>()
                    .warn(format!("This file holds {count} games. The first is shown."));
                first.install(world);
            }
        }
    }
}

fn seat<G: Staged>(world: &mut World, mut table: Table<G>, shelve: fn(Box<Table<G>>) -> Arrival) {
    table.news = vec![super::News::Jumped];
    if let Some(old) = world.remove_resource::<Table<G>>() {
        table.revision = old.revision + 1;
        // At instant speed the new game would be over before it was seen.
        table.speed = if old.speed == super::Speed::Instant { table.speed } else { old.speed };
        // Only looking at another game must not cost the player their own.
        if old.is_in_progress() && (table.is_finished || !G::is_played(&table)) {
            world.get_resource_or_init::<Offers>().add(G::SCENE, shelve(Box::new(old)));
        }
    }
    world.insert_resource(table);
    world.insert_resource(G::SCENE);
}

/// The game being prepared, if any.
#[derive(Resource, Default)]
pub struct Dealer {
    job: Option<Job<Result<Arrival, SetupError>>>,
    since: Option<Instant>,
}

impl Dealer {
    /// Whether it is taking long enough to be worth mentioning.
    pub fn is_slow(&self) -> bool {
        self.job.is_some()
            && self.since.is_some_and(|since| since.elapsed() > Duration::from_millis(300))
    }

    fn order(&mut self, document: impl FnOnce() -> Result<Document, SetupError> + Send + 'static) {
        self.job = Some(Job::start(|cancel| Arrival::prepare(document()?, cancel)));
        self.since = Some(Instant::now());
    }
}

fn deal(action: On<Action>, mut dealer: ResMut<Dealer>) {
    match action.clone() {
        Action::Start(setup) => dealer.order(|| Ok(Document::Fresh(*setup))),
        Action::Load(path) => dealer.order(move || Ok(Document::open(&path)?)),
        Action::Escape => dealer.job = None,
        _ => {}
    }
}

pub fn deal_again<G: Staged>(
    action: On<Action>,
    scene: Res<Scene>,
    table: Res<Table<G>>,
    mut commands: Commands,
) {
    let setup = match *action {
        _ if *scene != G::SCENE => return,
        Action::Again => table.setup.clone(),
        // One stray letter must not throw away a game that someone is playing.
        Action::Another if !table.is_in_progress() => G::successor(&table, Seed::random()),
        _ => return,
    };
    commands.trigger(Action::Start(Box::new(G::wrap(setup))));
}

fn take_delivery(
    mut dealer: ResMut<Dealer>,
    mut notices: ResMut<Notices>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    if dealer.job.is_some() {
        if dealer.is_slow() { wake.poll() } else { wake.stir() }
    }
    match Job::finish(&mut dealer.job) {
        Some(Ok(arrival)) => commands.queue(|world: &mut World| arrival.install(world)),
        Some(Err(error)) => notices.warn(error),
        None => {}
    }
}
