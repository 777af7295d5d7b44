//! What all of the detector's readings together tell of each unseen cell.

use super::{Mapper, Reading};
use crate::grid::{Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoldClue {
    None,
    RuledOut,
    /// The gold of the latest reading that is still unexplained may be here.
    Possible,
    /// Some reading leaves no other place for its gold.
    Certain,
}

impl Mapper {
    /// `readings` are this mapper's, or the first of them. `unsighted` is the gold still to be
    /// found.
    pub(crate) fn gold_clues(&self, readings: &[Reading], unsighted: usize) -> Grid<GoldClue> {
        let is_ruled_out = Reading::ruled_out(readings, self.size());
        let is_open = |&at: &Position| self.tile(at).is_none() && !is_ruled_out[at];
        // Each of these still has gold on its ring, however long ago it was taken.
        let unspent = (0..readings.len()).filter(|&nth| !self.is_reading_spent(nth));
        let unspent: Vec<Reading> = unspent.map(|nth| readings[nth]).collect();
        let places_on = |reading: &Reading| reading.ring(self.size()).filter(is_open);

        let mut certain = Vec::new();
        for reading in &unspent {
            let places: Vec<_> = places_on(reading).take(2).collect();
            if places.len() == 1 && !certain.contains(&places[0]) {
                certain.push(places[0]);
            }
        }
        let is_explained = |reading: &&Reading| certain.iter().any(|&at| reading.points_at(at));
        let bearings: Vec<_> = unspent.iter().filter(|it| !is_explained(it)).collect();
        let mut possible: Vec<_> = bearings
            .last()
            .copied()
            .into_iter()
            .flat_map(places_on)
            .collect();
        let left_to_place = unsighted.saturating_sub(certain.len());
        if left_to_place == 1 {
            // With one piece left, every reading that no other explains is about that piece.
            possible.retain(|&at| bearings.iter().all(|reading| reading.points_at(at)));
        }

        let is_all_placed = left_to_place == 0 || left_to_place == 1 && !possible.is_empty();
        let mut clues = Grid::from_fn(self.size(), |at| match self.tile(at) {
            None if is_ruled_out[at] || is_all_placed => GoldClue::RuledOut,
            _ => GoldClue::None,
        });
        if possible.len() == 1 {
            certain.append(&mut possible);
        }
        for at in possible {
            clues[at] = GoldClue::Possible;
        }
        for at in certain {
            clues[at] = GoldClue::Certain;
        }
        clues
    }
}
