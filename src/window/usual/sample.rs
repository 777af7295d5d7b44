//! Plays games like the finished one, in the background, exactly as `gridloot batch` would.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::dialog::HOW_USUAL;
use crate::chase::Chase;
use crate::game::Seed;
use crate::lab::{Subject, Summary, TrialRunner};
use crate::record::{Revision, Session};
use crate::rover::Mission;
use crate::setup::{Configurable, Setup};
use crate::window::app::{Dialog, GamePhase, Job, JobContext, Scene, UpdateSet};
use crate::window::session::Playable;

/// This many classic chases are enough to hold a few bribes.
pub const MOST_GAMES: u64 = 20_000;
pub const FIRST_SEED: Seed = Seed(1);
/// A drawn city counts as always giving the same game if this many are alike.
const GAMES_TO_TELL: u64 = 8;
/// The dialog gets a new summary about this often.
const TIME_FOR_A_PART: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            start_sample::<Chase>.run_if(in_state(Scene::Chase)),
            start_sample::<Mission>.run_if(in_state(Scene::Rover)),
            play_more_games.run_if(resource_exists::<Sample>),
        )
            .chain()
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(GamePhase::Over)),
    );
    app.add_systems(OnExit(GamePhase::Over), drop_sample);
}

/// Present while a finished game is shown that there are others like.
#[derive(Resource)]
pub struct Sample {
    of: Revision,
    /// The finished game's, with an AI in the player's place.
    pub setup: Setup,
    /// Who takes the player's place, if there was a player.
    pub stand_in: Option<String>,
    /// The finished game's haul, or its score.
    pub own_value: i64,
    pub summary: Summary,
    job: Job<(Box<TrialRunner>, Summary)>,
    /// It is kept between two parts, since building its worlds costs more than a game.
    runner: Option<Box<TrialRunner>>,
}

/// What this leaf needs to know of a game.
trait Comparable: Playable {
    /// `None` if all the games like it would be one and the same.
    fn sample(session: &Session<Self>) -> Option<Sample>;
}

impl Comparable for Chase {
    fn sample(session: &Session<Self>) -> Option<Sample> {
        let mut setup = session.setup.clone();
        if setup.is_puzzle() || session.game().is_edited() {
            return None;
        }
        let side = setup.play.take();
        let stand_in = side.map(|side| format!("the {} {side}", setup.ai_name(side)));
        let haul = session.game().haul().0.into();
        Some(Sample::new(
            session.revision(),
            Setup::Chase(setup),
            stand_in,
            haul,
        ))
    }
}

impl Comparable for Mission {
    fn sample(session: &Session<Self>) -> Option<Sample> {
        let setup = Setup::Rover(session.setup.clone());
        let stand_in = Some("the autopilot".into());
        let score = session.game().status().score();
        (!session.setup.is_drawn()).then(|| Sample::new(session.revision(), setup, stand_in, score))
    }
}

impl Sample {
    fn new(of: Revision, setup: Setup, stand_in: Option<String>, own_value: i64) -> Self {
        Self {
            of,
            summary: Summary::new(Subject::of(&setup)),
            setup,
            stand_in,
            own_value,
            job: Job::default(),
            runner: Some(Box::default()),
        }
    }

    fn is_on_drawn_city(&self) -> bool {
        matches!(&self.setup, Setup::Chase(setup) if setup.is_drawn())
    }

    /// Generated boards differ by themselves. On a drawn one, only playing can tell.
    pub fn has_variety(&self) -> bool {
        !self.is_on_drawn_city() || self.summary.games > 1 && !self.summary.is_repetition()
    }
}

/// Sets up the sample of a game that has just ended. None of its games is played yet.
fn start_sample<G: Comparable>(
    session: Res<Session<G>>,
    sample: Option<Res<Sample>>,
    mut commands: Commands,
) {
    if sample.is_some_and(|sample| sample.of == session.revision()) {
        return;
    }
    match G::sample(&session) {
        Some(sample) => commands.insert_resource(sample),
        None => commands.remove_resource::<Sample>(),
    }
}

/// Stops the work, since the game that it was for is no longer shown.
fn drop_sample(mut commands: Commands) {
    commands.remove_resource::<Sample>();
}

/// Takes in one part of the games, and starts on the next for as long as more are wanted.
fn play_more_games(
    dialog: Res<State<Dialog>>,
    mut sample: ResMut<Sample>,
    mut context: JobContext,
) {
    if let Some((runner, summary)) = sample.job.take_answer(&mut context) {
        sample.runner = Some(runner);
        sample.summary = summary;
    }
    let wanted = match *dialog == HOW_USUAL {
        true => MOST_GAMES,
        false if sample.has_variety() => 0,
        false => GAMES_TO_TELL,
    };
    if sample.summary.games < wanted
        && let Some(runner) = sample.runner.take()
    {
        let part = play_part(runner, sample.setup.clone(), sample.summary.clone(), wanted);
        sample.job.start(part);
        context.redraw.request();
    }
}

async fn play_part(
    mut runner: Box<TrialRunner>,
    setup: Setup,
    mut summary: Summary,
    wanted: u64,
) -> (Box<TrialRunner>, Summary) {
    let started = Instant::now();
    while summary.games < wanted && started.elapsed() < TIME_FOR_A_PART {
        // These settings have just been played, so every seed can be.
        let Some(trial) = runner
            .play(&setup, 0, FIRST_SEED.after(summary.games))
            .await
        else {
            break;
        };
        summary.add(&trial);
    }
    (runner, summary)
}
