//! The most that the robbers' haul can still come to.

use std::cmp::Reverse;

use super::rules::MOST_MOVES_IN_A_TURN;
use super::turn::Turn;
use super::{Chase, Dollars, Figure, Loot, RobberView, value_at};
use crate::grid::Position;

/// With more robbers than this, every jewel is taken to be near enough to one of them.
const MOST_ROBBERS_MEASURED: usize = 16;

impl<L: Loot> Chase<L> {
    /// No play can take the haul past this, even if the police do nothing. Each jewel counts at
    /// its present value, so only a spill that throws one onto a dearer cell can beat it.
    pub(crate) fn haul_ceiling(&self) -> Dollars {
        let bag = self.settings().bag as usize;
        let robbers: Vec<_> = self.robbers().filter(|robber| robber.active).collect();
        let is_in_range = |at: &Position| {
            let can_get_there = |robber: &RobberView<L>| {
                let distance = robber.at.map_or(0, |from| from.king_distance(*at));
                usize::from(distance) <= self.moves_to_come(robber)
            };
            robbers.len() > MOST_ROBBERS_MEASURED || robbers.iter().any(can_get_there)
        };
        let mut values: Vec<_> = self
            .loot_cells()
            .filter(is_in_range)
            .map(value_at)
            .collect();

        // A spill empties half a bag, so then room is no limit on the number of pick-ups.
        let can_spill = self.is_spill_possible();
        let pick_ups = robbers.iter().map(|robber| {
            let room = if can_spill {
                bag
            } else {
                bag - robber.bag.len()
            };
            room.min(self.moves_to_come(robber))
        });
        let mut limit_of_time = self.haul();
        limit_of_time += sum_of_dearest(&mut values, pick_ups.sum());

        values.extend(robbers.iter().flat_map(|robber| robber.bag).map(L::value));
        let limit_of_room = sum_of_dearest(&mut values, bag.saturating_mul(robbers.len()));
        limit_of_time.min(limit_of_room)
    }

    pub(crate) fn is_bribe_out_of_reach(&self) -> bool {
        self.haul_ceiling() < self.settings().bribe
    }

    /// Whether a greedy robber still has a friend to bump into.
    pub(crate) fn is_spill_possible(&self) -> bool {
        let active = || self.robbers().filter(|robber| robber.active);
        active().nth(1).is_some() && active().any(|robber| robber.greedy)
    }

    /// How many more moves the mover could make in this turn, after its next one.
    pub(crate) fn extra_moves_left(&self) -> u8 {
        match self.to_move() {
            Some(figure) if self.is_greedy(figure) => {
                MOST_MOVES_IN_A_TURN - 1 - self.moves_in_a_row()
            }
            _ => 0,
        }
    }

    /// The most moves that a robber can still make in the game.
    fn moves_to_come(&self, robber: &RobberView<L>) -> usize {
        let turn = self.world.resource::<Turn>();
        if turn.outcome.is_some() {
            return 0;
        }
        let in_a_turn = if robber.greedy {
            MOST_MOVES_IN_A_TURN
        } else {
            1
        };
        let in_this_turn = match Figure::from(robber.id) {
            figure if figure == turn.mover => in_a_turn - turn.mover_moves,
            figure if figure > turn.mover => in_a_turn,
            _ => 0,
        };
        let later_turns = (self.settings().turns - self.turn_to_play()) as usize;
        let later_moves = later_turns.saturating_mul(in_a_turn.into());
        later_moves.saturating_add(in_this_turn.into())
    }
}

fn sum_of_dearest(values: &mut [Dollars], count: usize) -> Dollars {
    if count < values.len() {
        values.select_nth_unstable_by_key(count, |&value| Reverse(value));
    }
    values.iter().copied().take(count).sum()
}
