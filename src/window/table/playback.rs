//! Steps the shown game on the fixed timestep. The pace decides when a move is made, never which.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Staged, Table};
use crate::window::notices::Notices;

/// The most of one frame that goes on making moves.
const FRAME_BUDGET: Duration = Duration::from_millis(4);

pub fn plugin(app: &mut App) {
    app.init_resource::<Spent>()
        .add_systems(First, |mut spent: ResMut<Spent>| spent.0 = Duration::ZERO);
}

/// Time spent on moves in this frame, over all of its fixed steps.
#[derive(Resource, Default)]
pub struct Spent(Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Running,
    /// Running until the turn, or the sequence, is over.
    FinishingRound,
}

impl<G: Staged> Table<G> {
    /// Whether moves are coming without further input.
    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
            && (self.history.is_in_past() || !self.game().is_over() && G::has_work(self))
    }

    /// Makes the next move, a recorded one if there is one, and tells whether there was any.
    pub fn step(&mut self) -> Result<bool, String> {
        if self.history.redo() {
            self.announce();
        } else if let Some(step) = G::next_move(self).filter(|_| !self.game().is_over()) {
            self.play(step)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Makes the next move due at once.
    pub fn hurry(&mut self) {
        self.wait = 0.0;
    }
}

pub fn advance<G: Staged>(
    mut table: ResMut<Table<G>>,
    time: Res<Time>,
    mut spent: ResMut<Spent>,
    mut notices: ResMut<Notices>,
) {
    let started = Instant::now();
    table.wait = table.wait.max(0.0) - time.delta_secs();
    while table.wait <= 0.0 && table.is_moving() && spent.0 + started.elapsed() < FRAME_BUDGET {
        match table.step() {
            Ok(true) => table.wait += table.speed.scale(table.game().beat()),
            Ok(false) => break,
            Err(refusal) => {
                notices.warn(refusal);
                table.motion = Motion::Paused;
            }
        }
        if table.motion == Motion::FinishingRound && G::rests(&table) {
            table.motion = Motion::Paused;
        }
    }
    spent.0 += started.elapsed();
}
