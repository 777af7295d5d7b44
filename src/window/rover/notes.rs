//! Keeps the commands that are typed or under way in the session's notes, so that a mission which is
//! written down goes on exactly as it was.

use bevy::prelude::*;

use super::controls::RoverControls;
use crate::record::Session;
use crate::rover::{Mission, Mode};
use crate::window::app::Scene;
use crate::window::session::GameReplaced;

pub fn plugin(app: &mut App) {
    // By then the keys and the buttons of this frame have both had their effect.
    app.add_systems(
        PostUpdate,
        write_notes.after(bevy_egui::EguiPostUpdateSet::EndPass),
    );
    app.add_observer(read_notes);
}

/// Notes the rest of the running sequence, and the draft.
fn write_notes(controls: Res<RoverControls>, mut session: ResMut<Session<Mission>>) {
    let mut running = controls.held_back.clone();
    running.extend(controls.rest_of_sequence());
    // A sequence that is sent but has not begun has cost nothing yet, and comes back as a draft.
    let mut draft = Vec::new();
    if session.setup.mode == Mode::Uplink && !controls.is_on_autopilot {
        draft.extend(controls.running().skip(controls.rest_of_sequence().count()));
        draft.extend(&controls.draft);
    }
    if session.notes.running != running || session.notes.draft != draft {
        session.notes.running = running;
        session.notes.draft = draft;
    }
}

/// Gives the controls of a mission that has just been opened what its notes hold.
fn read_notes(
    replaced: On<GameReplaced>,
    session: Res<Session<Mission>>,
    mut controls: ResMut<RoverControls>,
) {
    if replaced.0 == Scene::Rover {
        controls.draft = session.notes.draft.clone();
        controls.held_back = session.notes.running.clone();
        if !session.history.is_in_past() {
            controls.release_held_back();
        }
    }
}
