//! After every move: is the chase over, and if not, who is next?

use bevy::prelude::*;

use super::Rules;
use crate::chase::components::Active;
use crate::chase::turn::{CurrentMove, FigureIndex, Gang, Turn};
use crate::chase::{ChaseEvent, ChaseSettings, Dollars, Figure, OfficerId, Outcome, RobberId};

/// The ending that comes at once, without waiting for the turn to finish, if there is one.
pub fn sudden_ending(haul: Dollars, at_large: u32, settings: &ChaseSettings) -> Option<Outcome> {
    if haul >= settings.bribe {
        Some(Outcome::Bribed)
    } else if at_large == 0 {
        Some(Outcome::Caught)
    } else {
        None
    }
}

/// Counts the move, and then ends the chase or chooses the next mover.
pub fn end_move(
    mut turn: ResMut<Turn>,
    mut current: ResMut<CurrentMove>,
    gang: Res<Gang>,
    rules: Res<Rules>,
    figures: Res<FigureIndex>,
    active: Query<(), With<Active>>,
) {
    turn.number += u32::from(turn.fresh);
    turn.fresh = false;
    turn.moves += 1;
    turn.mover_moves += 1;

    // An arrest in this move has not reached the entities yet.
    let is_free = |id: &RobberId| {
        figures
            .entity(*id)
            .is_some_and(|entity| active.contains(entity))
            && !current
                .events
                .iter()
                .any(|event| matches!(event, ChaseEvent::Arrested { robber, .. } if robber == id))
    };
    let robber_after = |number: u32| {
        (number + 1..=figures.robbers.len() as u32)
            .map(RobberId)
            .find(is_free)
            .map(Figure::from)
    };
    let officer_after = |number: u32| {
        (number < figures.officers.len() as u32).then_some(Figure::from(OfficerId(number + 1)))
    };

    if let Some(outcome) = sudden_ending(gang.haul, gang.at_large, &rules) {
        turn.outcome = Some(outcome);
    } else if let Figure::Robber(robber) = current.figure
        && current.moves_again
    {
        let at = current.to;
        current.events.push(ChaseEvent::ExtraMove { robber, at });
    } else {
        let next_in_turn = match current.figure {
            Figure::Robber(RobberId(number)) => robber_after(number).or(officer_after(0)),
            Figure::Officer(OfficerId(number)) => officer_after(number),
        };
        turn.fresh = next_in_turn.is_none();
        turn.mover = next_in_turn
            .or_else(|| robber_after(0))
            .unwrap_or(current.figure);
        turn.mover_moves = 0;
        if turn.fresh && turn.number == rules.turns {
            turn.outcome = Some(Outcome::Escaped);
        }
    }
    current.events.extend(turn.outcome.map(ChaseEvent::Ended));
}
