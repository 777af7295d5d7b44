//! The next thing that a person can prove: for a hint, and for the lesson of a wreck.

use std::collections::BTreeMap;

use super::prover::{Known, Proof};
use super::{Pattern, Prover, RadarMap, RadarReading};
use crate::grid::{Grid, Position};
use crate::rover::terrain::steps_from;
use crate::rover::{Mapper, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// This gold can be reached with no more reasoning.
    Fetch(Position),
    Prove(Deduction),
    /// Nothing within reach can be proved safe. That happens only on a drawn map.
    Guess,
}

/// One cell, and why it is safe or a trap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub cell: Position,
    pub is_trap: bool,
    /// Of two, the first is the one that needs more of the cells that they share.
    pub readings: Vec<RadarReading>,
    /// The unread cells beside those readings that were proved before: traps, and safe ones.
    pub known_traps: Vec<Position>,
    pub known_safe: Vec<Position>,
}

/// A proof, and what it rests on.
struct Step {
    proof: Proof,
    /// Earlier proofs settled these.
    known_traps: Vec<Position>,
    known_safe: Vec<Position>,
    /// Whether it, or anything that it rests on, takes two readings.
    is_deep: bool,
}

impl Advice {
    /// For a rover that stands on `from`. It leads to a safe cell, by way of any trap that the
    /// proof of that cell rests on and that `is_marked` does not know.
    pub fn of(
        mapper: &Mapper,
        from: Position,
        is_marked: impl Fn(Position) -> bool,
    ) -> Option<Self> {
        let radar = mapper.radar()?;
        let size = mapper.size();
        let blocked_unless_sure = |at| match mapper.is_known_safe(at) {
            true => Tile::Ground,
            false => Tile::Hill,
        };
        let distances = steps_from(&Grid::from_fn(size, blocked_unless_sure), from);
        let in_reach = mapper.sighted_gold().filter(|&at| distances[at].is_some());
        if let Some(gold) = in_reach.min_by_key(|&at| distances[at]) {
            return Some(Self::Fetch(gold));
        }

        let (steps, step_of) = prove_everything(radar);
        let can_be_entered = |at| size.neighbours(at).any(|near| distances[near].is_some());
        let to_gold = |at: Position| {
            mapper
                .sighted_gold()
                .map(|gold| gold.taxi_distance(at))
                .min()
        };
        let best = step_of
            .iter()
            .filter(|&(at, &nth)| steps[nth].proof.safe.contains(at) && can_be_entered(*at))
            .min_by_key(|&(&at, &nth)| (steps[nth].is_deep, to_gold(at), nth));
        let Some((&safe_cell, _)) = best else {
            return Some(Self::Guess);
        };

        let mut cell = safe_cell;
        let mut step = &steps[step_of[&cell]];
        while let Some(&trap) = step.known_traps.iter().find(|&&trap| !is_marked(trap)) {
            cell = trap;
            step = &steps[step_of[&cell]];
        }
        Some(Self::Prove(Deduction {
            cell,
            is_trap: cell != safe_cell,
            readings: step.proof.readings.to_vec(),
            known_traps: step.known_traps.clone(),
            known_safe: step.known_safe.clone(),
        }))
    }
}

/// Every proof that the readings allow, each as plain as it can be, and the one that settles each
/// cell.
fn prove_everything(radar: &RadarMap) -> (Vec<Step>, BTreeMap<Position, usize>) {
    let mut prover = Prover::new(radar);
    let mut steps: Vec<Step> = Vec::new();
    let mut step_of: BTreeMap<Position, usize> = BTreeMap::new();
    while let Some(proof) = Pattern::all().find_map(|deepest| prover.prove(deepest)) {
        let proved_before = |wanted| -> Vec<Position> {
            let readings = proof.readings.iter();
            let cells = readings.flat_map(|reading| prover.neighbours_that_are(wanted, reading.at));
            cells.filter(|at| step_of.contains_key(at)).collect()
        };
        let known_traps = proved_before(Known::Trap);
        let known_safe = proved_before(Known::Safe);
        let mut grounds = known_traps.iter().chain(&known_safe);
        let is_deep = proof.readings.len() > 1 || grounds.any(|at| steps[step_of[at]].is_deep);
        for &at in proof.safe.iter().chain(&proof.traps) {
            step_of.insert(at, steps.len());
        }
        steps.push(Step {
            proof,
            known_traps,
            known_safe,
            is_deep,
        });
    }
    (steps, step_of)
}
