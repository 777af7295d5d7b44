//! Copies the mission's entities into the window's world: the rover, and what is known of Mars.

use bevy::prelude::*;

use crate::grid::{Heading, Position};
use crate::record::Session;
use crate::rover::{
    Appearance, Battery, ChargingPad, Detector, Gold, Hill, Mission, Radar, RelayMast, Rover, Sand,
    Sensor, Tally, Trap,
};
use crate::window::app::{MirrorSet, Scene, Target};
use crate::window::board::{EntityPair, Mirror, needs_mirroring};

pub fn plugin(app: &mut App) {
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
    mirror.copy_game(&session, [Target::Rover].into_iter(), copy_components);
}

/// The rover and the things on Mars are all copied by this list.
fn copy_components(pair: &mut EntityPair) {
    pair.copy::<Position>()
        .copy::<Rover>()
        .copy::<Heading>()
        .copy::<Tally>()
        .copy::<Sensor>()
        .copy::<Battery>()
        .copy::<Detector>()
        .copy::<Radar>()
        .copy::<Appearance>()
        .copy::<Hill>()
        .copy::<Trap>()
        .copy::<Gold>()
        .copy::<Sand>()
        .copy::<ChargingPad>()
        .copy::<RelayMast>();
}
