//! The drawing that is being edited, its undo, and what has been found out about it.

use bevy::prelude::*;

use super::EDITOR;
use super::changes::Tool;
use crate::grid::Position;
use crate::record::{Revision, SaveId};
use crate::setup::{Analysis, Blueprint, Fault, Piece, Setup};
use crate::window::app::{Job, JobContext, Scene, UpdateSet};
use crate::window::saves::Drawings;

const MOST_UNDO_STEPS: usize = 200;

pub fn plugin(app: &mut App) {
    app.insert_resource(Editor::new(
        SaveId::unused(),
        Blueprint::blank_city(),
        Tool::Move,
    ));
    app.add_systems(Update, collect_analysis.in_set(UpdateSet::Prepare));
    app.add_systems(OnExit(EDITOR), close_drawing);
    app.add_systems(OnEnter(EDITOR), open_drawing);
}

/// It is made anew for each blueprint, so undo never leads to another one.
#[derive(Resource)]
pub struct Editor {
    pub id: SaveId,
    pub blueprint: Blueprint,
    /// It changes whenever the blueprint does.
    pub revision: Revision,
    /// Oldest first.
    pub earlier: Vec<Blueprint>,
    pub undone: Vec<Blueprint>,
    /// The kind of the last change, if another of that kind belongs to the same step of undo.
    pub gesture: Option<Gesture>,
    /// The copy that was kept when the blueprint was last cleared.
    pub copy_before_clear: Option<SaveId>,
    pub tool: Tool,
    pub selected: Option<Position>,
    /// The cell whose piece has been picked up by the keys.
    pub carried: Option<Position>,
    /// What the player is told of how the blueprint came about.
    pub note: Option<String>,
    pub faults: Vec<Fault>,
    pub analysis: Option<Analysis>,
    pub analysing: Job<Option<Analysis>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Resizing,
}

impl Editor {
    pub fn new(id: SaveId, blueprint: Blueprint, tool: Tool) -> Self {
        Self {
            id,
            blueprint,
            earlier: Vec::new(),
            undone: Vec::new(),
            gesture: None,
            copy_before_clear: None,
            tool,
            carried: None,
            note: None,
            faults: Vec::new(),
            analysis: None,
            analysing: Job::default(),
            revision: Revision::unused(),
            selected: None,
        }
    }

    /// The scene of the game that it is a drawing for.
    pub fn scene(&self) -> Scene {
        Scene::of(&self.blueprint.rules)
    }

    /// Changes the blueprint in a way that can be undone, and tells whether it now differs.
    pub fn change_to(&mut self, blueprint: Blueprint, gesture: Option<Gesture>) -> bool {
        if blueprint == self.blueprint {
            return false;
        }
        let old = std::mem::replace(&mut self.blueprint, blueprint);
        if gesture.is_none() || gesture != self.gesture {
            self.earlier.push(old);
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST_UNDO_STEPS));
        }
        self.gesture = gesture;
        self.undone.clear();
        true
    }

    pub fn undo(&mut self) -> bool {
        self.gesture = None;
        step(&mut self.earlier, &mut self.blueprint, &mut self.undone)
    }

    pub fn redo(&mut self) -> bool {
        self.gesture = None;
        step(&mut self.undone, &mut self.blueprint, &mut self.earlier)
    }

    /// Finds the faults at once. With none, it starts on the analysis, and drops any older work.
    pub fn check(&mut self) {
        self.revision = Revision::unused();
        self.faults = self.blueprint.faults();
        self.analysis = None;
        if self.faults.is_empty() {
            self.analysing.start(self.blueprint.clone().analysis());
        } else {
            self.analysing.cancel();
        }
    }
}

fn step(from: &mut Vec<Blueprint>, present: &mut Blueprint, to: &mut Vec<Blueprint>) -> bool {
    let Some(next) = from.pop() else {
        return false;
    };
    to.push(std::mem::replace(present, next));
    true
}

/// Takes in the analysis when it is ready.
fn collect_analysis(mut editor: ResMut<Editor>, mut context: JobContext) {
    if let Some(analysis) = editor.analysing.take_answer(&mut context) {
        editor.analysis = analysis;
    }
}

/// Checks the drawing, and claims it for this window.
fn open_drawing(mut editor: ResMut<Editor>, mut drawings: ResMut<Drawings>) {
    editor.check();
    drawings.open = Some(editor.id);
}

/// Stops the work on a drawing that is no longer shown.
fn close_drawing(mut editor: ResMut<Editor>, mut drawings: ResMut<Drawings>) {
    editor.analysing.cancel();
    drawings.open = None;
}

pub fn is_empty(blueprint: &Blueprint) -> bool {
    let mut cells = blueprint.size().cells();
    cells.all(|at| blueprint.piece_at(at) == Piece::Nothing)
}

/// The pieces that a drawing can hold.
pub fn palette_of(blueprint: &Blueprint) -> &'static [Piece] {
    match blueprint.rules {
        Setup::Chase(_) => Piece::OF_CITY,
        Setup::Rover(_) => Piece::OF_MARS,
    }
}
