//! What can be known of the game from here: the most that can be won, and how the other side will
//! answer.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::chase::{Chase, Dollars, Goal, Reply};
use crate::game::Game;
use crate::grid::Position;
use crate::record::{Revision, Session};
use crate::window::app::{Scene, UpdateSet};
use crate::window::chase::ChaseControls;

pub fn plugin(app: &mut App) {
    app.init_resource::<PositionAnalysis>();
    app.add_systems(
        Update,
        update_analysis
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Chase)),
    );
}

#[derive(Resource, Default)]
pub struct PositionAnalysis {
    revision: Option<Revision>,
    /// The most that the haul can still come to. A case or a puzzle does not tell.
    pub ceiling: Option<Dollars>,
    /// The other side's answer to a move onto each cell, where that can be foreseen.
    pub replies: HashMap<Position, Vec<Reply>>,
}

impl PositionAnalysis {
    /// Whether only the bribe wins, and that is out of reach.
    pub fn is_decided(&self, session: &Session<Chase>) -> bool {
        let chase = session.game();
        self.ceiling
            .is_some_and(|ceiling| ceiling < chase.settings().bribe)
            && chase.goal() == Goal::Bribe
            && !chase.is_over()
    }
}

/// Works the analysis out again when the game has changed.
fn update_analysis(
    session: Res<Session<Chase>>,
    controls: Res<ChaseControls>,
    mut analysis: ResMut<PositionAnalysis>,
) {
    if analysis.revision == Some(session.revision()) && !controls.is_changed() {
        return;
    }
    let chase = session.game();
    let setup = &session.setup;
    *analysis = PositionAnalysis {
        revision: Some(session.revision()),
        ceiling: (!setup.is_puzzle()).then(|| chase.haul_ceiling()),
        ..default()
    };
    let Some(opponent) = setup.foreseen_opponent() else {
        return;
    };

    if controls.awaited(&session).is_some() {
        let replies = |(direction, to)| (to, chase.replies_to(direction, opponent));
        analysis.replies = chase.legal_moves().map(replies).collect();
    }
}
