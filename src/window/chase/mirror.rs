//! Copies the chase's entities into the window's world: figures, jewels and buildings.
//!
//! The rules run in a `World` of their own, so that they can be rewound, and run with no window. The
//! window draws from copies, which have the very same components. A copy is changed only where it
//! differs, so `Changed<Position>` and `Added<Active>` work here just as they would in the rules,
//! whether the game got here by a move or by an undo.

use bevy::prelude::*;

use crate::chase::{
    Active, Bag, Building, Career, Chase, Greedy, Jewel, Loose, OfficerId, RobberId, Takings,
};
use crate::grid::Position;
use crate::record::Session;
use crate::window::app::{MirrorSet, Scene, Target};
use crate::window::board::{EntityPair, Mirror, needs_mirroring};

pub fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        mirror_chase
            .in_set(MirrorSet)
            .run_if(in_state(Scene::Chase).and_then(needs_mirroring::<Chase>)),
    );
}

/// Makes the entities agree with the game, whether it got here by a move or by a jump in time.
fn mirror_chase(session: Res<Session<Chase>>, mut mirror: Mirror) {
    let figures = session.game().figures().map(Target::Figure);
    mirror.copy_game(&session, figures, copy_components);
}

/// Figures, jewels and buildings are all copied by this list.
fn copy_components(pair: &mut EntityPair) {
    pair.copy::<Position>()
        .copy::<RobberId>()
        .copy::<OfficerId>()
        .copy::<Bag<Jewel>>()
        .copy::<Career>()
        .copy::<Takings>()
        .copy::<Greedy>()
        .copy::<Active>()
        .copy::<Loose<Jewel>>()
        .copy::<Building>();
}
