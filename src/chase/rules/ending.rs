//! After every move: is the chase over, and if not, who is next?

use bevy::prelude::*;

use super::{MOST_MOVES_IN_A_TURN, Rules};
use crate::chase::components::Active;
use crate::chase::turn::{Gang, Roster, Step, Turn};
use crate::chase::{ChaseEvent, Figure, OfficerId, Outcome, RobberId};

pub fn end_move(
    mut turn: ResMut<Turn>,
    mut step: ResMut<Step>,
    gang: Res<Gang>,
    rules: Res<Rules>,
    roster: Res<Roster>,
    active: Query<(), With<Active>>,
) {
    turn.number += u32::from(turn.fresh);
    turn.fresh = false;
    turn.moves += 1;
    turn.mover_moves += 1;

    // An arrest in this move has not reached the entities yet.
    let is_free = |id: &RobberId| {
        roster.entity(*id).is_some_and(|entity| active.contains(entity))
            && !step
                .events
                .iter()
                .any(|event| matches!(event, ChaseEvent::Arrested { robber, .. } if robber == id))
    };
    let robber_after = |number: u32| {
        (number + 1..=roster.robbers.len() as u32).map(RobberId).find(is_free).map(Figure::from)
    };
    let officer_after = |number: u32| {
        (number < roster.officers.len() as u32).then_some(Figure::from(OfficerId(number + 1)))
    };

    if gang.haul >= rules.bribe {
        turn.outcome = Some(Outcome::Bribed);
    } else if gang.at_large == 0 {
        turn.outcome = Some(Outcome::Caught);
    } else if let Figure::Robber(robber) = step.figure
        && step.moves_again
        && turn.mover_moves < MOST_MOVES_IN_A_TURN
    {
        let at = step.to;
        step.events.push(ChaseEvent::ExtraMove { robber, at });
    } else {
        let next_in_turn = match step.figure {
            Figure::Robber(RobberId(number)) => robber_after(number).or(officer_after(0)),
            Figure::Officer(OfficerId(number)) => officer_after(number),
        };
        turn.fresh = next_in_turn.is_none();
        turn.mover = next_in_turn.or_else(|| robber_after(0)).unwrap_or(step.figure);
        turn.mover_moves = 0;
        if turn.fresh && turn.number == rules.turns {
            turn.outcome = Some(Outcome::Escaped);
        }
    }
    step.events.extend(turn.outcome.map(ChaseEvent::Ended));
}
