//! Tells, from the mapper alone, when a mission can no longer be won.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::rules::charge_from;
use super::search::Search;
use super::{Mapper, Status, Tile};

/// Why the mission is lost although the rover still moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "The mission can no longer be won: with {charge} charge left, neither a pad nor the rest of \
     the gold is within reach"
)]
pub(crate) struct Unwinnable {
    charge: u32,
}

impl Unwinnable {
    /// Searches the known ground as far as the battery lasts.
    ///
    /// An unseen cell within reach might be a pad, so the mission is not called lost while there
    /// is one.
    pub fn check(mapper: &Mapper, status: &Status) -> Option<Self> {
        let charge = status.battery?.charge;
        let mut gold_in_reach = BTreeSet::new();

        let has_hope = Search::default().explore(mapper, status.pose, |pose, cost| {
            if cost > charge {
                return ControlFlow::Break(false);
            }
            let tile = mapper.tile(pose.at);
            if tile == Some(Tile::Gold) {
                gold_in_reach.insert(pose.at);
            }
            let ahead = pose.ahead(mapper.size());
            let faces_unseen = cost < charge && ahead.is_some_and(|at| mapper.tile(at).is_none());
            let finds_charge = tile.is_some_and(|tile| charge_from(tile) > 0);
            let finds_all_gold =
                gold_in_reach.len() == status.gold_left as usize && status.gold_left <= charge;
            if faces_unseen || finds_charge || finds_all_gold {
                ControlFlow::Break(true)
            } else {
                ControlFlow::Continue(())
            }
        });
        (has_hope != Some(true)).then_some(Self { charge })
    }
}
