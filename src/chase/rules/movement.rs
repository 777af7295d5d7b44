//! The mover steps onto its new cell.

use bevy::prelude::*;

use crate::chase::ChaseEvent;
use crate::chase::city::City;
use crate::chase::turn::Step;
use crate::grid::Position;

/// Changes the mover's `Position`, and its place in the city's index.
pub fn walk(
    mut step: ResMut<Step>,
    mut city: ResMut<City>,
    mut positions: Query<&mut Position>,
) -> Result {
    let Step {
        figure, entity, to, ..
    } = *step;
    let from = std::mem::replace(&mut *positions.get_mut(entity)?, to);
    city.leave(from, figure);
    city.enter(to, figure);
    step.events.push(ChaseEvent::Moved { figure, from, to });
    Ok(())
}
