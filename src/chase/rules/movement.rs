//! The mover steps onto its new cell.

use bevy::prelude::*;

use crate::chase::ChaseEvent;
use crate::chase::city::City;
use crate::chase::turn::CurrentMove;
use crate::grid::Position;

/// Puts the mover on its new cell.
pub fn walk(
    mut current: ResMut<CurrentMove>,
    mut city: ResMut<City>,
    mut positions: Query<&mut Position>,
) -> Result {
    let CurrentMove {
        figure, entity, to, ..
    } = *current;
    let from = std::mem::replace(&mut *positions.get_mut(entity)?, to);
    city.leave(from, figure);
    city.enter(to, figure);
    current.events.push(ChaseEvent::Moved { figure, from, to });
    Ok(())
}
