//! Enters a chase in the records: a solved puzzle, and a heist's grade.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::game::Game;
use crate::record::{Records, Session};
use crate::window::app::UpdateSet;
use crate::window::play::CountSet;
use crate::window::saves::UnfinishedGames;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record_solution, record_grade)
            .after(CountSet)
            .in_set(UpdateSet::Prepare)
            .run_if(resource_changed::<Session<Chase>>),
    );
}

/// Records a puzzle that has just been solved, and drops its other tries.
fn record_solution(
    session: Res<Session<Chase>>,
    mut records: ResMut<Records>,
    mut unfinished: ResMut<UnfinishedGames>,
) {
    if session.is_newly_won()
        && let Some(puzzle) = session.setup.puzzle_key()
    {
        records.note_solution(puzzle);
        unfinished.games.retain(|game| game.puzzle != Some(puzzle));
    }
}

/// Keeps the grade of a heist that was played with no help.
fn record_grade(session: Res<Session<Chase>>, mut records: ResMut<Records>) {
    if session.game().is_over()
        && session.has_new_moves()
        && is_unaided(&session)
        && let Some((side, level)) = session.setup.heist_match()
        && let Some((grade, _)) = session.game().grade(side)
    {
        records.note_grade(side, level, grade);
    }
}

pub fn is_unaided(session: &Session<Chase>) -> bool {
    !session.notes.hinted && !session.notes.rewound
}
