//! The resources that say whose move it is, and what that move has done so far.

use bevy::prelude::*;

use super::components::Greedy;
use super::{ChaseEvent, Dollars, Figure, OfficerId, Outcome, RobberId};
use crate::game::Seed;
use crate::grid::Position;

/// How far the chase has come, and whose move is next.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// Turns begun so far.
    pub number: u32,
    /// Whether the next move begins a turn.
    pub fresh: bool,
    pub mover: Figure,
    /// Moves that the mover has made in this turn.
    pub mover_moves: u8,
    /// Moves made in the whole game.
    pub moves: u64,
    pub outcome: Option<Outcome>,
    /// How many moves had been made before the latest what-if.
    #[reflect(ignore)]
    pub edited_after: Option<u64>,
}

impl Turn {
    pub const FIRST: Self = Self {
        number: 0,
        fresh: true,
        mover: Figure::Robber(RobberId(1)),
        mover_moves: 0,
        moves: 0,
        outcome: None,
        edited_after: None,
    };
}

/// The robbers together: what all their bags are worth, and how many are free.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
pub(super) struct Gang {
    /// The worth of all that is in their bags.
    pub haul: Dollars,
    pub at_large: u32,
}

/// The entity of each figure, so that order comes from ids and never from a query.
#[derive(Resource, Default)]
pub(super) struct FigureIndex {
    pub robbers: Vec<Entity>,
    pub officers: Vec<Entity>,
}

impl FigureIndex {
    pub fn is_greedy(world: &World, figure: Figure) -> bool {
        let entity = world.resource::<Self>().entity(figure);
        entity.is_some_and(|entity| world.get::<Greedy>(entity).is_some())
    }
    pub fn entity(&self, figure: impl Into<Figure>) -> Option<Entity> {
        let (entities, number) = match figure.into() {
            Figure::Robber(RobberId(number)) => (&self.robbers, number),
            Figure::Officer(OfficerId(number)) => (&self.officers, number),
        };
        entities.get(number.checked_sub(1)? as usize).copied()
    }
}

/// The move being made. Each rule reads it, and adds what it did.
#[derive(Resource)]
pub(super) struct CurrentMove {
    pub figure: Figure,
    pub entity: Entity,
    pub to: Position,
    pub moves_again: bool,
    pub events: Vec<ChaseEvent>,
}

impl Default for CurrentMove {
    fn default() -> Self {
        Self {
            figure: Turn::FIRST.mover,
            entity: Entity::PLACEHOLDER,
            to: Position::default(),
            moves_again: false,
            events: Vec::new(),
        }
    }
}

/// Where spilled loot falls when its origin is taken.
#[derive(Resource)]
pub(super) struct Chance {
    pub seed: Seed,
    /// The cells that a replay dictates for this move.
    pub recorded: Vec<Position>,
    /// The cells used by the latest spill.
    pub decided: Vec<Position>,
}
