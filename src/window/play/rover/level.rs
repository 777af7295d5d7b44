//! The level that a map with buried traps has, which may not be the one that was asked for.

use bevy::prelude::*;

use crate::game::Level;
use crate::record::Session;
use crate::rover::{Grade, Mission};
use crate::window::app::{Job, JobContext, Scene, UpdateSet};
use crate::window::session::init_game_resource;

pub fn plugin(app: &mut App) {
    init_game_resource::<MapLevel>(app, Scene::Rover);
    app.add_systems(Update, grade_map.in_set(UpdateSet::Prepare));
}

#[derive(Resource, Default)]
pub struct MapLevel {
    job: Job<Option<Grade>>,
    pub level: Option<Level>,
}

/// Has each new map graded in the background, since that is slow on a large one.
fn grade_map(session: Res<Session<Mission>>, mut map: ResMut<MapLevel>, mut jobs: JobContext) {
    if !session.setup.settings.buried {
        return;
    }
    map.job.start_for((), || {
        let landing = session.history.start().clone();
        async move { landing.grade() }
    });
    if let Some(Some(grade)) = map.job.take_answer(&mut jobs) {
        map.level = grade.level();
    }
}
