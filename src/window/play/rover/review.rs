//! Looks back on a mission among buried traps: its guesses, and the lesson of a wreck.

use bevy::prelude::*;

use crate::grid::Position;
use crate::record::{Revision, Session};
use crate::rover::{Mission, Wreck};
use crate::window::app::{Scene, UpdateSet};

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>();
    app.add_systems(
        Update,
        review_mission
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover)),
    );
}

/// It is empty until the mission is over.
#[derive(Resource, Default)]
pub struct Review {
    revision: Option<Revision>,
    pub guesses: Vec<Position>,
    pub wreck: Option<Wreck>,
}

/// Works the review out, once for each moment.
fn review_mission(session: Res<Session<Mission>>, mut review: ResMut<Review>) {
    if review.revision != Some(session.revision()) {
        *review = Review {
            revision: Some(session.revision()),
            guesses: session.game().guesses().unwrap_or_default(),
            wreck: Wreck::of(session.game()),
        };
    }
}
