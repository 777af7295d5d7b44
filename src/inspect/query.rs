//! Queries that are put together while the game runs, such as `With<Greedy>, Without<Active>`.
//!
//! A Bevy `Query` has its filter in its type, which is fixed when the program is compiled. The
//! player's filter is a list of terms instead, and each entity is asked by reflection whether it has
//! the component that a term names.

use std::fmt;

use bevy::prelude::EntityRef;

use super::Target;
use crate::game::{Kind, Observed};
use crate::grid::Position;

/// The terms that an entity must all meet. With none, nothing is being asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter(Vec<Term>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    With(Kind),
    Without(Kind),
}

impl Filter {
    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// Adds a term, in the place of any other about the same component.
    pub fn set(&mut self, term: Term) {
        match self.0.iter_mut().find(|old| old.kind() == term.kind()) {
            Some(old) => *old = term,
            None => self.0.push(term),
        }
    }

    pub fn remove(&mut self, kind: Kind) {
        self.0.retain(|term| term.kind() != kind);
    }

    /// The entities that meet every term, among those that the player may see, in order.
    /// Each comes with its cell, if it is on the board.
    pub fn matches(&self, game: &impl Observed) -> Vec<(Target, Option<Position>)> {
        let is_match = |entity: &EntityRef| self.0.iter().all(|term| term.is_met_by(*entity));
        let entities = game.view().entities().filter(is_match);
        let with_cell = |entity: EntityRef| Some((Target::of(entity)?, entity.get().copied()));
        let mut matches: Vec<_> = entities.filter_map(with_cell).collect();
        matches.sort_unstable();
        matches
    }
}

impl Term {
    pub fn kind(self) -> Kind {
        match self {
            Self::With(kind) | Self::Without(kind) => kind,
        }
    }

    fn is_met_by(self, entity: EntityRef) -> bool {
        match self {
            Self::With(kind) => kind.read(entity).is_some(),
            Self::Without(kind) => kind.read(entity).is_none(),
        }
    }
}

/// As it is written in Rust.
impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::With(kind) => write!(f, "With<{}>", kind.name()),
            Self::Without(kind) => write!(f, "Without<{}>", kind.name()),
        }
    }
}
