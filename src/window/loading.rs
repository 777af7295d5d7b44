//! Starts games. Each is prepared in the background, because a large one is slow.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::backup::import;
use super::blueprints::Blueprints;
use super::events::{Dismiss, InputEvent, JumpInTime, LoadGame, Navigate, NextGame, OpenEditor};
use super::job::{Job, JobContext};
use super::notices::Notices;
use super::platform;
use super::profile::{PlayerPreferences, Records};
use super::redraw::Redraw;
use super::replay_games::OpenReplay;
use super::rover::RoverControls;
use super::session::{GameReplaced, Playable, Playback, Session};
use super::states::Scene;
use super::system_sets::InputSet;
use super::unfinished::{UnfinishedGame, UnfinishedGames, shown_game};
use crate::chase::Chase;
use crate::game::{Seed, end_slice, run_to_end};
use crate::record::{AnyReplay, Document, Replay, SaveId, Speed};
use crate::rover::{Autopilot, Instruction, Mission, Mode};
use crate::setup::{
    Blueprint, CAMPAIGN, CASES, ChaseSetup, ChaseSource, ParseError, PuzzleId, RoverSetup, Setup,
    SetupError, today,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Loading>();
    app.add_systems(PreUpdate, finish_loading.in_set(InputSet::LoadGame));
    app.add_observer(on_load_game);
    app.add_observer(on_next_game::<Chase>.run_if(in_state(Scene::Chase)));
    app.add_observer(on_next_game::<Mission>.run_if(in_state(Scene::Rover)));
    app.add_observer(on_dismiss);
}

/// What the command line asks the window to show.
#[derive(Default)]
pub struct Launch {
    pub document: Option<Document>,
    /// For the rover to run at once.
    pub instructions: Vec<Instruction>,
    pub autopilot: bool,
    /// Whether to open the editor: on `blueprint`, or else on what was drawn last.
    pub opens_editor: bool,
    pub blueprint: Option<Blueprint>,
}

impl Launch {
    /// Gives each scene its usual first game, and starts loading the one that was asked for.
    pub(super) fn start(self, world: &mut World) -> Result<(), SetupError> {
        let records = world.resource::<Records>();
        let mars = match records.next_mission() {
            Some(number) => CAMPAIGN[number.index()].setup(Seed::random()),
            None => RoverSetup::new(Seed::random(), Mode::Drive),
        };
        let mut city = ChaseSetup::default();
        let is_first_launch = world.resource::<PlayerPreferences>().place.is_none();
        if !is_first_launch {
            city.seed = Seed::random();
        }
        world.insert_resource(run_to_end(Session::<Chase>::new(city))?);
        world.insert_resource(run_to_end(Session::<Mission>::new(mars))?);

        if let Some(document) = self.document {
            let work = prepare_and_drive(document, self.instructions, self.autopilot);
            world.resource_mut::<Loading>().start(work);
        }
        if self.opens_editor {
            let latest = world.resource::<Blueprints>().kept().next();
            let scene = latest.map_or(Scene::Chase, |kept| kept.scene());
            world.trigger(match self.blueprint {
                Some(blueprint) => OpenEditor::On(Box::new(blueprint)),
                None => OpenEditor::Latest(scene),
            });
            world.flush();
        }
        Ok(())
    }
}

/// The game that is being prepared, if any. The job gives the commands that put it in place.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Loading(Job<Result<CommandQueue, SetupError>>);

