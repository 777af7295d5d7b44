//! Tests of the inspector, with no window.

mod hidden;
mod stories;
mod traces;
mod what_ifs;

use super::*;
use crate::chase::{Chase, Figure, RobberId};
use crate::game::{Game, Kind, Seed, run_to_end, seeded};
use crate::record::Session;
use crate::setup::ChaseSetup;

const GREEDY_3: Target = Target::Figure(Figure::Robber(RobberId(3)));

fn watch(setup: ChaseSetup) -> Session<Chase> {
    run_to_end(Session::new(setup)).unwrap()
}

fn classic(seed: u64) -> Session<Chase> {
    watch(ChaseSetup {
        seed: Seed(seed),
        ..Default::default()
    })
}

/// Makes the next move, recorded or new, and tells whether there was one.
fn step(session: &mut Session<Chase>) -> bool {
    if session.redo_move() {
        return true;
    }
    let (mut police, mut robbers) = (session.setup.police_ai, session.setup.robber_ai);
    let direction = session.game_mut().choose(&mut police, &mut robbers);
    direction.is_some_and(|direction| session.play(direction.into()).is_ok())
}

fn run_to(session: &mut Session<Chase>, happening: Happening) -> bool {
    let lookout = Lookout::new(happening, session.game());
    while step(session) {
        if lookout.has_seen_it(session.game()) {
            return true;
        }
    }
    false
}

fn kind<G: Observed>(name: &str) -> Kind {
    let mut kinds = G::COMPONENTS.iter();
    *kinds.find(|kind| kind.name() == name).unwrap()
}
