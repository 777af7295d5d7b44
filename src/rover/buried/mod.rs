//! Buried traps: a Mars whose hills and gold are known, and whose traps must be deduced.
//!
//! `radar.rs` holds what has been read, and `prover.rs` draws conclusions from that. The one prover
//! serves the generator, the autopilot, the hint and the editor's check, so they cannot disagree.

mod advice;
mod generator;
mod pattern;
mod prover;
mod radar;
mod rehearsal;

pub(crate) use self::advice::{Advice, Deduction};
pub(super) use self::generator::generate;
pub(crate) use self::pattern::Pattern;
pub(super) use self::prover::Prover;
pub(crate) use self::radar::{RadarMap, RadarReading};
pub(crate) use self::rehearsal::level_of;
#[cfg(test)]
pub(super) use self::rehearsal::{Reasoning, Rehearsal};
