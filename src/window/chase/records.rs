//! Enters a chase in the records: its tries, a solved case or puzzle, and a heist's grade.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::chase::Chase;
use crate::game::Game;
use crate::record::{Records, SaveId};
use crate::window::session::Session;
use crate::window::system_sets::UpdateSet;
use crate::window::unfinished::UnfinishedGames;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (count_tries, record_solution, record_grade)
            .chain()
            .in_set(UpdateSet::Prepare)
            .run_if(resource_changed::<Session<Chase>>),
    );
}

/// Adds the tries that have been begun since the last frame to those of the case or the puzzle.
fn count_tries(
    session: Res<Session<Chase>>,
    mut records: ResMut<Records>,
    mut counted: Local<BTreeMap<SaveId, u32>>,
) {
    let counted_before = counted.insert(session.id, session.tries_begun());
    let new_tries = session
        .tries_begun()
        .saturating_sub(counted_before.unwrap_or(0));
    if !session.has_new_moves() && !session.is_played() {
        return;
    }
    if let Some(effort) = records.open_effort_on(&session.setup) {
        // A game from a file or an earlier gridloot has only its marks to tell what it has taken.
        let has_moved = session.first_decision().is_some();
        let least_tries = u32::from(has_moved) + u32::from(session.notes.rewound);
        effort.tries = effort.tries.saturating_add(new_tries).max(least_tries);
        effort.hints = effort.hints.max(session.notes.hinted.into());
    }
}

/// Records a case or a puzzle that has just been solved, and drops its other tries.
fn record_solution(
    session: Res<Session<Chase>>,
    mut records: ResMut<Records>,
    mut unfinished: ResMut<UnfinishedGames>,
) {
    if !session.is_newly_won() {
        return;
    }
    let setup = &session.setup;
    records.cases.extend(setup.case().map(|(number, _)| number));
    records.puzzles.extend(setup.puzzle());
    unfinished.games.retain(|game| game.puzzle() != Some(setup));
}

/// Keeps the grade of a heist that was played with no help.
fn record_grade(session: Res<Session<Chase>>, mut records: ResMut<Records>) {
    if session.game().is_over()
        && session.has_new_moves()
        && session.notes.marks().is_empty()
        && let Some((side, level)) = session.setup.heist_match()
        && let Some((grade, _)) = session.game().grade(side)
    {
        records.note_grade(side, level, grade);
    }
}
