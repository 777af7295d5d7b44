//! Robbers who share a cell with an officer are arrested, whoever walked into whom.

use bevy::prelude::*;

use crate::chase::city::City;
use crate::chase::components::{Active, Bag, Takings};
use crate::chase::turn::{CurrentMove, FigureIndex, Gang};
use crate::chase::{ChaseEvent, Loot};
use crate::grid::Position;

/// Arrests every robber on the mover's new cell, if an officer is there.
pub fn arrest<L: Loot>(
    mut commands: Commands,
    mut current: ResMut<CurrentMove>,
    mut city: ResMut<City>,
    mut gang: ResMut<Gang>,
    figures: Res<FigureIndex>,
    mut bags: Query<&mut Bag<L>>,
    mut officers: Query<&mut Takings>,
) -> Result {
    let at = current.to;
    let Some(by) = city.officer_at(at) else {
        return Ok(());
    };
    let mut takings = officers.get_mut(figures.entity(by).ok_or("unknown officer")?)?;
    for robber in city.robbers_at(at).collect::<Vec<_>>() {
        let entity = figures.entity(robber).ok_or("unknown robber")?;
        let worth = std::mem::replace(&mut *bags.get_mut(entity)?, Bag::empty()).worth();
        takings.confiscated += worth;
        takings.caught += 1;
        gang.haul -= worth;
        gang.at_large -= 1;
        city.leave(at, robber.into());
        commands.entity(entity).remove::<(Active, Position)>();
        current.events.push(ChaseEvent::Arrested {
            robber,
            by,
            at,
            worth,
        });
    }
    Ok(())
}
