//! What is wrong with a blueprint, and what can be said of one that is sound.

use super::{Blueprint, Piece};
use crate::chase::Census;
use crate::game::Level;
use crate::grid::Position;
use crate::rover::{Grade, MissionState, Par, Tile};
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
    /// The level of a map with buried traps, unless it needs a guess.
    Buried(Option<Level>),
    Puzzle(Census),
    TooLargeToTell,
    /// The city does not follow the rules of a puzzle.
    NoPuzzle,
}

impl Blueprint {
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut report = |words, cells| faults.push(Fault { words, cells });
        match &self.rules {
            Setup::Chase(_) => {
                let layout = self.layout();
                if layout.ordinary.is_empty() && layout.greedy.is_empty() {
                    report("There is no robber.", vec![]);
                }
                if self.size().area() - layout.buildings.len() < 2 {
                    report("There must be two streets, or nobody can move.", vec![]);
                }
                let sealed = layout.sealed_streets();
                if !sealed.is_empty() {
                    let words = "Buildings seal the marked streets off from the first robber.";
                    report(words, sealed);
                }
            }
            Setup::Rover(rules) => {
                let challenges = Tile::ALL.into_iter().filter(|tile| tile.is_challenge());
                let extras = challenges.flat_map(|tile| self.cells_of(Piece::Tile(tile)));
                let extras: Vec<_> = extras.collect();
                if rules.settings.buried && !extras.is_empty() {
                    report("Buried traps go only with ground, hills and gold.", extras);
                }
                if self.rover().is_none() {
                    report("There is no rover.", vec![]);
                }
                if self.cells_of(Piece::Tile(Tile::Gold)).is_empty() {
                    report("There is no gold.", vec![]);
                }
                let lost = self.rover().map(|_| self.mars().unreachable_gold());
                if let Some(lost) = lost.filter(|lost| !lost.is_empty()) {
                    report("The marked gold is out of the rover's reach.", lost);
                }
            }
        }
        faults
    }

    /// For a blueprint with no faults. It is slow on a large one.
    pub async fn analysis(self) -> Option<Analysis> {
        Some(match self.setup() {
            Setup::Chase(setup) if setup.has_puzzle_rules() => {
                let census = Census::of(&self.layout(), setup.settings).await;
                census.map_or(Analysis::TooLargeToTell, Analysis::Puzzle)
            }
            Setup::Chase(_) => Analysis::NoPuzzle,
            Setup::Rover(setup) if setup.settings.buried => match Grade::of(&self.mars()) {
                Grade::Unknown => Analysis::TooLargeToTell,
                grade => Analysis::Buried(grade.level()),
            },
            Setup::Rover(setup) => {
                let landing = MissionState::landing(setup.mars().await.ok()?, setup.mode);
                let par = Par::of(landing).await;
                par.map_or(Analysis::NoPar, |par| Analysis::Par(par.score()))
            }
        })
    }
}
