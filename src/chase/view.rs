//! Reading a chase. Every answer comes straight from its components and resources.

use bevy::prelude::{Entity, EntityRef};
use serde::Serialize;

use super::city::City;
use super::components::{Active, Bag, Career, Greedy, Loose, Takings};
use super::rules::Rules;
use super::state::Buildings;
use super::streets::Streets;
use super::turn::{FigureIndex, Gang, Turn};
use super::{Chase, ChaseSettings, Dollars, Figure, Loot, OfficerId, Outcome, RobberId};
use crate::grid::{Direction, Position, Size};

/// The components of one robber.
#[derive(Debug)]
#[non_exhaustive]
pub struct RobberView<'a, L> {
    /// Its number.
    pub id: RobberId,
    /// Its cell; `None` once arrested.
    pub at: Option<Position>,
    /// Whether it is still at large.
    pub(crate) active: bool,
    /// Whether it is greedy.
    pub(crate) greedy: bool,
    /// What it carries, oldest first.
    pub bag: &'a [L],
    /// What its bag is worth.
    pub worth: Dollars,
    /// Its pick-ups in the whole game.
    pub(crate) picked_up: u64,
}

/// The components of one officer.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct OfficerView {
    /// Its number.
    pub id: OfficerId,
    /// Its cell.
    pub at: Position,
    /// The worth of the bags and the loose loot that it has taken.
    pub confiscated: Dollars,
    /// The robbers that it has arrested.
    pub caught: u32,
}

/// The figures that sum a chase up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Totals {
    pub turns: u32,
    pub caught: u32,
    pub haul: Dollars,
    pub confiscated: Dollars,
    pub on_street: u32,
}

