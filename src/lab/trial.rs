//! One game of a batch, and the row that it leaves.

use crate::chase::{Chase, Totals};
use crate::game::{Check, Game, Seed, end_slice};
use crate::rover::{Autopilot, Mission, MissionState};
use crate::setup::{ChaseSetup, Configurable, RoverSetup, Setup};

/// What is measured in one of the two games.
#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    /// The outcomes that the built-in players can come to.
    pub outcomes: &'static [&'static str],
    /// The columns after `seed` and `outcome`.
    pub measures: &'static [&'static str],
    /// The measure that a histogram shows.
    pub headline: &'static str,
}

impl Subject {
    pub const CHASE: Self = Self {
        outcomes: &["escaped", "caught", "bribed"],
        measures: &["turns", "caught", "haul", "confiscated", "on_street"],
        headline: "haul",
    };
    pub const ROVER: Self = Self {
        outcomes: &["won", "stranded"],
        measures: &["gold", "sequences", "commands", "score"],
        headline: "score",
    };

    /// The place of one of its measures. Any other name gives the first.
    pub fn index_of(&self, measure: &str) -> usize {
        let index = self.measures.iter().position(|&name| name == measure);
        index.unwrap_or_default()
    }

    pub fn of(setup: &Setup) -> &'static Self {
        match setup {
            Setup::Chase(_) => &Self::CHASE,
            Setup::Rover(_) => &Self::ROVER,
        }
    }
}

/// In the order of [`Subject::measures`]. On Mars the last is the points lost to sand.
pub type Measures = [i64; 5];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub seed: Seed,
    /// Its index in the experiment.
    pub variant: usize,
    pub outcome: &'static str,
    pub measures: Measures,
    /// On a drawn board, where this tells whether the games differ at all.
    pub last_position: Option<Check>,
    /// The measures after each turn or sequence, when they are asked for.
    pub rounds: Vec<Measures>,
}

/// One thread's worlds. Building a world costs more than a classic game, so they are reused.
#[derive(Default)]
pub struct TrialRunner {
    chase: Option<Chase>,
    mission: Option<Mission>,
    autopilot: Autopilot,

    pub notes_rounds: bool,
}

fn reuse<'a, G: Game>(slot: &'a mut Option<G>, state: &G::State) -> &'a mut G {
    if let Some(game) = slot {
        game.restore(state);
    }
    slot.get_or_insert_with(|| G::start(state))
}

impl TrialRunner {
    /// `None` only for settings that cannot be met, which an experiment never has.
    pub async fn play(&mut self, setup: &Setup, variant: usize, seed: Seed) -> Option<Trial> {
        let blank = Trial {
            seed,
            variant,
            outcome: "",
            measures: [0; 5],
            last_position: None,
            rounds: Vec::new(),
        };
        match setup.on_seed(seed) {
            Setup::Chase(setup) => self.chase(setup, blank).await,
            Setup::Rover(setup) => self.mission(&setup, blank).await,
        }
    }

    async fn chase(&mut self, mut setup: ChaseSetup, mut trial: Trial) -> Option<Trial> {
        let chase = reuse(&mut self.chase, &setup.opening().ok()?);

        // The built-in AIs make only legal moves, so a move is refused only when the chase is over.
        while chase
            .play_chosen_move(&mut setup.police_ai, &mut setup.robber_ai)
            .is_ok()
        {
            if self.notes_rounds && (chase.is_between_turns() || chase.is_over()) {
                trial.rounds.push(measure_chase(chase));
            }
            end_slice().await;
        }

        Some(Trial {
            outcome: chase.outcome()?.into(),
            measures: measure_chase(chase),
            last_position: setup.is_drawn().then(|| chase.check()),
            ..trial
        })
    }

    async fn mission(&mut self, setup: &RoverSetup, mut trial: Trial) -> Option<Trial> {
        let mars = setup.mars().await.ok()?;
        let mission = reuse(&mut self.mission, &MissionState::landing(mars, setup.mode));

        let note_round = |mission: &Mission| {
            if self.notes_rounds {
                // Each command replaces the row of its own sequence.
                let earlier = mission.status().tally.sequences as usize - 1;
                trial.rounds.truncate(earlier);
                trial.rounds.push(measure_mission(mission));
            }
        };
        self.autopilot.drive(mission, note_round).await;

        Some(Trial {
            outcome: mission.outcome()?.into(),
            measures: measure_mission(mission),
            last_position: setup.is_drawn().then(|| mission.check()),
            ..trial
        })
    }
}

fn measure_chase(chase: &Chase) -> Measures {
    let Totals {
        turns,
        caught,
        haul,
        confiscated,
        on_street,
    } = chase.totals();
    [turns, caught, haul.0, confiscated.0, on_street].map(i64::from)
}

fn measure_mission(mission: &Mission) -> Measures {
    let status = mission.status();
    let tally = status.tally;
    [
        tally.gold.into(),
        tally.sequences as i64,
        tally.commands as i64,
        status.score(),
        tally.sand as i64,
    ]
}
