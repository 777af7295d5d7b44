//! The keys that drive the rover.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::clues::ToggleClues;
use super::controls::RoverInput;
use crate::grid::Heading;
use crate::record::Session;
use crate::rover::{Command, Mission};
use crate::window::app::{Scene, Select};
use crate::window::ui::keys::{AddKeys, KeyGroup, Named, Scope, Symbol, bind};

pub fn plugin(app: &mut App) {
    let is_buried = |session: Res<Session<Mission>>| session.setup.settings.buried;
    app.add_keys(
        &OVER_BURIED_TRAPS,
        in_state(Scene::Rover).and_then(is_buried),
    );
    app.add_keys(
        &OVER_OPEN_GROUND,
        in_state(Scene::Rover).and_then(not(is_buried)),
    );
    app.add_keys(&ON_MARS, in_state(Scene::Rover));
}

#[rustfmt::skip]
static OVER_BURIED_TRAPS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Named(Key::ArrowUp)], &Select::NeighbouringCell(Heading::North), "Pick a cell; Enter drives there").repeating(),
    bind(&[Named(Key::ArrowLeft)], &Select::NeighbouringCell(Heading::West), "Pick a cell; Enter drives there").repeating(),
    bind(&[Named(Key::ArrowDown)], &Select::NeighbouringCell(Heading::South), "Pick a cell; Enter drives there").repeating(),
    bind(&[Named(Key::ArrowRight)], &Select::NeighbouringCell(Heading::East), "Pick a cell; Enter drives there").repeating(),
    bind(&[Symbol('x')], &RoverInput::FlagSelected, "Flag it as a trap"),
]};

#[rustfmt::skip]
static OVER_OPEN_GROUND: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Named(Key::ArrowUp)], &RoverInput::Command(Command::Move), "Move ahead, or turn"),
    bind(&[Named(Key::ArrowLeft)], &RoverInput::Command(Command::Left), "Move ahead, or turn"),
    bind(&[Named(Key::ArrowRight)], &RoverInput::Command(Command::Right), "Move ahead, or turn"),
    bind(&[Symbol('v')], &ToggleClues, "Shade what the detector rules out"),
]};

#[rustfmt::skip]
static ON_MARS: KeyGroup = KeyGroup { scope: Scope::Scene, bindings: &[
    bind(&[Symbol('m')], &RoverInput::Command(Command::Move), "Move ahead"),
    bind(&[Symbol('l')], &RoverInput::Command(Command::Left), "Turn left"),
    bind(&[Symbol('r')], &RoverInput::Command(Command::Right), "Turn right"),
    bind(&[Named(Key::Enter)], &RoverInput::Send, "Send the sequence"),
    bind(&[Named(Key::Backspace)], &RoverInput::EraseCommand, "Erase one command, or all").repeating(),
    bind(&[Named(Key::Delete)], &RoverInput::ClearDraft, "Erase one command, or all"),
    bind(&[Symbol('p')], &RoverInput::ToggleAutopilot, "Autopilot, or drive"),
]};
