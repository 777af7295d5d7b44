//! What the generator shows its work to. With nobody watching, each call returns at once.

use super::{MakingStep, Tint};
use crate::grid::{Grid, Size};
use crate::rover::{Pose, Stage, Tile};

/// The steps that are kept of one stage. Between these limits they hold about so many cells.
const MOST_STEPS: usize = 300;
const FEWEST_STEPS: usize = 6;
const CELLS_IN_ALL_STEPS: usize = 400_000;

/// The default one is nobody.
#[derive(Default)]
pub(crate) struct Onlooker {
    /// How many attempts at a map of buried traps it has stood by for, watching or not.
    pub attempts: usize,
    notebook: Option<Notebook>,
}

struct Notebook {
    most_steps: usize,
    /// The steps of the stages that are over.
    steps: Vec<MakingStep>,
    /// What is kept of the stage in progress: one sight in every `stride`.
    kept: Vec<MakingStep>,
    stride: usize,
    sights: usize,
}

impl Onlooker {
    pub(super) fn watching(size: Size) -> Self {
        let notebook = Notebook {
            most_steps: (CELLS_IN_ALL_STEPS / size.area()).clamp(FEWEST_STEPS, MOST_STEPS),
            steps: Vec::new(),
            kept: Vec::new(),
            stride: 1,
            sights: 0,
        };
        Self {
            attempts: 0,
            notebook: Some(notebook),
        }
    }

    pub fn is_watching(&self) -> bool {
        self.notebook.is_some()
    }

    /// Shows it the cells as they are now.
    pub fn see(&mut self, tiles: &Grid<Tile>) {
        self.see_with(tiles, |_| {});
    }

    /// The same, with more to tell. `describe` is called only for a step that is kept.
    pub fn see_with(&mut self, tiles: &Grid<Tile>, describe: impl FnOnce(&mut MakingStep)) {
        if let Some(notebook) = &mut self.notebook
            && notebook.keeps_next_sight()
        {
            let mut step = plain_step(tiles);
            describe(&mut step);
            notebook.kept.push(step);
        }
    }

    /// Shows it the classic scheme's walker, which has just done this.
    pub fn see_walker(&mut self, tiles: &Grid<Tile>, walker: Pose, deed: &str) {
        self.see_with(tiles, |step| {
            step.walker = Some(walker);
            step.news = format!("The walker {deed}.");
        });
    }

    /// Shows it a flood, one wave at a time, given the steps that it took to each cell.
    pub fn see_flood(&mut self, tiles: &Grid<Tile>, steps: &Grid<Option<u32>>) {
        if !self.is_watching() {
            return;
        }
        let last_wave = steps.values().iter().flatten().max();
        for wave in 0..=last_wave.copied().unwrap_or(0) {
            self.see_with(tiles, |step| {
                step.tint(Tint::Reached, |at| steps[at].is_some_and(|it| it < wave));
                step.tint(Tint::Lit, |at| steps[at] == Some(wave));
                step.news = match wave {
                    0 => "It starts on the landing cell.".into(),
                    1 => "The lit cells are one step from the landing cell.".into(),
                    _ => format!("The lit cells are {wave} steps from the landing cell."),
                };
            });
        }
    }

    /// Tells it that all it has seen since the last stage was this one, and how that left the cells.
    pub fn end_stage(&mut self, stage: Stage, tiles: &Grid<Tile>) {
        let Some(notebook) = &mut self.notebook else {
            return;
        };
        let mut steps = std::mem::take(&mut notebook.kept);
        steps.push(plain_step(tiles));
        steps.dedup_by(|step, before| {
            let is_repeated = step.news == before.news && step.walker == before.walker;
            step.tiles == before.tiles && (step.news.is_empty() || is_repeated)
        });
        for step in steps {
            notebook.steps.push(MakingStep { stage, ..step });
        }
        notebook.stride = 1;
        notebook.sights = 0;
    }

    pub(super) fn into_steps(self) -> Vec<MakingStep> {
        self.notebook
            .map(|notebook| notebook.steps)
            .unwrap_or_default()
    }
}

impl Notebook {
    /// Nobody knows how long a stage will be. So whenever too many steps are kept, every other one
    /// is dropped, and from then on half as many are kept.
    fn keeps_next_sight(&mut self) -> bool {
        if self.kept.len() > self.most_steps {
            self.kept = self.kept.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
        let is_kept = self.sights.is_multiple_of(self.stride);
        self.sights += 1;
        is_kept
    }
}

/// Its stage is filled in when that ends.
fn plain_step(tiles: &Grid<Tile>) -> MakingStep {
    MakingStep {
        stage: Stage::Scatter,
        tiles: tiles.clone(),
        tints: Grid::filled(tiles.size(), Tint::Plain),
        walker: None,
        news: String::new(),
    }
}
