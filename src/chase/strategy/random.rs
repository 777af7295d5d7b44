//! The classic dice.

use super::{Intent, Situation};
use crate::chase::components::Greedy;
use crate::chase::rules::Rules;
use crate::grid::Direction;

pub fn choose(situation: &Situation<'_>) -> Direction {
    let mut directions = match sought(situation) {
        0 => situation.city.streets().open_directions(situation.at()),
        promising => promising,
    };
    for _ in 0..situation.roll(directions.count_ones()) {
        directions &= directions - 1;
    }
    Direction::ALL[directions.trailing_zeros() as usize % 8]
}

pub fn intent(situation: &Situation<'_>) -> Intent {
    if sought(situation) == 0 {
        Intent::Wandering
    } else {
        Intent::Seeking
    }
}

/// The directions that a seeking robber keeps to, one bit each; none for anybody else.
fn sought(situation: &Situation<'_>) -> u8 {
    if situation.mover.contains::<Greedy>() && situation.world.resource::<Rules>().seek {
        situation.city.promising_directions(situation.at())
    } else {
        0
    }
}
