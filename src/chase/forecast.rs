//! What a move would do, and where a side can get to, worked out without making a move.

use std::collections::BTreeSet;

use super::city::City;
use super::rules::{earns_extra_move, has_room, spill_count};
use super::{Chase, Dollars, Figure, Loot, Side, value_at};
use crate::grid::Position;

/// The result of the mover stepping onto a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub is_arrested: bool,
    pub arrests: usize,
    pub spills: usize,
    pub takes: Option<Dollars>,
    pub bag_is_full: bool,
    pub moves_again: bool,
    /// Whether a robber would end within one step of an officer.
    pub is_in_reach: bool,
    pub pays_bribe: bool,
}

impl Forecast {
    /// Whether a robber would be arrested now, or could be before its next move.
    pub fn is_risky(self) -> bool {
        self.is_arrested || self.is_in_reach && !self.moves_again && !self.pays_bribe
    }
}

impl<L: Loot> Chase<L> {
    pub(crate) fn forecast(&self, to: Position) -> Forecast {
        let city = self.world.resource::<City>();
        let found = city.loot_at(to).map(|_| value_at(to));
        let Some(Figure::Robber(id)) = self.to_move() else {
            return Forecast {
                arrests: city.robbers_at(to).count(),
                takes: found,
                ..Forecast::default()
            };
        };
        let Some(robber) = self.robber(id).filter(|_| city.officer_at(to).is_none()) else {
            return Forecast {
                is_arrested: true,
                ..Forecast::default()
            };
        };
        let bumps = city.robbers_at(to).next().is_some();
        let spills = if bumps {
            spill_count(robber.greedy, robber.bag.len())
        } else {
            0
        };
        let has_room = has_room(robber.bag.len() - spills, self.settings());
        let takes = found.filter(|_| has_room);
        let spilled = robber.bag.iter().rev().take(spills).map(L::value);
        let mut haul = self.haul();
        haul -= spilled.sum();
        haul += takes.unwrap_or_default();
        Forecast {
            spills,
            takes,
            pays_bribe: haul >= self.settings().bribe,
            bag_is_full: found.is_some() && !has_room,
            moves_again: found
                .is_some_and(|value| earns_extra_move(robber.greedy, value, self.moves_in_a_row())),
            is_in_reach: city
                .streets()
                .moves_from(to)
                .any(|(_, near)| city.officer_at(near).is_some()),
            ..Forecast::default()
        }
    }

    /// The cells that a side can step on in its next turn, chains of extra moves included.
    pub(crate) fn reach_of(&self, side: Side) -> BTreeSet<Position> {
        let mut reach = BTreeSet::new();
        match side {
            Side::Police => self
                .officers()
                .for_each(|officer| self.extend_reach(&mut reach, &[officer.at], false)),
            Side::Robbers => {
                for (at, greedy) in self
                    .robbers()
                    .filter_map(|robber| Some((robber.at?, robber.greedy)))
                {
                    self.extend_reach(&mut reach, &[at], greedy);
                }
            }
        }
        reach
    }

    fn extend_reach(&self, reach: &mut BTreeSet<Position>, path: &[Position], greedy: bool) {
        let city = self.world.resource::<City>();
        let Some(&from) = path.last() else { return };
        let earlier_moves = path.len() as u8 - 1;
        for (_, to) in city.streets().moves_from(from) {
            reach.insert(to);
            let chains = earns_extra_move(greedy, value_at(to), earlier_moves)
                && city.loot_at(to).is_some()
                && city.officer_at(to).is_none()
                && !path[1..].contains(&to);
            if chains {
                self.extend_reach(reach, &[path, &[to]].concat(), greedy);
            }
        }
    }
}
