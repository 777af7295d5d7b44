//! The most that the robbers' haul can still come to.
//!
//! It adds up the dearest jewels that the free robbers have the moves and the room for, and counts
//! each jewel that could still be spilled as if it fell on the dearest cell within their reach.

use std::cmp::Reverse;

use super::rules::{MOST_MOVES_IN_A_TURN, spill_count};
use super::turn::Turn;
use super::{Chase, Dollars, Figure, Loot, RobberView, value_at};
use crate::grid::{Position, Size};

/// With more robbers than this, every jewel and every friend is taken to be near enough.
const MOST_ROBBERS_MEASURED: usize = 16;

/// What one robber at large could still do, if nobody were in its way.
struct Reach<'a, L> {
    at: Position,
    moves: usize,
    bag: &'a [L],
    can_spill: bool,
}

impl<L> Reach<'_, L> {
    fn covers(&self, cell: Position) -> bool {
        usize::from(self.at.king_distance(cell)) <= self.moves
    }

    fn can_meet(&self, friend: &Self) -> bool {
        usize::from(self.at.king_distance(friend.at)) <= self.moves.saturating_add(friend.moves)
    }

    /// The value of the cell that is furthest down and to the right.
    fn dearest_cell(&self, city: Size) -> Dollars {
        let moves = u16::try_from(self.moves).unwrap_or(u16::MAX);
        let row = self.at.row.saturating_add(moves).min(city.rows() - 1);
        let col = self.at.col.saturating_add(moves).min(city.cols() - 1);
        value_at(Position::new(row, col))
    }
}

impl<L: Loot> Chase<L> {
    /// No play and no luck can take the haul past this, even if the police do nothing.
    pub(crate) fn haul_ceiling(&self) -> Dollars {
        self.ceiling_of(&self.reaches())
    }

    /// The same, if nobody were to spill again.
    pub(super) fn haul_ceiling_without_spills(&self) -> Dollars {
        let mut reaches = self.reaches();
        for reach in &mut reaches {
            reach.can_spill = false;
        }
        self.ceiling_of(&reaches)
    }

    /// The haul is held down twice: by the pick-ups that there is time for, and by the room in the
    /// bags. A jewel that can be spilled may fall anywhere, so it counts as on the dearest cell.
    fn ceiling_of(&self, reaches: &[Reach<'_, L>]) -> Dollars {
        let bag = self.settings().bag as usize;
        let dearest_cells = reaches.iter().map(|reach| reach.dearest_cell(self.size()));
        let dearest = dearest_cells.max().unwrap_or_default();
        let is_crowd = reaches.len() > MOST_ROBBERS_MEASURED;
        let spillers: Vec<_> = reaches.iter().filter(|reach| reach.can_spill).collect();

        // The most that each pick-up could add to the haul, and that each jewel could end up worth.
        let mut gains = Vec::new();
        let mut worths = Vec::new();
        for at in self.loot_cells() {
            let value = value_at(at);
            if spillers.iter().any(|reach| is_crowd || reach.covers(at)) {
                // It takes two pick-ups to make it the dearest. The first is counted as at least
                // half, so that a large second gain is never taken without a small first one.
                let first = value.0.max(dearest.0.div_ceil(2));
                gains.extend([Dollars(first), Dollars(dearest.0.saturating_sub(first))]);
                worths.push(value.max(dearest));
            } else if is_crowd || reaches.iter().any(|reach| reach.covers(at)) {
                gains.push(value);
                worths.push(value);
            }
        }
        let mut pick_ups = 0_usize;
        for reach in reaches {
            for (nth, value) in reach.bag.iter().map(L::value).enumerate() {
                // The newest half is spilled, so the oldest jewel always stays.
                let can_fall_out = reach.can_spill && nth > 0;
                let worth = if can_fall_out {
                    value.max(dearest)
                } else {
                    value
                };
                gains.push(Dollars(worth.0 - value.0));
                worths.push(worth);
            }
            // A spill makes room again.
            let room = if reach.can_spill {
                usize::MAX
            } else {
                bag - reach.bag.len()
            };
            pick_ups = pick_ups.saturating_add(room.min(reach.moves));
        }

        let mut limit_of_time = self.haul();
        limit_of_time += sum_of_dearest(&mut gains, pick_ups);
        let limit_of_room = sum_of_dearest(&mut worths, bag.saturating_mul(reaches.len()));
        limit_of_time.min(limit_of_room)
    }

    fn reaches(&self) -> Vec<Reach<'_, L>> {
        let mut reaches = Vec::new();
        for robber in self.robbers() {
            let Some(at) = robber.at else { continue };
            let moves = self.moves_to_come(&robber);
            let most_carried = robber.bag.len().saturating_add(moves);
            let most_carried = most_carried.min(self.settings().bag as usize);
            reaches.push(Reach {
                at,
                moves,
                bag: robber.bag,
                can_spill: moves > 0 && spill_count(robber.greedy, most_carried) > 0,
            });
        }
        // A spill also takes a friend to bump into.
        if reaches.len() <= MOST_ROBBERS_MEASURED {
            for nth in 0..reaches.len() {
                let is_met = |other| other != nth && reaches[nth].can_meet(&reaches[other]);
                let has_friend = (0..reaches.len()).any(is_met);
                reaches[nth].can_spill &= has_friend;
            }
        }
        reaches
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
            // A what-if can make a robber ordinary after it has earned another move.
            figure if figure == turn.mover => in_a_turn.saturating_sub(turn.mover_moves).max(1),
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
