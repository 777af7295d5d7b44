//! Buried traps: a Mars whose hills and gold are known, and whose traps must be deduced.
//!
//! `radar.rs` holds what has been read, and `prover.rs` draws conclusions from one or two readings. The
//! one prover serves the generator, the autopilot, the hint and the editor's check, so they cannot
//! disagree. Where it sticks on a drawn map, the last three fall back on `arrangements.rs`.

mod advice;
mod arrangements;
mod gambler;
mod generator;
mod grade;
mod guesses;
mod pattern;
mod prover;
mod radar;
mod rehearsal;
mod seeds;
mod wreck;

pub(crate) use self::advice::{Advice, Deduction};
pub(super) use self::arrangements::TooManyArrangements;
pub(super) use self::generator::generate;
pub(crate) use self::grade::Grade;
pub(crate) use self::pattern::Pattern;
pub(super) use self::prover::Prover;
pub(crate) use self::radar::{RadarMap, RadarReading};
#[cfg(test)]
pub(super) use self::rehearsal::{Reasoning, Rehearsal};
pub(crate) use self::seeds::{NoRoom, fair_seed, is_fair_seed};
pub(crate) use self::wreck::Wreck;
