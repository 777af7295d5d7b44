//! Proves cells safe, or trapped, from the radar's readings alone.
//!
//! A proof uses what is already proved, and one reading or two that share cells. It never uses the
//! number of traps on the map. A reading is looked at again only when something beside it has
//! changed, so the work grows no faster than the map.

use std::sync::Arc;

use smallvec::SmallVec;
use strum::EnumCount;

use super::{Pattern, RadarMap, RadarReading};
use crate::grid::{Grid, Position};
use crate::rover::Tile;

pub(super) type Cells = SmallVec<[Position; 8]>;

/// What is known of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    Hill,
    Safe,
    Trap,
    Read(u8),
}

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub pattern: Pattern,
    /// Of two, the first is the one that needs more of the cells that they share.
    pub readings: SmallVec<[RadarReading; 2]>,
    pub safe: Cells,
    pub traps: Cells,
}

/// What a reading still says: that among these open cells there are so many traps.
pub(super) struct Clue {
    reading: RadarReading,
    pub open: Cells,
    pub missing: usize,
}

pub(crate) struct Prover {
    from_orbit: Arc<Grid<Tile>>,
    known: Grid<Known>,
    /// How many of the radar's readings it has taken in.
    readings_taken: usize,
    /// The readings beside which something has changed, in the order in which that happened.
    changed: Vec<Position>,
    /// For each pattern, how many of those have been searched for proofs that go no deeper.
    searched: [usize; Pattern::COUNT],
}

impl Prover {
    pub fn new(radar: &RadarMap) -> Self {
        let tiles = radar.seen_from_orbit();
        let known = |at| match tiles[at] {
            Tile::Hill => Known::Hill,
            Tile::Gold => Known::Safe,
            _ => Known::Nothing,
        };
        let mut prover = Self {
            from_orbit: radar.from_orbit.clone(),
            known: Grid::from_fn(tiles.size(), known),
            readings_taken: 0,
            changed: Vec::new(),
            searched: [0; _],
        };
        prover.take_in(radar);
        prover
    }

    /// Whether this is the mission that it has been following, at the same moment or a later one.
    pub fn is_following(&self, radar: &RadarMap) -> bool {
        Arc::ptr_eq(&self.from_orbit, &radar.from_orbit)
            && self.readings_taken <= radar.readings().len()
    }

    /// Takes in the readings that are new since the last time.
    pub fn take_in(&mut self, radar: &RadarMap) {
        for reading in &radar.readings()[self.readings_taken..] {
            self.learn(reading.at, Known::Read(reading.traps));
        }
        self.readings_taken = radar.readings().len();
    }

    pub(super) fn known(&self, at: Position) -> Known {
        self.known[at]
    }

    pub fn is_safe(&self, at: Position) -> bool {
        matches!(self.known[at], Known::Safe | Known::Read(_))
    }

    /// Finds one proof that goes no deeper than this pattern, and remembers what it proves.
    pub fn prove(&mut self, deepest: Pattern) -> Option<Proof> {
        while let Some(&at) = self.changed.get(self.searched[deepest as usize]) {
            self.searched[deepest as usize] += 1;
            let Some(proof) = self.proof_with(at, deepest) else {
                continue;
            };
            for &cell in &proof.safe {
                self.learn(cell, Known::Safe);
            }
            for &cell in &proof.traps {
                self.learn(cell, Known::Trap);
            }
            // The reading may have more to give, with another partner.
            self.changed.push(at);
            return Some(proof);
        }
        None
    }

    /// For the generator, which has put a hill in the place of a trap.
    pub(super) fn replace_trap_by_hill(&mut self, at: Position) {
        for near in self.known.size().around(at, 1) {
            if let Known::Read(traps) = &mut self.known[near] {
                *traps -= 1;
            }
        }
        self.learn(at, Known::Hill);
    }

