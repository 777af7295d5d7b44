//! The detector reads the distance to the nearest gold that has not been sighted.

use bevy::prelude::*;

use super::CurrentCommand;
use crate::grid::Position;
use crate::rover::components::{Detector, Gold};
use crate::rover::{Mapper, Reading};

/// Notes how far off the nearest unsighted gold is, if the rover has a detector.
///
/// The rules cannot tell that a command is the last of its sequence. So a reading is taken after
/// each, and where only the end of a sequence counts, the next command takes it back.
pub fn detect(
    current: Res<CurrentCommand>,
    mut mapper: ResMut<Mapper>,
    rover: Query<(&Position, &Detector)>,
    gold: Query<&Position, With<Gold>>,
) {
    let Ok((&at, detector)) = rover.single() else {
        return;
    };
    if !detector.reads_every_command && !current.opens_sequence {
        mapper.take_back_reading();
    }
    let unsighted = gold.iter().filter(|&&gold| mapper.tile(gold).is_none());
    let distance = unsighted.map(|gold| gold.taxi_distance(at)).min();
    mapper.note_reading(distance.map(|distance| Reading { at, distance }));
}
