//! What a strategy is shown.

use bevy::prelude::{Entity, EntityRef, World};

use super::Strategy;
use crate::chase::city::City;
use crate::chase::turn::FigureIndex;
use crate::chase::{Chase, Dollars, Figure, Loot, OfficerId, RobberId, Side, value_at};
use crate::game::Roll;
use crate::grid::{Direction, Position};

/// The city as the figure to move finds it.
pub struct Situation<'a> {
    pub(super) world: &'a World,
    pub(in crate::chase) city: &'a City,
    pub(in crate::chase) mover: EntityRef<'a>,
    pub(super) bags: &'a dyn Bags,
    pub(super) dice: Roll,
    figure: Figure,
    at: Position,
}

/// Reads bags without naming the kind of loot, so that strategies need not be generic.
pub(super) trait Bags {
    /// How many pieces a robber carries, and their worth.
    fn load_of(&self, robber: RobberId) -> (usize, Dollars);
}

impl<L: Loot> Bags for Chase<L> {
    fn load_of(&self, robber: RobberId) -> (usize, Dollars) {
        self.robber(robber)
            .map(|robber| (robber.bag.len(), robber.worth))
            .unwrap_or_default()
    }
}

impl<'a> Situation<'a> {
    pub(in crate::chase) fn new<L: Loot>(
        chase: &'a Chase<L>,
        figure: Figure,
        dice: Roll,
    ) -> Option<Self> {
        let mover = chase.entity_of(figure)?;
        let at = *mover.get()?;
        Some(Self {
            world: &chase.world,
            city: chase.world.resource(),
            mover,
            bags: chase,
            dice,
            figure,
            at,
        })
    }

    /// The choice of whichever side is to move.
    pub(in crate::chase) fn ask(
        &self,
        police: &mut impl Strategy,
        robbers: &mut impl Strategy,
    ) -> Direction {
        match self.figure.side() {
            Side::Police => police.choose(self),
            Side::Robbers => robbers.choose(self),
        }
    }

    /// Who is to move.
    pub fn figure(&self) -> Figure {
        self.figure
    }

    /// Where the mover stands.
    pub fn at(&self) -> Position {
        self.at
    }

    /// The legal directions, and the cells that they lead to. There is always at least one.
    pub fn moves(&self) -> impl Iterator<Item = (Direction, Position)> {
        self.city.streets().moves_from(self.at)
    }

    /// Whether a cell is in the city, and has no building on it.
    pub fn is_street(&self, at: Position) -> bool {
        self.city.streets().contains(at)
    }

    /// The value of the loot on a cell, if any lies there.
    pub fn loot_at(&self, at: Position) -> Option<Dollars> {
        self.city.loot_at(at).map(|_| value_at(at))
    }

    /// Everyone on the board, in turn order.
    pub fn figures(&self) -> impl Iterator<Item = (Figure, Position)> {
        self.figures_of(Side::Robbers)
            .chain(self.figures_of(Side::Police))
    }

    fn roster_of(&self, side: Side) -> &[Entity] {
        let figures = self.world.resource::<FigureIndex>();
        match side {
            Side::Robbers => &figures.robbers,
            Side::Police => &figures.officers,
        }
    }

    fn figures_of(&self, side: Side) -> impl Iterator<Item = (Figure, Position)> {
        (1..)
            .zip(self.roster_of(side))
            .filter_map(move |(number, &entity)| {
                let figure = match side {
                    Side::Robbers => Figure::Robber(RobberId(number)),
                    Side::Police => Figure::Officer(OfficerId(number)),
                };
                Some((figure, *self.world.get(entity)?))
            })
    }

    /// Up to `most` figures of a side that are nearest to the mover, in turn order.
    pub(super) fn nearest(&self, side: Side, most: usize) -> Vec<(Figure, Position)> {
        let mut figures = self
            .close_by(side, most)
            .unwrap_or_else(|| self.figures_of(side).collect());
        if figures.len() > most {
            figures.select_nth_unstable_by_key(most, |&(figure, at)| {
                (figure != self.figure, at.king_distance(self.at), figure)
            });
            figures.truncate(most);
        }
        figures.sort_unstable();
        figures
    }

    /// Everyone of a side within some reach that takes in at least `wanted` of them. This keeps a
    /// move cheap in a crowd. It gives up where going through the whole side would be less work.
    fn close_by(&self, side: Side, wanted: usize) -> Option<Vec<(Figure, Position)>> {
        let side_count = self.roster_of(side).len();
        let reaches = std::iter::successors(Some(2_u16), |reach| reach.checked_mul(2));
        let is_cheaper = |&reach: &u16| (2 * usize::from(reach) + 1).pow(2) <= side_count;
        reaches.take_while(is_cheaper).find_map(|reach| {
            let mut found = Vec::new();
            for at in self.city.size().around(self.at, reach) {
                let figures = self.city.figures_at(at).iter();
                let of_side = figures.filter(|figure| figure.side() == side);
                found.extend(of_side.map(|&figure| (figure, at)));
            }
            (found.len() >= wanted).then_some(found)
        })
    }

    /// What a robber's bag is worth.
    pub fn worth_of(&self, robber: RobberId) -> Dollars {
        self.bags.load_of(robber).1
    }

    /// This move's one roll of the seeded dice, as a number below `count`.
    pub fn roll(&self, count: u32) -> u32 {
        self.dice.below(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::{ChaseSettings, PoliceAi, RobberAi};
    use crate::game::Seed;

    #[test]
    fn the_search_round_the_mover_finds_the_same_figures_as_a_look_at_everyone() {
        let settings = ChaseSettings {
            rows: 30,
            cols: 30,
            ordinary: 300,
            police: 100,
            turns: 3,
            bribe: Dollars(u32::MAX),
            ..ChaseSettings::default()
        };
        let mut chase: Chase = Chase::new(&settings, Seed(1)).unwrap();
        let mut searches = 0;
        while let Some(mover) = chase.to_move() {
            let situation = Situation::new(&chase, mover, Roll::default()).unwrap();
            for side in [Side::Robbers, Side::Police] {
                let mut expected: Vec<_> = situation.figures_of(side).collect();
                expected.sort_by_key(|&(figure, at)| {
                    (figure != mover, at.king_distance(situation.at), figure)
                });
                expected.truncate(8);
                expected.sort();
                assert_eq!(situation.nearest(side, 8), expected);
                searches += usize::from(situation.close_by(side, 8).is_some());
            }
            let direction = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random);
            chase.step(direction.unwrap()).unwrap();
        }
        assert!(searches > 500, "{searches}");
    }
}
