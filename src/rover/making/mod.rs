//! How a Mars is made: the generator at work, as steps that can be shown one after another.
//!
//! Nothing here makes a map. The one generator is handed an [`Onlooker`], shows it the cells now
//! and then, and tells it when a stage is over. A [`Making`] is what the onlooker saw.

mod onlooker;

use std::ops::Range;

pub(super) use self::onlooker::Onlooker;
use super::{Mars, MarsSettings, Pose, Stage, Tile};
use crate::game::{Seed, SettingsError};
use crate::grid::{Grid, Position};

const SECONDS_FOR_STAGE: f32 = 4.0;
const SECONDS_AFTER_STAGE: f32 = 1.0;
const QUICKEST_STEP: f32 = 0.15;

/// The steps by which one map was made. There is at least one, and the last is the map.
pub(crate) struct Making {
    pub steps: Vec<MakingStep>,
}

/// The map at one moment of its making.
#[derive(Clone)]
pub(crate) struct MakingStep {
    pub stage: Stage,
    pub tiles: Grid<Tile>,
    pub tints: Grid<Tint>,
    /// Where the classic scheme's walker stands; in the last step, the rover.
    pub walker: Option<Pose>,
    /// What has happened since the step before, in a sentence or two.
    pub news: String,
}

/// What the generator is doing with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Plain,
    /// The walker, the flood or the solver has been here.
    Reached,
    /// It is open ground that the rover could not get to.
    Sealed,
    /// It has just changed, or the generator is at it now.
    Lit,
}

impl Making {
    /// Watches the generator make the map of a seed.
    pub async fn of(settings: &MarsSettings, seed: Seed) -> Result<Self, SettingsError> {
        let mut onlooker = Onlooker::watching(settings.check()?);
        let mars = Mars::generate_before(&mut onlooker, settings, seed).await?;
        let mut steps = onlooker.into_steps();
        for nth in 1..steps.len() {
            let (earlier, later) = steps.split_at_mut(nth);
            later[0].note_changes_since(&earlier[nth - 1]);
        }
        let finished = steps.last().map(|last| MakingStep {
            tints: Grid::filled(last.tiles.size(), Tint::Plain),
            walker: Some(mars.landing),
            news: "The map is finished, and the rover lands.".into(),
            ..last.clone()
        });
        steps.extend(finished);
        Ok(Self { steps })
    }

    pub fn finished_map(&self) -> &MakingStep {
        &self.steps[self.steps.len() - 1]
    }

    /// How long a step is shown, in seconds. The steps of a short stage are slow, and there is a
    /// pause between two stages.
    pub fn seconds_to_show(&self, nth: usize) -> f32 {
        let stage = self.steps[nth].stage;
        if self
            .steps
            .get(nth + 1)
            .is_none_or(|next| next.stage != stage)
        {
            return SECONDS_AFTER_STAGE;
        }
        let steps = self.steps.iter().filter(|step| step.stage == stage);
        (SECONDS_FOR_STAGE / steps.count() as f32).clamp(QUICKEST_STEP, SECONDS_AFTER_STAGE)
    }

    /// The stages in their order, each with the numbers of its steps.
    pub fn stages(&self) -> Vec<(Stage, Range<usize>)> {
        let mut stages = Vec::new();
        let mut first = 0;
        for steps in self.steps.chunk_by(|one, next| one.stage == next.stage) {
            stages.push((steps[0].stage, first..first + steps.len()));
            first += steps.len();
        }
        stages
    }
}

impl MakingStep {
    pub fn count(&self, tile: Tile) -> usize {
        self.tiles.values().iter().filter(|&&it| it == tile).count()
    }

    /// The number that the solver of buried traps has read on a cell, unless that is 0.
    pub fn reading_at(&self, at: Position) -> Option<u8> {
        if self.stage != Stage::Mend || self.tints[at] != Tint::Reached {
            return None;
        }
        let around = self.tiles.size().around(at, 1);
        let traps = around.filter(|&near| self.tiles[near] == Tile::Trap);
        Some(traps.count() as u8).filter(|&traps| traps > 0)
    }

    /// Tints every cell for which this is true.
    pub(super) fn tint(&mut self, tint: Tint, is_tinted: impl Fn(Position) -> bool) {
        for at in self.tints.size().cells().filter(|&at| is_tinted(at)) {
            self.tints[at] = tint;
        }
    }

    /// Lights the cells that have changed, says so, and keeps the walker's trail.
    fn note_changes_since(&mut self, before: &Self) {
        if let Some(walker) = self.walker {
            let has_walked = before.walker.is_some();
            self.tint(Tint::Reached, |at| {
                at == walker.at || has_walked && before.tints[at] != Tint::Plain
            });
        }
        let cells = self.tiles.size().cells();
        let changed: Vec<_> = cells
            .filter(|&at| self.tiles[at] != before.tiles[at])
            .collect();
        let words = match changed[..] {
            [] => return,
            [at] => {
                let article = match self.tiles[at] {
                    Tile::Ground | Tile::Gold | Tile::Sand => "",
                    _ => "a ",
                };
                let [old, new] = [before.tiles[at], self.tiles[at]].map(Tile::name);
                format!("The {old} at {at} becomes {article}{new}.")
            }
            _ => {
                let share = |tile: Tile| {
                    let count = changed.iter().filter(|&&at| self.tiles[at] == tile).count();
                    (count > 0).then(|| format!("{count} to {}", tile.name()))
                };
                let shares: Vec<_> = Tile::ALL.into_iter().filter_map(share).collect();
                format!("Cells change: {}.", shares.join(", "))
            }
        };
        self.news = format!("{} {words}", self.news).trim().into();
        for at in changed {
            self.tints[at] = Tint::Lit;
        }
    }
}
