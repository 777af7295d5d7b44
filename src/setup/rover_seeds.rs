//! The missions whose seeds are chosen with care: the first one, a day's, and any with buried traps.

use jiff::civil::{Date, Weekday};

use super::puzzle::{SEEDS_FOR_A_DAY, as_number};
use super::{MarsSource, Ordinal, PuzzleId, RoverSetup};
use crate::game::Seed;
use crate::rover::{Mode, NoRoom, fair_seed, is_fair_seed};

/// On this map the autopilot sights a hill, a trap and a gold within its first few commands.
const FIRST_SEED: Seed = Seed(68);
/// This mission only says what a number means, on a map that any driver wins.
const FIRST_LESSON: Ordinal = Ordinal::of(19);

impl RoverSetup {
    /// The classic mission that a first launch shows.
    pub fn first_launch() -> Self {
        Self::new(FIRST_SEED, Mode::Uplink)
    }

    /// Whether its seed, if that is left to chance, should go through [`Self::on_fair_seed`].
    pub fn wants_fair_seed(&self) -> bool {
        self.settings.buried
            && self.used_seed().is_some()
            && self.source != MarsSource::Mission(FIRST_LESSON)
    }

    /// The same recipe on the next seed whose buried traps have their level and are seldom got past
    /// by luck. If the board has no room for that, it says so.
    pub async fn on_fair_seed(mut self) -> (Self, Option<NoRoom>) {
        if !self.wants_fair_seed() {
            return (self, None);
        }
        if self.campaign_mission().is_some() {
            return (self.on_fair_seed_at_last(0).await, None);
        }
        let (seed, no_room) = fair_seed(&self.settings, self.seed).await;
        self.seed = seed;
        (self, no_room)
    }

    /// A day's map of buried traps, which is the same for everyone and harder through the week.
    pub async fn daily(day: Date) -> Self {
        let least_times_stuck = match day.weekday() {
            Weekday::Saturday => 4,
            Weekday::Sunday => 5,
            _ => 0,
        };
        let first = Seed(as_number(day).wrapping_mul(SEEDS_FOR_A_DAY));
        let setup = Self::endless(PuzzleId::daily(day).level, first);
        setup.on_fair_seed_at_last(least_times_stuck).await
    }

    /// For a recipe that is known to have room, however long the search takes.
    async fn on_fair_seed_at_last(mut self, least_times_stuck: u32) -> Self {
        while !is_fair_seed(&self.settings, self.seed, least_times_stuck).await {
            self.seed = self.seed.after(1);
        }
        self
    }
}
