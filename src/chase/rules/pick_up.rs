//! Loot on the mover's cell goes into a robber's bag, or is confiscated by an officer.

use bevy::prelude::*;

use super::Rules;
use crate::chase::city::City;
use crate::chase::components::{Bag, Career, Greedy, Loose, Takings};
use crate::chase::turn::{CurrentMove, Gang, Turn};
use crate::chase::{ChaseEvent, ChaseSettings, Dollars, Figure, Loot, value_at};

pub const MOST_MOVES_IN_A_TURN: u8 = 3;

/// Whether a robber that finds loot of this value moves again.
///
/// `earlier_moves` counts its moves in this turn before the one that found the loot.
pub fn earns_extra_move(greedy: bool, value: Dollars, earlier_moves: u8) -> bool {
    greedy && value.0.is_multiple_of(2) && earlier_moves + 1 < MOST_MOVES_IN_A_TURN
}

/// Whether a bag that holds this many pieces can take another.
pub fn has_room(carried: usize, settings: &ChaseSettings) -> bool {
    carried < settings.bag as usize
}

/// Puts the jewel on a robber's new cell into its bag, if there is room.
pub fn pick_up<L: Loot>(
    mut commands: Commands,
    mut current: ResMut<CurrentMove>,
    mut city: ResMut<City>,
    mut gang: ResMut<Gang>,
    rules: Res<Rules>,
    turn: Res<Turn>,
    street: Query<&Loose<L>>,
    mut robbers: Query<(&mut Bag<L>, &mut Career, Has<Greedy>)>,
) -> Result {
    let Figure::Robber(robber) = current.figure else {
        return Ok(());
    };
    let (mut bag, mut career, greedy) = robbers.get_mut(current.entity)?;
    let at = current.to;
    let value = value_at(current.to);
    current.moves_again = earns_extra_move(greedy, value, turn.mover_moves);

    let entity = city.loot_at(at).ok_or("no loot")?;
    let mut loot = street.get(entity)?.0.clone();
    let origin = loot.origin();
    if !has_room(bag.items().len(), &rules) {
        current.events.push(ChaseEvent::BagFull {
            robber,
            at,
            value,
            origin,
        });
        return Ok(());
    }
    city.take_loot(at);
    commands.entity(entity).despawn();
    loot.appraise(value);
    gang.haul += loot.value();
    career.picked_up += 1;
    current.events.push(ChaseEvent::PickedUp {
        robber,
        at,
        value: loot.value(),
        origin,
    });
    bag.put(loot);
    Ok(())
}

/// Takes the jewel on an officer's new cell off the street.
pub fn confiscate<L: Loot>(
    mut commands: Commands,
    mut current: ResMut<CurrentMove>,
    mut city: ResMut<City>,
    street: Query<&Loose<L>>,
    mut officers: Query<&mut Takings>,
) -> Result {
    let Figure::Officer(officer) = current.figure else {
        return Ok(());
    };
    let at = current.to;
    let value = value_at(current.to);
    if let Some(entity) = city.take_loot(at) {
        let origin = street.get(entity)?.origin();
        commands.entity(entity).despawn();
        officers.get_mut(current.entity)?.confiscated += value;
        current.events.push(ChaseEvent::Confiscated {
            officer,
            at,
            value,
            origin,
        });
    }
    Ok(())
}