impl<L: Loot> Chase<L> {
    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Turn>().outcome
    }

    /// The number of turns begun.
    pub fn turn(&self) -> u32 {
        self.world.resource::<Turn>().number
    }

    /// Whose move it is, until the end.
    pub fn to_move(&self) -> Option<Figure> {
        let turn = self.world.resource::<Turn>();
        turn.outcome.is_none().then_some(turn.mover)
    }

    /// The worth of all that is in the robbers' bags.
    pub fn haul(&self) -> Dollars {
        self.world.resource::<Gang>().haul
    }

    /// How many pieces of loot lie on the street.
    pub(crate) fn on_street(&self) -> u32 {
        self.world.resource::<City>().on_street()
    }

    /// The loot on the street, in reading order.
    pub fn street(&self) -> impl Iterator<Item = (Position, &L)> {
        self.world
            .resource::<City>()
            .loot()
            .filter_map(|(at, loot)| Some((at, &self.world.get::<Loose<L>>(loot)?.0)))
    }

    /// Every robber, arrested or not, in id order.
    pub fn robbers(&self) -> impl Iterator<Item = RobberView<'_, L>> {
        self.world
            .resource::<FigureIndex>()
            .robbers
            .iter()
            .filter_map(|&entity| self.view_robber(entity))
    }

    /// Every officer, in id order.
    pub fn officers(&self) -> impl Iterator<Item = OfficerView> {
        self.world
            .resource::<FigureIndex>()
            .officers
            .iter()
            .filter_map(|&entity| self.view_officer(entity))
    }

    pub(crate) fn robber(&self, id: RobberId) -> Option<RobberView<'_, L>> {
        self.view_robber(self.world.resource::<FigureIndex>().entity(id)?)
    }

    pub(crate) fn officer(&self, id: OfficerId) -> Option<OfficerView> {
        self.view_officer(self.world.resource::<FigureIndex>().entity(id)?)
    }

    pub(crate) fn position_of(&self, figure: Figure) -> Option<Position> {
        self.world
            .get(self.world.resource::<FigureIndex>().entity(figure)?)
            .copied()
    }

    /// A figure's entity in the game's own world, to be read.
    pub(crate) fn entity_of(&self, figure: Figure) -> Option<EntityRef<'_>> {
        let entity = self.world.resource::<FigureIndex>().entity(figure)?;
        self.world.get_entity(entity).ok()
    }

    /// Robbers first, then officers, as they take their turns.
    pub(crate) fn figures(&self) -> impl Iterator<Item = Figure> + use<L> {
        let settings = self.settings();
        let robbers = (1..=settings.robbers()).map(|number| RobberId(number).into());
        let officers = (1..=settings.police).map(|number| OfficerId(number).into());
        robbers.chain(officers)
    }

    pub(crate) fn is_greedy(&self, figure: Figure) -> bool {
        FigureIndex::is_greedy(&self.world, figure)
    }

    pub(crate) fn settings(&self) -> &ChaseSettings {
        self.world.resource::<Rules>()
    }

    pub(crate) fn size(&self) -> Size {
        self.world.resource::<City>().size()
    }

    /// The cells that are built on, in reading order.
    pub(crate) fn buildings(&self) -> &[Position] {
        &self.world.resource::<Buildings>().cells
    }

    pub(crate) fn is_building(&self, at: Position) -> bool {
        self.size().contains(at) && !self.streets().contains(at)
    }

    pub(crate) fn streets(&self) -> &Streets {
        self.world.resource::<City>().streets()
    }

    pub(crate) fn loot_at(&self, at: Position) -> Option<&L> {
        Some(
            self.world
                .get::<Loose<L>>(self.world.resource::<City>().loot_at(at)?)?,
        )
    }

    /// The cells with loot on them, from the index alone.
    pub(crate) fn loot_cells(&self) -> impl Iterator<Item = Position> {
        self.world.resource::<City>().loot().map(|(at, _)| at)
    }

    pub(crate) fn figures_at(&self, at: Position) -> &[Figure] {
        self.world.resource::<City>().figures_at(at)
    }

    /// The number of the turn that the next move belongs to.
    pub(crate) fn turn_to_play(&self) -> u32 {
        self.turn() + u32::from(self.is_between_turns() && self.outcome().is_none())
    }

    pub(crate) fn is_between_turns(&self) -> bool {
        self.world.resource::<Turn>().fresh
    }

    /// Moves that the mover has already made in this turn.
    pub(crate) fn moves_in_a_row(&self) -> u8 {
        self.world.resource::<Turn>().mover_moves
    }

    /// The mover's legal directions, and the cells that they lead to.
    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = (Direction, Position)> {
        let from = self.to_move().and_then(|figure| self.position_of(figure));
        let streets = self.streets();
        from.into_iter()
            .flat_map(move |from| streets.moves_from(from))
    }

    /// The legal move that leads the mover to this cell, if there is one.
    pub(crate) fn direction_to(&self, to: Position) -> Option<Direction> {
        let mut moves = self.legal_moves();
        moves.find_map(|(direction, cell)| (cell == to).then_some(direction))
    }

    /// The arrested robbers whom a bribe has set free.
    pub(crate) fn released(&self) -> Vec<RobberId> {
        let bribed = self.outcome() == Some(Outcome::Bribed);
        self.robbers()
            .filter(|robber| bribed && !robber.active)
            .map(|robber| robber.id)
            .collect()
    }

    pub(crate) fn totals(&self) -> Totals {
        Totals {
            turns: self.turn(),
            caught: self.officers().map(|officer| officer.caught).sum(),
            haul: self.haul(),
            confiscated: self.officers().map(|officer| officer.confiscated).sum(),
            on_street: self.on_street(),
        }
    }

    fn view_robber(&self, entity: Entity) -> Option<RobberView<'_, L>> {
        let robber = self.world.get_entity(entity).ok()?;
        let bag = robber.get::<Bag<L>>()?;
        let career = robber.get::<Career>()?;
        Some(RobberView {
            id: *robber.get()?,
            at: robber.get().copied(),
            active: robber.contains::<Active>(),
            greedy: robber.contains::<Greedy>(),
            bag: bag.items(),
            worth: bag.worth(),
            picked_up: career.picked_up,
        })
    }

    fn view_officer(&self, entity: Entity) -> Option<OfficerView> {
        let officer = self.world.get_entity(entity).ok()?;
        let Takings {
            confiscated,
            caught,
        } = *officer.get()?;
        Some(OfficerView {
            id: *officer.get()?,
            at: *officer.get()?,
            confiscated,
            caught,
        })
    }
}
