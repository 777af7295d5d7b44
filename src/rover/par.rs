//! Par: how the autopilot does on a mission, and the stars that are earned against it.

use serde::{Deserialize, Serialize};

use super::{Autopilot, Mission, MissionState, Mode, Tally};
use crate::game::Game;
use crate::grid::Position;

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
    /// Plays the mission from its landing.
    pub async fn of(landing: MissionState) -> Self {
        let mut mission = Mission::start(&landing);
        let mut route = vec![landing.pose.at];
        let note_route = |mission: &Mission| route.extend(mission.moved_to());
        Autopilot::default().drive(&mut mission, note_route).await;
        Self {
            tally: mission.status().tally,
            mode: landing.mode,
            route,
        }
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
