//! What the two games have in common: one trait, one kind of schedule, one source of chance.

mod chance;
mod level;
mod settings_error;
mod slices;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy::prelude::*;

pub use chance::Seed;
pub(crate) use chance::{Dice, Roll, Stream};
pub(crate) use level::Level;
pub use settings_error::SettingsError;
pub(crate) use slices::{end_slice, run_to_end, run_while};

/// A game that owns its `World`. History, replays and saves are written once, against this.
pub(crate) trait Game: Send + Sync + 'static {
    /// Everything needed to carry on from one moment.
    type State: Clone + Send + Sync;
    type Move: Clone + Send + Sync;
    type Event: Copy + Send + Sync;
    type Refusal: std::error::Error;

    fn start(state: &Self::State) -> Self;
    fn snapshot(&self) -> Self::State;
    fn restore(&mut self, state: &Self::State);

    /// Makes a move, and returns it with what chance decided filled in.
    fn play(&mut self, step: Self::Move) -> Result<Self::Move, Self::Refusal>;
    /// What the last move did, in order.
    fn events(&self) -> &[Self::Event];
    /// Whether an event deserves a line in the log.
    fn is_notable(event: &Self::Event) -> bool;

    /// Whether this move would begin a turn of the chase, or a sequence of the rover.
    fn opens_round(&self, step: &Self::Move) -> bool;
    fn check(&self) -> Check;
    fn is_over(&self) -> bool;
}

/// A fingerprint of one moment, by which a replay notices that it has diverged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Check(pub u32);

impl Check {
    /// The CRC-32 of the numbers, each as four little-endian bytes.
    pub fn of(numbers: impl IntoIterator<Item = u32>) -> Self {
        let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
        Self(crc32fast::hash(&bytes))
    }
}

/// An empty schedule that runs on the caller's thread and refuses systems whose order is open.
pub(crate) fn rules_schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        // No rule reads what an earlier one spawned in the same move, so commands wait for its end.
        auto_insert_apply_deferred: false,
        ..default()
    });
    schedule
}

/// Property tests that are the same on every run.
#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(85);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
