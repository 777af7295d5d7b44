//! Seeds, and the separate streams of chance that grow from them.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

/// The number that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seed(pub u64);

/// Each use of chance has its own stream, so that one cannot disturb another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Setup = 0,
    Spills = 1,
    Robbers = 2,
    Police = 3,
    Landscape = 4,
    Challenges = 5,
    Buildings = 6,
    Puzzle = 7,
    Match = 8,
}

impl Seed {
    /// A fresh seed, short enough to read out.
    pub(crate) fn random() -> Self {
        Self(rand::random_range(0..1_000_000_000))
    }

    /// The seed `games` later, wrapping round.
    pub(crate) fn after(self, games: u64) -> Self {
        Self(self.0.wrapping_add(games))
    }

    pub(crate) fn stream(self, stream: Stream) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.0);
        rng.set_stream(stream as u64);
        rng
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One random number.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Roll(pub u32);

impl Roll {
    /// A number in `0..count`.
    pub fn below(self, count: u32) -> u32 {
        ((u64::from(self.0) * u64::from(count)) >> 32) as u32
    }
}

/// A stream read by move number. Move `n` always gets roll `n`, so a game that was rewound or
/// reloaded carries on as it would have, with no generator state to save.
pub(crate) struct Dice {
    rng: ChaCha8Rng,
    /// The number of the roll that `rng` gives next.
    next: u64,
}

impl Dice {
    /// Over a gap shorter than this, drawing and discarding beats seeking.
    const SHORT_GAP: u64 = 32;

    pub fn new(seed: Seed, stream: Stream) -> Self {
        Self {
            rng: seed.stream(stream),
            next: 0,
        }
    }

    pub fn roll(&mut self, number: u64) -> Roll {
        match number.checked_sub(self.next) {
            Some(gap @ ..Self::SHORT_GAP) => (0..gap).for_each(|_| _ = self.rng.next_u32()),
            _ => self.rng.set_word_pos(number.into()),
        }
        self.next = number + 1;
        Roll(self.rng.next_u32())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_does_not_depend_on_the_rolls_before_it() {
        let mut in_order = Dice::new(Seed(1), Stream::Police);
        let rolls: Vec<u32> = (0..300).map(|number| in_order.roll(number).0).collect();
        let mut jumping = Dice::new(Seed(1), Stream::Police);
        for number in [5, 6, 30, 299, 0, 0, 64, 63, 200] {
            assert_eq!(jumping.roll(number).0, rolls[number as usize]);
        }
    }
}
