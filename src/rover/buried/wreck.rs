//! What a wreck on a buried trap has to teach.

use super::advice::Proofs;
use super::{Advice, Deduction};
use crate::rover::{Mission, Outcome, Pose};

pub(crate) struct Wreck {
    /// Why the cell that was entered could be known for a trap, if one or two readings showed that.
    pub proof: Option<Deduction>,
    /// What could have been done instead, unless the arrangements of the traps are too many to tell.
    pub instead: Option<Advice>,
}

impl Wreck {
    /// `None` unless the mission has ended on a buried trap.
    pub fn of(mission: &Mission) -> Option<Self> {
        if mission.outcome() != Some(Outcome::Trapped) {
            return None;
        }
        // The radar reads nothing in a trap, so the mapper is as it was before the last step.
        let mapper = mission.mapper();
        let Pose { at, heading } = mission.status().pose;
        let behind = mapper.size().step(at, heading.reversed().offset())?;
        Some(Self {
            proof: Proofs::all(mapper.radar()?).proof_of(at),
            instead: Advice::in_one_go(mapper, behind),
        })
    }
}
