//! Sets the board's entities right when no events tell what has changed: in a new mission, after a
//! jump in time, at the end, and when the camera shows another part of a huge Mars.

use bevy::prelude::*;

use super::entities::{MarsEntities, Track, spawn_collected_gold, spawn_thing, spawn_track};
use super::fog::Reveal;
use crate::grid::{Heading, Position};
use crate::rover::{Mission, Rover, Tile};
use crate::window::board::{Delay, ShownCells, match_entities, needs_sync};
use crate::window::session::Session;
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::UpdateSet;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        sync_entities
            .in_set(UpdateSet::SyncEntities)
            .run_if(in_state(Scene::Rover))
            .run_if(needs_sync.or_eager(state_changed::<GamePhase>)),
    );
}

/// Spawns, despawns and changes entities until they agree with the mission. The others are kept.
fn sync_entities(
    session: Res<Session<Mission>>,
    shown: Res<ShownCells>,
    reveal: Reveal,
    rover: Single<(&mut Position, &mut Heading), With<Rover>>,
    mut entities: ResMut<MarsEntities>,
    mut commands: Commands,
) {
    let mission = session.game();
    let mapper = mission.mapper();

    let (mut at, mut heading) = rover.into_inner();
    *at = mission.status().pose.at;
    *heading = mission.status().pose.heading;

    let tile_at = |at| {
        let tile = if reveal.has_begun() {
            mission.known_tile(at)
        } else {
            mapper.tile(at)
        };
        tile.unwrap_or(Tile::Ground)
    };
    let things = shown.iter().filter(|&at| tile_at(at) != Tile::Ground);
    match_entities(
        &mut entities.things,
        things,
        &mut commands,
        |commands, at| {
            let thing = spawn_thing(commands, tile_at(at), at);
            // What the rover never saw appears as the fog rolls back.
            let wait = reveal.seconds_until(mission, at);
            if mapper.tile(at).is_none() && wait > 0.0 {
                commands
                    .entity(thing)
                    .insert((Visibility::Hidden, Delay::seconds(wait)));
            }
            thing
        },
    );

    let tracks_from = |at: Position| {
        let ends = mapper
            .tracks(at)
            .filter_map(move |side| mapper.size().step(at, side.offset()));
        ends.map(move |to| Track::between(at, to))
    };
    let tracks = shown.iter().flat_map(tracks_from);
    match_entities(&mut entities.tracks, tracks, &mut commands, spawn_track);

    let collected = shown
        .iter()
        .filter(|&at| reveal.has_begun() && mission.was_collected(at));
    match_entities(
        &mut entities.collected_gold,
        collected,
        &mut commands,
        spawn_collected_gold,
    );
}