/// Starts preparing a game, in place of any other that is being prepared.
fn on_load_game(
    load: On<LoadGame>,
    scene: Res<State<Scene>>,
    unfinished: Res<UnfinishedGames>,
    chase: Res<Session<Chase>>,
    mut loading: ResMut<Loading>,
    mut commands: Commands,
) {
    let wanted_puzzle = match *load {
        LoadGame::Case(number) => Some(ChaseSource::Case(number)),
        LoadGame::Puzzle(id) => Some(ChaseSource::Puzzle(id)),
        LoadGame::TodaysPuzzle => Some(ChaseSource::Puzzle(PuzzleId::daily(today()))),
        _ => None,
    };
    let is_wanted = |setup: &ChaseSetup| {
        Chase::is_puzzle(setup) && Some(&setup.source) == wanted_puzzle.as_ref()
    };
    if is_wanted(&chase.setup) && chase.is_open_puzzle() {
        loading.cancel();
        return Navigate::ToScene(Scene::Chase).trigger(&mut commands);
    }
    let earlier_try = unfinished
        .games
        .iter()
        .find(|game| game.puzzle().is_some_and(is_wanted));

    let to_continue = match load.clone() {
        _ if earlier_try.is_some() => earlier_try,
        LoadGame::Case(number) => {
            let case = Setup::Chase(CASES[number.index()].setup.clone());
            return loading.start(prepare(Document::Fresh(case)));
        }
        LoadGame::FreshPuzzle(level) => {
            let puzzle = async move { Setup::Chase(ChaseSetup::fresh_puzzle(level).await) };
            return loading.start(async { prepare(Document::Fresh(puzzle.await)).await });
        }
        LoadGame::New(setup) => return loading.start(prepare(Document::Fresh(*setup))),
        LoadGame::OfLab(setup) => return loading.start(prepare_game_of_lab(*setup)),
        LoadGame::Puzzle(id) => return loading.start(prepare_puzzle(id)),
        LoadGame::TodaysPuzzle => return loading.start(prepare_puzzle(PuzzleId::daily(today()))),
        LoadGame::AutopilotsMission => {
            let mars = Setup::Rover(RoverSetup::new(Seed::random(), Mode::Drive));
            return loading.start(prepare_and_drive(Document::Fresh(mars), Vec::new(), true));
        }
        LoadGame::File(file) => {
            return loading.start(async { prepare(platform::open(file).await?).await });
        }
        LoadGame::OfReplay(bookmark) => {
            let unreadable = |error: ParseError| SetupError::Option(error.to_string());
            return loading
                .start(async move { prepare(bookmark.open().await.map_err(unreadable)?).await });
        }
        LoadGame::Unfinished(id) => unfinished.get(id),
        LoadGame::LatestUnfinished => unfinished
            .listed()
            .min_by_key(|game| *scene != game.scene()),
    };
    if let Some(game) = to_continue {
        let work = prepare_replay(game.replay.clone(), Some(game.id));
        loading.start(async { Ok(work.await) });
    }
}

/// Starts the shown game again, or the one that comes after it.
fn on_next_game<G: Playable>(
    next: On<NextGame>,
    session: Res<Session<G>>,
    controls: Res<G::Controls>,
    mut commands: Commands,
) {
    let setup = G::any_setup(session.setup.clone());
    let load = match *next {
        // This spares the list of unfinished games a second try of the same puzzle.
        NextGame::Same if session.is_open_puzzle() => {
            return JumpInTime::Restart.trigger(&mut commands);
        }
        NextGame::Same => LoadGame::new(setup),
        NextGame::OnAnotherBoard => LoadGame::new(setup.on_seed(Seed::random())),
        // This has a plain letter for its key, which is too easily hit in the middle of a game.
        NextGame::Fresh
            if session.is_played()
                && session.is_in_progress(&controls)
                && !session.is_finished() =>
        {
            return;
        }
        NextGame::Fresh => G::next_game(&session, Seed::random()),
    };
    load.trigger(&mut commands);
}

/// Cancels the loading.
fn on_dismiss(_: On<Dismiss>, mut loading: ResMut<Loading>) {
    loading.cancel();
}

/// Puts the game in place once it is ready, or says why it cannot be played.
fn finish_loading(mut loading: ResMut<Loading>, mut context: JobContext, mut commands: Commands) {
    match loading.take_answer(&mut context) {
        Some(Ok(mut queue)) => commands.append(&mut queue),
        Some(Err(error)) => context.notices.warn(error),
        None => {}
    }
}

async fn prepare_and_drive(
    document: Document,
    instructions: Vec<Instruction>,
    autopilot: bool,
) -> Result<CommandQueue, SetupError> {
    let mut commands = prepare(document).await?;
    commands.push(move |world: &mut World| {
        RoverControls::obey_command_line(world, instructions, autopilot)
    });
    Ok(commands)
}

async fn prepare_game_of_lab(setup: Setup) -> Result<CommandQueue, SetupError> {
    Ok(match setup {
        Setup::Chase(setup) => replacement(Session::<Chase>::new(setup).await?.into_replay()),
        Setup::Rover(setup) => replacement(driven_by_autopilot(setup).await?),
    })
}

/// The autopilot's whole mission, as a replay that stands at its landing.
async fn driven_by_autopilot(setup: RoverSetup) -> Result<Session<Mission>, SetupError> {
    let mut session = Session::<Mission>::new(setup).await?;
    let landing = session.history.start().clone();
    for order in Autopilot::orders_from(landing, usize::MAX).await {
        // Only the commands after the mission's end are refused.
        _ = session.play_for_player(order);
        end_slice().await;
    }
    Ok(Session::open_replay(session.recorded()).await)
}

