//! What the exact searches share: their limits, a way to know a position again, and a bound that
//! cuts hopeless lines off.
//!
//! Many orders of moves lead to one position. A twelve-turn puzzle has billions of lines but only
//! thousands of positions, so a search that remembers where it has been can finish.

use smallvec::{SmallVec, smallvec};

use super::sketch::Sketch;
use crate::chase::Dollars;
use crate::chase::rules::{MOST_MOVES_IN_A_TURN, earns_extra_move};

/// A longer game is not searched.
pub const MOST_TURNS: u32 = 100;
/// A search gives up once it has met this many positions, which take about 35 MB to remember.
pub const MOST_POSITIONS: usize = 400_000;

/// Tells the positions of one game apart, in a sixth of the room that a sketch's state takes.
///
/// It leaves out how many moves have been made, which matters only to a side that rolls dice.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PositionKey(SmallVec<[u32; 12]>);

impl Sketch {
    pub fn key(&self) -> PositionKey {
        let state = &self.state;
        let mover = self.mover().figure.number();
        let mut numbers = smallvec![state.turns_left, mover, state.mover_moves.into()];
        for robber in self.robbers() {
            let id = robber.figure.number();
            numbers.extend([id, robber.at.0.into(), robber.carried, robber.worth.0]);
        }
        for officer in self.officers() {
            numbers.push(officer.at.0.into());
        }
        for &bits in self.loot_bits() {
            numbers.extend([bits as u32, (bits >> 32) as u32]);
        }
        PositionKey(numbers)
    }

    /// No line from here can make a larger haul. It holds where one robber is left, and is to move.
    pub fn haul_at_most(&self) -> Dollars {
        let state = &self.state;
        let most_moves =
            u32::from(MOST_MOVES_IN_A_TURN) * state.turns_left - u32::from(state.mover_moves);
        let from_robber = self.district.distances_from(self.mover().at);
        let mut total = 0;
        let mut dearest = 0;
        let mut extra_moves = 0;
        self.for_each_loot(|cell| {
            if u32::from(from_robber.to(cell)) <= most_moves {
                let value = self.district.value_at(cell);
                total += value.0;
                dearest = dearest.max(value.0);
                extra_moves += u32::from(earns_extra_move(true, value, 0));
            }
        });
        let pick_ups = most_moves.min(state.turns_left + extra_moves);
        Dollars(state.haul.0 + total.min(pick_ups * dearest))
    }
}
