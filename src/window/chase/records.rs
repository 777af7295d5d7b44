//! Enters a solved case or puzzle in the records.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::window::profile::Records;
use crate::window::session::Session;
use crate::window::system_sets::UpdateSet;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, record_solution.in_set(UpdateSet::Prepare));
}

/// Records a case or a puzzle that has just been solved. Undo and hints are free in both.
fn record_solution(mut session: ResMut<Session<Chase>>, mut records: ResMut<Records>) {
    if !session.needs_recording {
        return;
    }
    session.needs_recording = false;
    let setup = &session.setup;
    let outcome = session.game().outcome();
    if !outcome.is_some_and(|outcome| setup.is_success(outcome)) {
        return;
    }
    if let Some((number, _)) = setup.case() {
        records.cases.insert(number);
    }
    if let Some(id) = setup.puzzle() {
        records.puzzles.insert(id);
    }
}
