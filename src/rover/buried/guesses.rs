//! Which steps of a finished mission were guesses.

use super::{Pattern, Prover, RadarMap};
use crate::grid::Position;
use crate::rover::{Mission, Outcome, Tile};

impl Mission {
    /// The cells that the rover entered while some arrangement of the traps still had one there.
    /// `None` unless the traps are buried and the mission is over.
    ///
    /// The radar keeps its readings in order, so it is enough to take them again: one that no
    /// earlier reading gives was taken by driving there.
    pub(crate) fn guesses(&self) -> Option<Vec<Position>> {
        let mars = self.revealed()?;
        let readings = self.mapper().radar()?.readings();
        let is_trap = |at| mars.tiles[at] == Tile::Trap;
        let traps_on_map = mars.count(Tile::Trap);

        let mut radar = RadarMap::of(&mars.tiles);
        radar.read(mars.landing.at, is_trap);
        let mut prover = Prover::new(&radar);
        let mut guesses = Vec::new();
        for at in readings.iter().map(|reading| reading.at) {
            while prover.prove(Pattern::DEEPEST).is_some() {}
            if !prover.is_safe(at) {
                let safe = prover.safe_in_every_arrangement(traps_on_map);
                if safe.is_ok_and(|safe| !safe.contains(&at)) {
                    guesses.push(at);
                }
            }
            radar.read(at, is_trap);
            prover.take_in(&radar);
        }
        if self.outcome() == Some(Outcome::Trapped) {
            guesses.push(self.status().pose.at);
        }
        Some(guesses)
    }
}