    pub(super) fn learn(&mut self, at: Position, news: Known) {
        self.known[at] = news;
        let is_read = |near: &Position| matches!(self.known[*near], Known::Read(_));
        self.changed
            .extend(self.known.size().around(at, 1).filter(is_read));
    }

    fn proof_with(&self, at: Position, deepest: Pattern) -> Option<Proof> {
        let clue = self.clue(at)?;
        let is_allowed = |proof: &Proof| proof.pattern <= deepest;
        let alone = self.proof_from_one(&clue).filter(is_allowed);
        if alone.is_some() || deepest <= Pattern::DEEPEST_OF_ONE_READING {
            return alone;
        }
        // Two readings can share a cell only if they are at most two cells apart.
        let nearby = self.known.size().around(at, 2);
        nearby
            .filter_map(|near| self.clue(near))
            .flat_map(|other| [proof_from_two(&clue, &other), proof_from_two(&other, &clue)])
            .flatten()
            .find(is_allowed)
    }

    /// `None` unless the cell is read, and has a neighbour that is still open.
    fn clue(&self, at: Position) -> Option<Clue> {
        let Known::Read(traps) = self.known[at] else {
            return None;
        };
        let open = self.neighbours_that_are(Known::Nothing, at);
        (!open.is_empty()).then(|| Clue {
            reading: RadarReading { at, traps },
            open,
            missing: usize::from(traps) - self.neighbours_that_are(Known::Trap, at).len(),
        })
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.known.size().cells().filter_map(|at| self.clue(at))
    }

    pub(super) fn cells_that_are(&self, wanted: Known) -> impl Iterator<Item = Position> {
        let cells = self.known.size().cells();
        cells.filter(move |&at| self.known[at] == wanted)
    }

    pub(super) fn neighbours_that_are(&self, wanted: Known, at: Position) -> Cells {
        let neighbours = self.known.size().around(at, 1);
        neighbours
            .filter(|&near| self.known[near] == wanted)
            .collect()
    }

    /// A reading has all its traps, or else needs all its cells.
    fn proof_from_one(&self, clue: &Clue) -> Option<Proof> {
        let (safe, traps) = match clue.missing {
            0 => (clue.open.clone(), Cells::new()),
            missing if missing == clue.open.len() => (Cells::new(), clue.open.clone()),
            _ => return None,
        };
        let pattern = match clue.reading.traps {
            0 | 1 => Pattern::One,
            2 => Pattern::Two,
            _ => Pattern::Three,
        };
        Some(Proof {
            pattern,
            readings: [clue.reading].into_iter().collect(),
            safe,
            traps,
        })
    }
}

/// The cells that two readings share can hold no more traps than `other` is missing. If `needy` can
/// only be met by that many and by all its own cells too, then those are traps, and `other` has
/// none left for its own. Whatever two readings can prove, they prove in this way.
fn proof_from_two(needy: &Clue, other: &Clue) -> Option<Proof> {
    let only_beside = |this: &Clue, that: &Clue| -> Cells {
        let cells = this.open.iter().copied();
        cells.filter(|cell| !that.open.contains(cell)).collect()
    };
    let traps = only_beside(needy, other);
    let safe = only_beside(other, needy);
    let share_cells = traps.len() < needy.open.len();
    let is_tight = needy.missing == other.missing + traps.len();
    if !share_cells || !is_tight || traps.is_empty() && safe.is_empty() {
        return None;
    }
    let has_proved_traps = |clue: &Clue| clue.missing < usize::from(clue.reading.traps);
    let pattern = if needy.reading.at.taxi_distance(other.reading.at) > 1 {
        Pattern::Apart
    } else if has_proved_traps(needy) || has_proved_traps(other) {
        Pattern::Remainder
    } else if traps.is_empty() {
        Pattern::Twins
    } else if safe.is_empty() {
        Pattern::Surplus
    } else {
        Pattern::Overlap
    };
    Some(Proof {
        pattern,
        readings: [needy.reading, other.reading].into(),
        safe,
        traps,
    })
}
