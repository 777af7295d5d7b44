//! Puzzles: one greedy robber against bloodhounds, where exactly one line reaches the bribe.
//!
//! A board is scattered at random, and every line of play on it is tried. The bribe is then set to
//! the best haul that was found. On a few boards in a hundred only one line reaches that, and the
//! first such board that also suits the level is the puzzle.
//!
//! People share puzzles by their seeds, so no change here may alter which board a seed gives.

mod census;
mod difficulty;
mod idea;
mod recipe;
mod survey;

pub(crate) use self::census::{Census, Solutions};
use self::recipe::Recipe;
use self::survey::Survey;
use super::{Chase, ChaseSettings, ChaseState, Dollars, Layout};
use crate::game::Level;
use crate::game::{Game, Seed, Stream, end_slice};

pub(crate) struct Puzzle {
    pub layout: Layout,
    pub settings: ChaseSettings,
    /// Whether its line has a feint, and goes on into the last turn.
    pub has_idea: bool,

    /// The number of moves that were tried to find it, on all boards together.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test holds it to a limit"))]
    pub effort: u64,
}

impl Puzzle {
    pub async fn generate(level: Level, seed: Seed) -> Self {
        let recipe = Recipe::of(level);
        let mut rng = seed.stream(Stream::Puzzle);
        let mut chase: Option<Chase> = None;
        let mut effort = 0;
        loop {
            end_slice().await;
            let Some(layout) = recipe.scatter(&mut rng) else {
                continue;
            };
            let settings = layout.describe(ChaseSettings {
                bag: layout.jewels.len() as u32,
                turns: recipe.turns,
                bribe: Dollars(u32::MAX),
                must_bribe: true,
                ..ChaseSettings::default()
            });
            // Building a world costs more than most boards do, so one world serves for all.
            let opening = ChaseState::opening(&layout, settings, seed);
            let chase = chase.get_or_insert_with(|| Chase::start(&opening));
            chase.restore(&opening);
            let Some(sketch) = chase.sketch() else {
                continue;
            };

            let survey = Survey::of(&sketch);
            effort += survey.effort;
            if survey.best_lines == 1
                && recipe.moves.contains(&survey.line.len())
                && difficulty::suits(level, &sketch, &survey, &mut effort)
            {
                let bribe = survey.best_haul;
                return Self {
                    layout,
                    settings: ChaseSettings { bribe, ..settings },

                    has_idea: idea::has_idea(&sketch, &survey.line),
                    effort,
                };
            }
        }
    }
}
