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
fn record_solution(session: Res<Session<Chase>>, mut records: ResMut<Records>) {
    if !session.is_changed() || !session.is_newly_won() {
        return;
    }
    let setup = &session.setup;
    if let Some((number, _)) = setup.case() {
        records.cases.insert(number);
    }
    if let Some(id) = setup.puzzle() {
        records.puzzles.insert(id);
    }
}
