//! What a strategy is shown.

use bevy::prelude::World;

use crate::chase::city::City;
use crate::chase::turn::Roster;
use crate::chase::{Chase, Dollars, Figure, Loot, OfficerId, RobberId, value_at};
use crate::game::Roll;
use crate::grid::{Direction, Position};

/// The city as the figure to move finds it.
pub struct Situation<'a> {
    pub(super) world: &'a World,
    pub(super) city: &'a City,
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
        let at = chase.position_of(figure)?;
        Some(Self {
            world: &chase.world,
            city: chase.world.resource(),
            bags: chase,
            dice,
            figure,
            at,
        })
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

    /// The value of the loot on a cell, if any lies there.
    pub fn loot_at(&self, at: Position) -> Option<Dollars> {
        self.city.loot_at(at).map(|_| value_at(at))
    }

    /// Everyone on the board, in turn order.
    pub fn figures(&self) -> impl Iterator<Item = (Figure, Position)> {
        let roster = self.world.resource::<Roster>();
        let robbers = (1..)
            .map(|number| Figure::Robber(RobberId(number)))
            .zip(&roster.robbers);
        let officers = (1..)
            .map(|number| Figure::Officer(OfficerId(number)))
            .zip(&roster.officers);
        robbers
            .chain(officers)
            .filter_map(|(figure, &entity)| Some((figure, *self.world.get(entity)?)))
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
