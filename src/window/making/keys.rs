//! The keys of How Mars is made.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::MAKING;
use super::opening::ShowMaking;
use super::stages::STAGE_SOURCE;
use crate::record::Moment;
use crate::window::app::{JumpInTime, Navigate, PlaybackInput, Scene};
use crate::window::ui::keys::{AddKeys, KeyGroup, Named, Scope, Symbol, bind};

pub fn plugin(app: &mut App) {
    app.add_keys(&ON_MARS, in_state(Scene::Rover));
    app.add_keys(&IN_THE_MAKING, in_state(MAKING));
}

#[rustfmt::skip]
static ON_MARS: KeyGroup = KeyGroup { scope: Scope::Scene, bindings: &[
    bind(&[Symbol('w')], &ShowMaking::OfMission, "How Mars is made"),
]};

#[rustfmt::skip]
static IN_THE_MAKING: KeyGroup = KeyGroup { scope: Scope::Scene, bindings: &[
    bind(&[Named(Key::Space)], &PlaybackInput::TogglePause, "Run or pause"),
    bind(&[Symbol(',')], &JumpInTime::OneMoveBack, "One step back, or on").repeating(),
    bind(&[Symbol('.')], &PlaybackInput::StepMove, "One step back, or on").repeating(),
    bind(&[Symbol('t')], &PlaybackInput::StepRound, "To the end of the stage").repeating(),
    bind(&[Named(Key::Home)], &JumpInTime::To(0), "The first step, or the last"),
    bind(&[Named(Key::End)], &JumpInTime::To(Moment::MAX), "The first step, or the last"),
    bind(&[Symbol('+'), Symbol('=')], &PlaybackInput::Faster, "Faster"),
    bind(&[Symbol('-')], &PlaybackInput::Slower, "Slower"),
    bind(&[Symbol('u')], &Navigate::ToDialog(STAGE_SOURCE), "The stage's source"),
    bind(&[Symbol('w')], &Navigate::ToScene(Scene::Rover), "Back to the mission"),
]};
