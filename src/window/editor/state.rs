//! The blueprint that one scene is editing, its undo, and what has been found out about it.

use bevy::prelude::*;

use super::Editable;
use crate::grid::Position;
use crate::record::SaveId;
use crate::setup::{Analysis, Blueprint, Fault};
use crate::window::events::Tool;
use crate::window::job::{Job, JobContext};
use crate::window::session::Session;
use crate::window::system_sets::UpdateSet;

const MOST_UNDO_STEPS: usize = 200;

pub fn game_plugin<G: Editable>(app: &mut App) {
    app.insert_resource(Editor::<G>::new(SaveId::unused(), G::blank(), Tool::Move));
    app.add_systems(Update, collect_analysis::<G>.in_set(UpdateSet::Prepare));
}

/// It is made anew for each blueprint, so undo never leads to another one.
#[derive(Resource)]
pub struct Editor<G: Editable> {
    pub id: SaveId,
    pub blueprint: Blueprint,
    /// Oldest first.
    pub earlier: Vec<Blueprint>,
    pub undone: Vec<Blueprint>,
    /// The kind of the last change, if another of that kind belongs to the same step of undo.
    pub gesture: Option<Gesture>,
    /// The copy that was kept when the blueprint was last cleared.
    pub copy_before_clear: Option<SaveId>,
    pub tool: Tool,
    /// The cell whose piece has been picked up by the keys.
    pub carried: Option<Position>,
    /// What the player is told of how the blueprint came about.
    pub note: Option<String>,
    pub faults: Vec<Fault>,
    pub analysis: Option<Analysis>,
    pub analysing: Job<Option<Analysis>>,
    /// The blueprint of which the shown game is a try, if it is one.
    pub tried: Option<Blueprint>,
    /// The game whose place the editor took.
    pub left_behind: Option<(Session<G>, G::Controls)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Resizing,
}

impl<G: Editable> Editor<G> {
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
            tried: None,
            left_behind: None,
        }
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

/// Takes in the analysis when it is ready, and stops the work if the editor has been left.
fn collect_analysis<G: Editable>(
    mut editor: ResMut<Editor<G>>,
    session: Res<Session<G>>,
    mut context: JobContext,
) {
    if !session.is_blueprint() {
        editor.analysing.cancel();
    } else if let Some(analysis) = editor.analysing.take_answer(&mut context) {
        editor.analysis = analysis;
    }
}
