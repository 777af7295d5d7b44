//! The whole window, driven by keys and clicks, with no screen and no GPU.

mod backup;
mod board;
mod buried;
mod editor;
mod elsewhere;
mod fairness;
mod heists;
mod keys;
mod lab;
mod panels;
mod player;
mod playing;
mod presses;
mod puzzles;
mod saving;
mod two_windows;

use bevy::prelude::*;

use self::player::Player;
use crate::chase::{Chase, Side};
use crate::game::Level;
use crate::game::{Game, Seed};
use crate::grid::Position;
use crate::rover::{Mission, Mode};
use crate::setup::{ChaseSetup, MarsSource, RoverSetup, Setup, read_map};
use crate::window::states::{Dialog, GamePhase, Scene};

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
