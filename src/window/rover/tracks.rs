//! What the rover leaves behind: its wheel marks, and after the end, where its gold was.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::fog::Reveal;
use super::sprites::rotation_of;
use crate::art::Art;
use crate::grid::{Heading, Position};
use crate::record::Session;
use crate::rover::Mission;
use crate::window::app::{GamePhase, Scene, UpdateSet};
use crate::window::board::{
    EntityIndex, Layer, ShownCells, art_sprite, board_has_changed, cell_centre, match_entities,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Traces>();
    app.add_systems(OnExit(Scene::Rover), forget_traces);
    app.add_systems(
        Update,
        lay_traces
            .in_set(UpdateSet::Dress)
            .run_if(in_state(Scene::Rover))
            .run_if(board_has_changed.or_eager(state_changed::<GamePhase>)),
    );
}

#[derive(Resource, Default)]
pub struct Traces {
    pub tracks: EntityIndex<Track>,
    /// After the end, a smaller nugget shows where the collected gold was.
    pub collected_gold: EntityIndex<Position>,
}

/// Wheel marks between two neighbouring cells, whichever way they were driven.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Track(pub Position, pub Position);

impl Track {
    pub fn between(a: Position, b: Position) -> Self {
        Self(a.min(b), a.max(b))
    }
}

#[derive(Component)]
pub struct WheelMarks;

/// Empties the index, since `DespawnOnExit` removes the entities themselves.
fn forget_traces(mut traces: ResMut<Traces>) {
    *traces = default();
}

/// Spawns and despawns the traces on the shown cells, until they agree with the mission.
fn lay_traces(
    session: Res<Session<Mission>>,
    shown: Res<ShownCells>,
    reveal: Reveal,
    mut traces: ResMut<Traces>,
    mut commands: Commands,
) {
    let mission = session.game();
    let mapper = mission.mapper();
    let tracks_from = |at: Position| {
        let ends = mapper
            .tracks(at)
            .filter_map(move |side| mapper.size().step(at, side.offset()));
        ends.map(move |to| Track::between(at, to))
    };
    let tracks = shown.iter().flat_map(tracks_from);
    match_entities(&mut traces.tracks, tracks, &mut commands, spawn_track);

    let collected = shown
        .iter()
        .filter(|&at| reveal.has_begun() && mission.was_collected(at));
    match_entities(
        &mut traces.collected_gold,
        collected,
        &mut commands,
        spawn_collected_gold,
    );
}

fn spawn_track(commands: &mut Commands, Track(a, b): Track) -> Entity {
    let middle = cell_centre(a).midpoint(cell_centre(b));
    let heading = if a.row == b.row {
        Heading::East
    } else {
        Heading::North
    };
    let track = commands.spawn((
        Name::new("Track"),
        WheelMarks,
        art_sprite(Art::Track, 1.0, Color32::WHITE),
        Transform::from_translation(middle.extend(Layer::Tracks.z()))
            .with_rotation(rotation_of(heading)),
        DespawnOnExit(Scene::Rover),
    ));
    track.id()
}

fn spawn_collected_gold(commands: &mut Commands, at: Position) -> Entity {
    let gold = commands.spawn((
        Name::new("Collected gold"),
        art_sprite(Art::Gold, 0.7, Color32::WHITE),
        Transform::from_translation(cell_centre(at).extend(Layer::Things.z_for(Art::Gold))),
        DespawnOnExit(Scene::Rover),
    ));
    gold.id()
}
