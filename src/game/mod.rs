//! What the two games have in common: one trait, one kind of chain, one source of chance.

mod chain;
mod chance;
mod level;
mod observed;
mod settings_error;
mod slices;
mod source;

use std::fmt::Debug;

pub(crate) use chain::{Chain, Condition, Rule, condition, rule};
pub use chance::Seed;
pub(crate) use chance::{Dice, Roll, Stream};
pub(crate) use level::Level;
pub(crate) use observed::{Kind, Observed, View};
pub use settings_error::SettingsError;
pub(crate) use slices::{end_slice, run_to_end, run_while};
pub(crate) use source::{Source, source};

/// A game that owns its `World`. History, replays and saves are written once, against this.
pub(crate) trait Game: Send + Sync + 'static {
    /// Everything needed to carry on from one moment.
    type State: Clone + Send + Sync;
    type Move: Clone + Send + Sync;
    type Event: Copy + Debug + PartialEq + Send + Sync;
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
