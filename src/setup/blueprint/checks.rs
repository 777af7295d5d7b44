//! What is wrong with a blueprint, and what can be said of one that is sound.

use super::{Blueprint, Piece};
use crate::chase::Census;
use crate::grid::Position;
use crate::rover::{MissionState, Par, Tile};
use crate::setup::Setup;

/// Something that keeps a board from being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub words: &'static str,
    /// The cells at fault, if the fault is in any.
    pub cells: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    Par(i64),
    /// The battery strands the autopilot.
    NoPar,
    Puzzle(Census),
    TooLargeToTell,
    /// The city does not follow the rules of a puzzle.
    NoPuzzle,
}

impl Blueprint {
    pub fn faults(&self) -> Vec<Fault> {
        let unless = |is_sound: bool, words| {
            (!is_sound).then(|| Fault {
                words,
                cells: Vec::new(),
            })
        };
        let on =
            |cells: Vec<Position>, words| (!cells.is_empty()).then_some(Fault { words, cells });
        let faults = match self.rules {
            Setup::Chase(_) => {
                let layout = self.layout();
                let streets = self.size().area() - layout.buildings.len();
                [
                    unless(
                        layout.ordinary.len() + layout.greedy.len() > 0,
                        "There is no robber.",
                    ),
                    unless(
                        streets > 1,
                        "There must be two streets, or nobody can move.",
                    ),
                    on(
                        layout.sealed_streets(),
                        "Buildings seal the marked streets off from the first robber.",
                    ),
                ]
            }
            Setup::Rover(_) => {
                let mars = self.mars();
                let has_rover = self.rover().is_some();
                let lost_gold = if has_rover {
                    mars.unreachable_gold()
                } else {
                    Vec::new()
                };
                [
                    unless(has_rover, "There is no rover."),
                    unless(
                        !self.cells_of(Piece::Tile(Tile::Gold)).is_empty(),
                        "There is no gold.",
                    ),
                    on(lost_gold, "The marked gold is out of the rover's reach."),
                ]
            }
        };
        faults.into_iter().flatten().collect()
    }

    /// For a blueprint with no faults. It is slow on a large one.
    pub async fn analysis(self) -> Option<Analysis> {
        Some(match self.setup() {
            Setup::Chase(setup) if setup.has_puzzle_rules() => {
                let census = Census::of(&self.layout(), setup.settings).await;
                census.map_or(Analysis::TooLargeToTell, Analysis::Puzzle)
            }
            Setup::Chase(_) => Analysis::NoPuzzle,
            Setup::Rover(setup) => {
                let landing = MissionState::landing(setup.mars().await.ok()?, setup.mode);
                let par = Par::of(landing).await;
                par.map_or(Analysis::NoPar, |par| Analysis::Par(par.score()))
            }
        })
    }
}
