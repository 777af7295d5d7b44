//! Par: how the autopilot usually does on a mission, and the stars that are earned against it.
//!
//! One run is mostly luck, since it may happen to set out towards the gold or away from it. So par
//! is the middle one of many runs, each with its own biases.

use serde::{Deserialize, Serialize};

use super::autopilot::RouteBias;
use super::{Autopilot, Mission, MissionState, Mode, Outcome, Tally};
use crate::game::Game;
use crate::grid::{Position, Size};

const MOST_RUNS: usize = 31;
const FEWEST_RUNS: usize = 3;
/// Between those limits, the runs together cover about this many cells.
const CELLS_IN_ALL_RUNS: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Par {
    tally: Tally,
    mode: Mode,
    /// The cells driven through. It tells of the true map, so it is shown only after the end.
    pub route: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stars {
    One = 1,
    Two = 2,
    Three = 3,
}

impl Par {
    /// Plays the mission from its landing many times, and takes the won run with the median score.
    /// There is no par if the battery strands them all.
    pub async fn of(landing: MissionState) -> Option<Self> {
        let mut mission = Mission::start(&landing);
        let mut wins = Vec::new();
        for bias in 0..run_count(landing.mapper.size()) {
            wins.extend(Self::run(&mut mission, &landing, RouteBias(bias as u32)).await);
        }
        wins.sort_by_key(Self::score);
        let middle = wins.len().checked_sub(1)? / 2;
        Some(wins.swap_remove(middle))
    }

    /// One run from the fog, if it is won.
    pub(super) async fn run(
        mission: &mut Mission,
        landing: &MissionState,
        bias: RouteBias,
    ) -> Option<Self> {
        mission.restore(landing);
        let mut route = vec![landing.pose.at];
        let note_route = |mission: &Mission| route.extend(mission.moved_to());
        Autopilot::with_bias(bias).drive(mission, note_route).await;
        let run = Self {
            tally: mission.status().tally,
            mode: landing.mode,
            route,
        };
        (mission.outcome() == Some(Outcome::Won)).then_some(run)
    }

    pub fn score(&self) -> i64 {
        self.tally.score(self.mode)
    }

    /// The least score that earns these stars: par for three, and half as much again spent for two.
    pub fn score_for(&self, stars: Stars) -> i64 {
        match stars {
            Stars::Three => self.score(),
            Stars::Two => self
                .score()
                .saturating_sub_unsigned(self.tally.cost(self.mode) / 2),
            Stars::One => i64::MIN,
        }
    }

    /// The stars for winning with this score.
    pub fn stars(&self, score: i64) -> Stars {
        [Stars::Three, Stars::Two]
            .into_iter()
            .find(|&stars| score >= self.score_for(stars))
            .unwrap_or(Stars::One)
    }
}

/// An odd number, so that there is a middle run.
fn run_count(size: Size) -> usize {
    (CELLS_IN_ALL_RUNS / size.area()).clamp(FEWEST_RUNS, MOST_RUNS) | 1
}
