//! Brings new games to the table. They are prepared in the background, since a large one is slow.

mod arrival;

use std::time::{Duration, Instant};

use bevy::prelude::*;

pub(crate) use arrival::{Arrival, Offers};

use crate::chase::Chase;
use crate::game::Seed;
use crate::record::Document;
use crate::rover::Mission;
use crate::setup::SetupError;
use crate::window::action::Action;
use crate::window::job::Job;
use crate::window::notices::Notices;
use crate::window::table::{Staged, Table};
use crate::window::wake::Wake;
use crate::window::{Phase, Scene};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dealer>()
        .init_resource::<Offers>()
        .add_message::<FileDragAndDrop>();
    app.add_observer(deal)
        .add_observer(deal_again::<Chase>)
        .add_observer(deal_again::<Mission>);
    app.add_observer(answer_offer);
    app.add_systems(Update, (open_dropped, take_delivery).in_set(Phase::Input));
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
            && self
                .since
                .is_some_and(|since| since.elapsed() > Duration::from_millis(300))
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

fn deal_again<G: Staged>(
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

fn answer_offer(action: On<Action>, mut offers: ResMut<Offers>, mut commands: Commands) {
    if let Action::Continue(scene) = *action
        && let Some(arrival) = offers.take(scene)
    {
        commands.queue(|world: &mut World| arrival.install(world));
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Action::Load(path_buf.clone()));
        }
    }
}

fn take_delivery(
    mut dealer: ResMut<Dealer>,
    mut notices: ResMut<Notices>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    if dealer.job.is_some() {
        if dealer.is_slow() {
            wake.poll()
        } else {
            wake.stir()
        }
    }
    match Job::finish(&mut dealer.job) {
        Some(Ok(arrival)) => commands.queue(|world: &mut World| arrival.install(world)),
        Some(Err(error)) => notices.warn(error),
        None => {}
    }
}
