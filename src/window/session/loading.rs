//! Starts games. Each is prepared in the background, because a large one is slow.
//!
//! A game that is ready becomes an [`Arrival`], and `replace_game` then puts it in place. No other
//! system ever replaces a session, so one that runs between the two sees every game that leaves.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::playable::Playable;
use super::playback::Playback;
use crate::chase::Chase;
use crate::game::{Seed, run_to_end};
use crate::record::{Session, Speed};
use crate::rover::Mission;
use crate::setup::{Setup, SetupError};
use crate::window::app::{
    AskForNewGame, Dismiss, InputEvent, Job, JobContext, LoadGame, LoadOnNewSeed, LoadSet,
    NextGame, Notices, PlayerPreferences, Redraw, Scene, UpdateSet,
};
use crate::window::ui::widgets::Action;
use crate::window::ui::{Banner, Briefing, Offers, Urgency, close_dialog_on};

pub fn plugin(app: &mut App) {
    app.init_resource::<Loading>();
    app.add_systems(First, finish_loading.in_set(LoadSet::Finish));
    app.add_systems(Update, mention_slow_loading.in_set(UpdateSet::Brief));
    app.add_observer(on_load_game);
    app.add_observer(close_dialog_on::<LoadGame>);
    app.add_observer(on_load_on_new_seed);
    app.add_observer(close_dialog_on::<LoadOnNewSeed>);
    app.add_observer(on_dismiss);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(First, replace_game::<G>.in_set(LoadSet::Replace));
    app.add_observer(on_next_game::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_ask_for_new_game::<G>.run_if(in_state(G::SCENE)));
}

/// The game that is being prepared, if any. The job gives the commands that make it arrive.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Loading(Job<Result<CommandQueue, SetupError>>);

/// A game that is about to take the place of the one in its scene.
#[derive(Resource)]
pub(crate) struct Arrival<G: Playable>(pub Session<G>);

/// Triggered when another game has taken the place of the one in this scene.
#[derive(Event)]
pub struct GameReplaced(pub Scene);

/// Adds a resource that goes back to its default whenever the scene gets another game.
pub fn init_game_resource<R: Resource + Default>(app: &mut App, scene: Scene) {
    app.init_resource::<R>();
    app.add_observer(move |replaced: On<GameReplaced>, mut commands: Commands| {
        if replaced.0 == scene {
            commands.insert_resource(R::default());
        }
    });
}

/// Gives a scene the game that it starts with.
pub fn insert_first_game<G: Playable>(app: &mut App, setup: G::Setup) {
    let session = run_to_end(Session::<G>::new(setup));
    app.insert_resource(session.expect("the default settings can be met"));
}

/// Makes the board of a new game, and gives the commands that bring the game in.
pub async fn prepare_game(setup: Setup) -> Result<CommandQueue, SetupError> {
    let mut remarks: Vec<_> = setup.remarks().iter().map(ToString::to_string).collect();
    if let Setup::Chase(setup) = &setup {
        remarks.extend(setup.bribe_notice(false));
    }
    let mut commands = match setup {
        Setup::Chase(setup) => arrival_of(Session::<Chase>::new(setup).await?),
        Setup::Rover(setup) => arrival_of(Session::<Mission>::new(setup).await?),
    };
    commands.push(move |world: &mut World| {
        for remark in remarks {
            world.resource_mut::<Notices>().warn(remark);
        }
    });
    Ok(commands)
}

/// The commands that bring a game in.
pub fn arrival_of<G: Playable>(session: Session<G>) -> CommandQueue {
    let mut commands = CommandQueue::default();
    commands.push(|world: &mut World| world.insert_resource(Arrival(session)));
    commands
}

/// Starts preparing a game, in place of any other that is being prepared.
fn on_load_game(load: On<LoadGame>, mut loading: ResMut<Loading>) {
    loading.start(prepare_game(*load.0.clone()));
}

/// The same on a new seed. Over buried traps, not every seed will do.
fn on_load_on_new_seed(load: On<LoadOnNewSeed>, mut loading: ResMut<Loading>) {
    let setup = load.0.on_seed(Seed::random());
    loading.start(async move {
        let Setup::Rover(setup) = setup else {
            return prepare_game(setup).await;
        };
        let (setup, no_room) = setup.on_fair_seed().await;
        let mut commands = prepare_game(Setup::Rover(setup)).await?;
        if let Some(no_room) = no_room {
            commands.push(move |world: &mut World| world.resource_mut::<Notices>().warn(no_room));
        }
        Ok(commands)
    });
}

/// Starts the shown game again, or one like it.
fn on_next_game<G: Playable>(next: On<NextGame>, session: Res<Session<G>>, mut commands: Commands) {
    let same = G::any_setup(session.setup.clone());
    match *next {
        NextGame::Same => LoadGame::of(same).trigger(&mut commands),
        NextGame::OnAnotherSeed => LoadOnNewSeed(Box::new(same)).trigger(&mut commands),
    }
}

/// Starts the next game. Its key is a plain letter, which is too easily hit in the middle of play.
fn on_ask_for_new_game<G: Playable>(
    _: On<AskForNewGame>,
    session: Res<Session<G>>,
    briefing: Res<Briefing>,
    mut commands: Commands,
) {
    if session.is_played() && !session.is_finished() {
        return;
    }
    match &briefing.next_game {
        Some(next_game) => next_game.trigger(&mut commands),
        None => NextGame::OnAnotherSeed.trigger(&mut commands),
    }
}

/// Cancels the loading.
fn on_dismiss(_: On<Dismiss>, mut loading: ResMut<Loading>) {
    loading.cancel();
}

/// Offers a banner while the loading takes long.
fn mention_slow_loading(loading: Res<Loading>, mut offers: ResMut<Offers>) {
    if loading.is_slow() {
        let mut banner = Banner::new(Urgency::Waiting, "Preparing the game…");
        banner.close = Some(Action::new("Cancel", "Stay with this game", Dismiss));
        offers.banners.push(banner);
    }
}

/// Brings the game in once it is ready, or says why it cannot be played.
fn finish_loading(mut loading: ResMut<Loading>, mut context: JobContext, mut commands: Commands) {
    match loading.take_answer(&mut context) {
        Some(Ok(mut queue)) => commands.append(&mut queue),
        Some(Err(error)) => context.notices.warn(error),
        None => {}
    }
}

/// Puts a game that has arrived in the place of the old one, and shows it.
fn replace_game<G: Playable>(world: &mut World) {
    let Some(Arrival(session)) = world.remove_resource::<Arrival<G>>() else {
        return;
    };
    // At instant speed the new game would be over before it was seen.
    let mut preferences = world.resource_mut::<PlayerPreferences>();
    if preferences.speed::<G>() == Speed::Instant {
        preferences.set_speed::<G>(Speed::Normal);
    }
    world.insert_resource(G::Controls::default());
    world.insert_resource(Playback::for_new(&session));
    world.insert_resource(session);
    world.trigger(GameReplaced(G::SCENE));
    // Setting a state enters it anew, even if it is the present one. So the old board's entities are
    // despawned by `DespawnOnExit`, and the new board's are spawned in `OnEnter`.
    world.resource_mut::<NextState<Scene>>().set(G::SCENE);
    world.resource_mut::<Redraw>().request();
}
