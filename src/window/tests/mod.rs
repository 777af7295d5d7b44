//! The whole window, driven by keys and clicks, with no screen and no GPU.

mod backup;
mod board;
mod buried;
mod core_alone;
mod dailies;
mod double_taps;
mod editor;
mod elsewhere;
mod fairness;
mod fields;
mod heists;
mod inspecting;
mod keys;

mod mars;
mod panels;
mod player;
mod playing;
mod presses;
mod puzzles;
mod records;
mod saving;
mod two_windows;
mod usual;

use bevy::prelude::*;

use self::player::Player;
use crate::chase::{Chase, Side};
use crate::game::{Level, Seed};
use crate::grid::Position;
use crate::rover::{Mission, Mode};
use crate::setup::{ChaseSetup, MarsSource, RoverSetup, Setup, read_map};
use crate::window::app::{Dialog, GamePhase, Scene};
use crate::window::ui::keys::{AllKeys, KeyGroup};

fn duel(side: Side) -> Setup {
    Setup::Chase(
        ChaseSetup::preset("duel")
            .unwrap()
            .played_as(side, Level::Normal),
    )
}

fn mars(map: &str, mode: Mode) -> Setup {
    Setup::Rover(RoverSetup::on_map(
        read_map(map).unwrap(),
        mode,
        MarsSource::Drawn,
    ))
}

fn all_keys() -> Vec<&'static KeyGroup> {
    Player::open(None, None).get::<AllKeys>().0.clone()
}

/// Whether a game has had neither a hint nor a move in the past.
fn is_unaided(player: &Player) -> bool {
    let notes = [
        &player.session::<Chase>().notes,
        &player.session::<Mission>().notes,
    ];
    notes.iter().all(|notes| !notes.hinted && !notes.rewound)
}
