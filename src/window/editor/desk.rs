//! The blueprint of one scene, its history, and what has been found out about it.

use bevy::prelude::*;

use super::Editable;
use crate::grid::Position;
use crate::setup::{Analysis, Blueprint, Fault};
use crate::window::events::Tool;
use crate::window::redraw::Redraw;
use crate::window::session::Session;
use crate::window::system_sets::UpdateSet;
use crate::window::task::BackgroundTask;

const MOST_UNDO_STEPS: usize = 200;

pub fn game_plugin<G: Editable>(app: &mut App) {
    app.init_resource::<Desk<G>>();
    app.add_systems(Update, collect_analysis::<G>.in_set(UpdateSet::Prepare));
}

#[derive(Resource)]
pub struct Desk<G: Editable> {
    pub blueprint: Blueprint,
    /// Oldest first.
    pub earlier: Vec<Blueprint>,
    pub undone: Vec<Blueprint>,
    /// The kind of the last change, if another of that kind belongs to the same step of undo.
    pub gesture: Option<Gesture>,
    pub tool: Tool,
    /// The cell whose piece has been picked up by the keys.
    pub carried: Option<Position>,
    /// What the player is told of how the blueprint came about.
    pub note: Option<String>,
    pub faults: Vec<Fault>,
    pub analysis: Option<Analysis>,
    pub analysing: Option<BackgroundTask<Option<Analysis>>>,
    /// The game whose place the editor took.
    pub left_behind: Option<(Session<G>, G::Controls)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Resizing,
    Rules,
}

impl<G: Editable> Default for Desk<G> {
    fn default() -> Self {
        Self {
            blueprint: G::blank(),
            earlier: Vec::new(),
            undone: Vec::new(),
            gesture: None,
            tool: Tool::Move,
            carried: None,
            note: None,
            faults: Vec::new(),
            analysis: None,
            analysing: None,
            left_behind: None,
        }
    }
}

impl<G: Editable> Desk<G> {
    /// Takes another blueprint in a way that can be undone, and tells whether it differs.
    pub fn replace(&mut self, blueprint: Blueprint, gesture: Option<Gesture>) -> bool {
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
        let analyse = || BackgroundTask::compute(self.blueprint.clone().analysis());
        self.analysing = self.faults.is_empty().then(analyse);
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
    mut desk: ResMut<Desk<G>>,
    session: Res<Session<G>>,
    mut redraw: ResMut<Redraw>,
) {
    if !session.is_blueprint() {
        desk.analysing = None;
    } else if let Some(analysis) = BackgroundTask::take_result(&mut desk.analysing) {
        desk.analysis = analysis.ok().flatten();
        redraw.request();
    } else if desk.analysing.is_some() {
        redraw.request_soon();
    }
}
