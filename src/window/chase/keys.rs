//! The keys of the chase.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::controls::ChaseInput;
use super::what_if::WhatIfInput;
use crate::chase::Chase;
use crate::grid::Direction;
use crate::record::Session;
use crate::window::app::Scene;
use crate::window::ui::keys::{AddKeys, KeyGroup, Named, Place, Scope, Symbol, bind};

pub fn plugin(app: &mut App) {
    let has_player = |session: Res<Session<Chase>>| session.setup.play.is_some();
    app.add_keys(&MOVES, in_state(Scene::Chase).and_then(has_player));
    app.add_keys(&REACH, in_state(Scene::Chase));
}

#[rustfmt::skip]
static MOVES: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Place(KeyCode::KeyW), Named(Key::ArrowUp), Place(KeyCode::Numpad8)], &ChaseInput::Go(Direction::N), "Move straight"),
    bind(&[Place(KeyCode::KeyA), Named(Key::ArrowLeft), Place(KeyCode::Numpad4)], &ChaseInput::Go(Direction::W), "Move straight"),
    bind(&[Place(KeyCode::KeyS), Named(Key::ArrowDown), Place(KeyCode::Numpad2)], &ChaseInput::Go(Direction::S), "Move straight"),
    bind(&[Place(KeyCode::KeyD), Named(Key::ArrowRight), Place(KeyCode::Numpad6)], &ChaseInput::Go(Direction::E), "Move straight"),
    bind(&[Place(KeyCode::KeyQ), Place(KeyCode::Numpad7)], &ChaseInput::Go(Direction::NW), "Move diagonally"),
    bind(&[Place(KeyCode::KeyE), Place(KeyCode::Numpad9)], &ChaseInput::Go(Direction::NE), "Move diagonally"),
    bind(&[Place(KeyCode::KeyZ), Place(KeyCode::Numpad1)], &ChaseInput::Go(Direction::SW), "Move diagonally"),
    bind(&[Place(KeyCode::KeyC), Place(KeyCode::Numpad3)], &ChaseInput::Go(Direction::SE), "Move diagonally"),
    bind(&[Place(KeyCode::KeyX)], &ChaseInput::Go(Direction::S), "Move down, as S does"),
    bind(&[Symbol('p')], &ChaseInput::HandOverCurrent, "Hand a figure to the AI, or back"),
]};

#[rustfmt::skip]
static REACH: KeyGroup = KeyGroup { scope: Scope::Scene, bindings: &[
    bind(&[Symbol('v')], &ChaseInput::ToggleReach, "Show the other side's reach"),
    bind(&[Symbol('j')], &WhatIfInput::SwitchGreedy, "What if: switch the selected robber's Greedy"),
]};
