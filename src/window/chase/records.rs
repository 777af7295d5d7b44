//! Enters a solved case in the records.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::window::profile::Records;
use crate::window::session::Session;
use crate::window::system_sets::UpdateSet;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, record_solved_case.in_set(UpdateSet::Prepare));
}

/// Records a case that has just been solved with no help and no undo.
fn record_solved_case(mut session: ResMut<Session<Chase>>, mut records: ResMut<Records>) {
    if !session.needs_recording {
        return;
    }
    session.needs_recording = false;
    if let Some(outcome) = session.game().outcome()
        && let Some((number, _)) = session.setup.case()
        && session.setup.is_success(outcome)
        && session.notes.marks().is_empty()
    {
        records.cases.insert(number);
    }
}
