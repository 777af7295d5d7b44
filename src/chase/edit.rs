//! What-ifs: changes to a chase that no rule makes, after which the rules carry on.
//!
//! An edit inserts or removes a component, or changes a `Position`. The systems need no word of it,
//! since their queries find whatever is there at the next move. It is kept in the history as a move
//! is, and so undo, saves and replays hold it too.

use std::fmt;

use bevy::prelude::*;

use super::city::City;
use super::components::Greedy;
use super::turn::{CurrentMove, Turn};
use super::{Chase, ChaseEvent, Figure, Loot, Refusal, RobberId};
use crate::grid::Position;

/// One what-if. It is no move of any figure, so bags, turns and dice stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Inserts or removes a robber's `Greedy`.
    SetGreedy { robber: RobberId, greedy: bool },
    /// Puts a figure on an empty street.
    Place { figure: Figure, to: Position },
}

/// Why an edit cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EditRefusal {
    #[error("there is no {0}")]
    Nobody(Figure),
    #[error("{0} has been arrested")]
    Arrested(Figure),
    #[error("{0} is that already")]
    NoChange(Figure),
    #[error("{0} is outside the city")]
    Outside(Position),
    #[error("{0} is not an empty street: a {1} is there")]
    Taken(Position, &'static str),
}

impl<L: Loot> Chase<L> {
    /// Whether a what-if has been made, so that this is no longer the game that its seed gives.
    pub(crate) fn is_edited(&self) -> bool {
        self.world.resource::<Turn>().edited_after.is_some()
    }

    /// Makes the edit, or refuses it and changes nothing.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        match edit {
            Edit::SetGreedy { robber, greedy } => self.set_greedy(robber.into(), greedy)?,
            Edit::Place { figure, to } => self.place(figure, to)?,
        }
        let mut turn = self.world.resource_mut::<Turn>();
        turn.edited_after = Some(turn.moves);
        self.world.resource_mut::<CurrentMove>().events = vec![ChaseEvent::Edited(edit)];
        Ok(())
    }

    fn set_greedy(&mut self, robber: Figure, greedy: bool) -> Result<(), EditRefusal> {
        let (entity, _) = self.on_board(robber)?;
        if self.is_greedy(robber) == greedy {
            return Err(EditRefusal::NoChange(robber));
        }
        if greedy {
            self.world.entity_mut(entity).insert(Greedy);
        } else {
            self.world.entity_mut(entity).remove::<Greedy>();
        }
        Ok(())
    }

    fn place(&mut self, figure: Figure, to: Position) -> Result<(), EditRefusal> {
        let (entity, from) = self.on_board(figure)?;
        if !self.size().contains(to) {
            return Err(EditRefusal::Outside(to));
        }
        let occupant = match self.figures_at(to).first() {
            Some(Figure::Robber(_)) => Some("robber"),
            Some(Figure::Officer(_)) => Some("police officer"),
            None if self.is_building(to) => Some("building"),
            None => self.loot_at(to).map(|_| "jewel"),
        };
        if let Some(occupant) = occupant {
            return Err(EditRefusal::Taken(to, occupant));
        }
        self.world.entity_mut(entity).insert(to);
        let mut city = self.world.resource_mut::<City>();
        city.leave(from, figure);
        city.enter(to, figure);
        Ok(())
    }

    /// A figure's entity and cell.
    fn on_board(&self, figure: Figure) -> Result<(Entity, Position), EditRefusal> {
        let entity = self.entity_of(figure).ok_or(EditRefusal::Nobody(figure))?;
        let at = entity.get().ok_or(EditRefusal::Arrested(figure))?;
        Ok((entity.id(), *at))
    }
}

/// The words that follow "what if".
impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SetGreedy { robber, greedy } => match greedy {
                true => write!(f, "Robber {} were greedy", robber.0),
                false => write!(f, "Greedy {} were ordinary", robber.0),
            },
            Self::Place { figure, to } => write!(f, "{figure} stood at {to}"),
        }
    }
}
