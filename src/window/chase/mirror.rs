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
use crate::grid::{Grid, Position};
use crate::record::Session;
use crate::window::app::{MirrorSet, Scene, Target};
use crate::window::board::{Mirror, Thing, needs_mirroring};
use crate::words::name_of;

pub fn plugin(app: &mut App) {
    // Registering a tuple registers each type in it, which lets the inspector show them.
    app.register_type::<(RobberId, Bag<Jewel>, Career, Active, Greedy)>();
    app.register_type::<(OfficerId, Takings, Loose<Jewel>, Building)>();
    app.add_systems(
        RunFixedMainLoop,
        mirror_chase
            .in_set(MirrorSet)
            .run_if(in_state(Scene::Chase).and_then(needs_mirroring::<Chase>)),
    );
}

/// Makes the entities agree with the game, whether it got here by a move or by a jump in time.
fn mirror_chase(session: Res<Session<Chase>>, mut mirror: Mirror) {
    mirror.note_revision(session.revision());
    let chase = session.game();

    for figure in chase.figures() {
        let Some(original) = chase.entity_of(figure) else {
            continue;
        };
        mirror
            .pair(Target::Figure(figure), original, || name_of(chase, figure))
            .copy::<RobberId>()
            .copy::<OfficerId>()
            .copy::<Position>()
            .copy::<Bag<Jewel>>()
            .copy::<Career>()
            .copy::<Takings>()
            .copy::<Greedy>()
            .copy::<Active>();
    }

    let mut things = Grid::filled(chase.size(), None);
    for &at in chase.buildings() {
        things[at] = Some(Thing::Building);
    }
    for (at, &jewel) in chase.street() {
        things[at] = Some(Thing::Jewel(jewel));
    }
    mirror.fill_cells(chase.size(), things.values().iter().copied());
}
