//! Tells, from the mapper alone, when a mission can no longer be won.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::search::Search;
use super::{Mapper, Status, Tile};

/// Why the mission is lost although the rover still moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "The mission can no longer be won: with {charge} charge left, neither a pad nor the rest of the gold is within reach"
)]
pub(crate) struct Doom {
    charge: u32,
}

impl Doom {
    /// Any unseen cell within reach might be a pad, so there is hope as long as there is one.
    pub fn of(mapper: &Mapper, status: &Status) -> Option<Self> {
        let charge = status.battery?.charge;
        let mut gold_in_reach = BTreeSet::new();

        let has_hope = Search::default().explore(mapper, status.pose, |pose, cost| {
            let tile = mapper.tile(pose.at);
            if cost > charge {
                return ControlFlow::Break(false);
            }
            if tile == Some(Tile::Gold) {
                gold_in_reach.insert(pose.at);
            }
            let faces_unseen = cost < charge
                && pose.ahead(mapper.size()).is_some_and(|at| mapper.tile(at).is_none());
            let finds_pad = tile == Some(Tile::Pad);
            let all_gold =
                gold_in_reach.len() == status.gold_left as usize && status.gold_left <= charge;
            if faces_unseen || finds_pad || all_gold {
                ControlFlow::Break(true)
            } else {
                ControlFlow::Continue(())
            }
        });
        (has_hope != Some(true)).then_some(Self { charge })
    }
}
