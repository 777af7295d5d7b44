//! A leaf: How Mars is made, a scene in which the real generator is seen at work.
//!
//! The library watches the generator make one map, and keeps each step. This scene only plays those
//! back. Both games stand still meanwhile, and nothing here can change them.

mod board;
mod keys;
mod opening;
mod panel;
mod playback;
mod stages;

use bevy::prelude::*;

use crate::rover::{Making, MakingStep};
use crate::setup::RoverSetup;
use crate::window::app::Scene;

pub const MAKING: Scene = Scene::Other("making");
const TITLE: &str = "How Mars is made";

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, playback::plugin, keys::plugin));
    app.add_plugins((board::plugin, stages::plugin, panel::plugin));
}

/// The map that is being made, and how far it has come. It is there whenever the scene is shown.
#[derive(Resource)]
pub struct Show {
    pub setup: RoverSetup,
    /// Whether it is the map of the mission in hand, which is then over.
    pub is_own_map: bool,
    pub making: Making,
    /// The number of the step that is on the board.
    pub now: usize,
}

impl Show {
    pub fn step(&self) -> &MakingStep {
        &self.making.steps[self.now]
    }

    pub fn is_finished(&self) -> bool {
        self.now + 1 == self.making.steps.len()
    }

    /// The number of the present stage, from 0.
    fn stage_number(&self) -> usize {
        let stages = self.making.stages();
        stages.partition_point(|(_, steps)| steps.end <= self.now)
    }
}