async fn prepare_puzzle(id: PuzzleId) -> Result<CommandQueue, SetupError> {
    prepare(Document::Fresh(Setup::Chase(id.setup().await))).await
}

async fn prepare(document: Document) -> Result<CommandQueue, SetupError> {
    Ok(match document {
        Document::Fresh(setup) => {
            let remarks = setup.remarks().clone();
            let mut commands = match setup {
                Setup::Chase(setup) => replacement(Session::<Chase>::new(setup).await?),
                Setup::Rover(setup) => replacement(Session::<Mission>::new(setup).await?),
            };
            commands.push(move |world: &mut World| {
                for remark in remarks.iter() {
                    world.resource_mut::<Notices>().warn(remark);
                }
            });
            commands
        }
        Document::Backup(backup) => {
            let mut commands = CommandQueue::default();
            commands.push(|world: &mut World| import(world, backup));
            commands
        }
        Document::Recorded(replay, bookmark) => {
            let scene = Scene::of(&replay);
            let mut commands = prepare_replay(replay, None).await;
            if bookmark.games > 1 {
                commands.push(move |world: &mut World| {
                    world.insert_resource(OpenReplay { scene, bookmark })
                });
            }
            commands
        }
    })
}

/// `unfinished` is the game's id, if it is one of the player's own that they are continuing.
async fn prepare_replay(replay: AnyReplay, unfinished: Option<SaveId>) -> CommandQueue {
    async fn resume<G: Playable>(replay: Replay<G>, unfinished: Option<SaveId>) -> CommandQueue {
        replacement(match unfinished {
            Some(id) => Session::continue_saved(id, replay).await,
            None => Session::open_replay(replay).await,
        })
    }
    match replay {
        AnyReplay::Chase(replay) => resume(replay, unfinished).await,
        AnyReplay::Rover(replay) => resume(replay, unfinished).await,
    }
}

fn replacement<G: Playable>(session: Session<G>) -> CommandQueue {
    let mut commands = CommandQueue::default();
    commands.push(|world: &mut World| _ = replace_game(world, session));
    commands
}

/// The only place where one game replaces another. A game in progress is set aside first.
///
/// It gives the old game, and what the player was in the middle of there.
pub fn replace_game<G: Playable>(
    world: &mut World,
    mut session: Session<G>,
) -> (Session<G>, G::Controls) {
    let old_id = world.resource::<Session<G>>().id;
    let set_aside = shown_game::<G>(world).map(|replay| UnfinishedGame::new(old_id, replay));

    let mut unfinished = world.resource_mut::<UnfinishedGames>();
    let is_continued = unfinished.get(session.id).is_some();
    unfinished.remove(session.id);
    if is_continued {
        // The offer has been taken up here, but may still matter in the other scene.
        let is_any_elsewhere = unfinished.games.iter().any(|game| game.scene() != G::SCENE);
        unfinished.is_offered &= is_any_elsewhere;
    }
    if let Some(game) = set_aside.filter(UnfinishedGame::is_worth_keeping) {
        unfinished.games.insert(0, game);
        unfinished.is_offered = true;
    }
    // A second copy of this game with nothing played in it is not worth keeping.
    if !session.is_replay() {
        let setup = G::any_setup(session.setup.clone());
        unfinished
            .games
            .retain(|game| !game.is_only_start_of(&setup));
    }

    // At instant speed the new game would be over before it was seen.
    if world.resource::<PlayerPreferences>().speed::<G>() == Speed::Instant {
        world
            .resource_mut::<PlayerPreferences>()
            .set_speed::<G>(Speed::Normal);
    }
    let controls = std::mem::replace(&mut *world.resource_mut(), G::controls_from(&session.notes));
    world.insert_resource(Playback::for_new(&session));
    std::mem::swap(&mut *world.resource_mut(), &mut session);
    world.trigger(GameReplaced(G::SCENE));
    respawn_board::<G>(world);
    (session, controls)
}

/// Setting a state enters it anew, even if it is the present one. So the old board's entities are
/// despawned by `DespawnOnExit`, and the new board's are spawned in `OnEnter`.
pub fn respawn_board<G: Playable>(world: &mut World) {
    world.resource_mut::<NextState<Scene>>().set(G::SCENE);
    world.resource_mut::<Redraw>().request();
}
