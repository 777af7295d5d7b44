//! Copies the mission's entities into the window's world: the rover, and what is known of Mars.

use bevy::prelude::*;

use crate::grid::{Heading, Position};
use crate::record::Session;
use crate::rover::{
    Appearance, Battery, ChargingPad, Detector, Gold, Hill, Mission, Radar, RelayMast, Rover, Sand,
    Sensor, Tally, Tile, Trap,
};
use crate::window::app::{MirrorSet, Scene, Target};
use crate::window::board::{Mirror, Thing, needs_mirroring};

pub fn plugin(app: &mut App) {
    // Registering a tuple registers each type in it, which lets the inspector show them.
    app.register_type::<(Rover, Tally, Sensor, Battery, Detector, Radar)>();
    app.register_type::<(Appearance, Hill, Trap, Gold, Sand, ChargingPad, RelayMast)>();
    app.add_systems(
        RunFixedMainLoop,
        mirror_mission
            .in_set(MirrorSet)
            .run_if(in_state(Scene::Rover).and_then(needs_mirroring::<Mission>)),
    );
}

/// Makes the entities agree with the mission, whether it got here by a move or by a jump in time.
///
/// A mission tells only what has been seen until it is over, so nothing hidden can get an entity.
fn mirror_mission(session: Res<Session<Mission>>, mut mirror: Mirror) {
    mirror.note_revision(session.revision());
    let mission = session.game();

    mirror
        .pair(Target::Rover, mission.rover_entity(), || "Rover".into())
        .copy::<Rover>()
        .copy::<Position>()
        .copy::<Heading>()
        .copy::<Tally>()
        .copy::<Sensor>()
        .copy::<Battery>()
        .copy::<Detector>()
        .copy::<Radar>();

    let tiles = mission.known_tiles();
    let thing = |tile: &Option<Tile>| tile.filter(|&tile| tile != Tile::Ground).map(Thing::Tile);
    mirror.fill_cells(tiles.size(), tiles.values().iter().map(thing));
}
