//! The inspector's keys. Tab reaches all its other controls.

use bevy::prelude::*;

use super::InspectorInput;
use crate::window::app::GamePhase;
use crate::window::app::Screen;
use crate::window::ui::keys::{AddKeys, KeyGroup, Scope, Symbol, bind};

pub fn plugin(app: &mut App) {
    let is_watching = state_exists::<GamePhase>.and_then(in_state(Screen::Watching));
    app.add_keys(&INSPECTING, is_watching);
}

#[rustfmt::skip]
static INSPECTING: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Symbol('<')], &InspectorInput::SystemBack, "One system back, or on").repeating(),
    bind(&[Symbol('>')], &InspectorInput::SystemOn, "One system back, or on").repeating(),
    bind(&[Symbol('u')], &InspectorInput::ShowSource, "The system's source"),
    bind(&[Symbol('g')], &InspectorInput::RunToSameAgain, "Run to the next one again"),
    bind(&[Symbol('k')], &InspectorInput::RunToChange, "Run to the selection's next change"),
]};
