//! The next thing that a person can prove: for a hint, and for the lesson of a wreck.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::prover::{Known, Proof};
use super::{Pattern, Prover, RadarMap, RadarReading};
use crate::grid::{Grid, Position};
use crate::rover::terrain::steps_from;
use crate::rover::{Mapper, Tile};

/// A proof from two readings is preferred only if it is more than this many steps nearer to gold.
const STEPS_WORTH_A_DEEP_PROOF: u32 = 2;
/// Of the cells that trying every arrangement shows to be safe.
const MOST_CELLS_NAMED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// This gold can be reached with no more reasoning.
    Fetch(Position),
    Prove(Deduction),
    /// The player has flagged a cell that is safe.
    Unflag(Deduction),
    /// Every step holds a trap in some arrangement that fits. That happens only on a drawn map.
    Guess,
}

/// One cell, and why it is safe or a trap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub cell: Position,
    pub is_trap: bool,
    /// Of two, the first is the one that needs more of the cells that they share. There are none if
    /// it takes all the readings at once, and the number of traps.
    pub readings: Vec<RadarReading>,
    /// The unread cells beside those readings that were proved before: traps, and safe ones.
    /// With no readings, the safe ones are other cells within reach that are safe for that reason.
    pub known_traps: Vec<Position>,
    pub known_safe: Vec<Position>,
    /// The proofs from two readings that it rests on and that no flag shows, earliest first.
    pub hard_steps: Vec<Deduction>,
}

impl Advice {
    /// For a board with flags, and a rover that stands on `from`. It names a wrong flag first.
    /// Otherwise it leads to a safe cell, by way of any trap that the proof of that cell rests on and that has no flag yet.
    ///
    /// `None` if the traps are not buried, or if their arrangements are too many to try.
    pub fn of(
        mapper: &Mapper,
        from: Position,
        is_flagged: impl Fn(Position) -> bool,
    ) -> Option<Self> {
        let proofs = Proofs::all(mapper.radar()?);
        let mut settled = proofs.settled_by.keys().copied();
        if let Some(cell) = settled.find(|&at| is_flagged(at) && proofs.prover.is_safe(at)) {
            return Some(Self::Unflag(proofs.explain(cell, is_flagged)));
        }
        Self::with_proof(mapper, from, proofs, |proofs, mut cell| {
            let unflagged =
                |step: &Step| step.known_traps.iter().copied().find(|&at| !is_flagged(at));
            while let Some(trap) = unflagged(proofs.step_of(cell)) {
                cell = trap;
            }
            proofs.explain(cell, &is_flagged)
        })
    }

    /// For where there are no flags. It goes all the way to a safe cell.
    pub fn in_one_go(mapper: &Mapper, from: Position) -> Option<Self> {
        let proofs = Proofs::all(mapper.radar()?);
        Self::with_proof(mapper, from, proofs, |proofs, cell| {
            proofs.explain(cell, |_| false)
        })
    }

    /// The proof that it gives, if it gives one.
    pub fn deduction(&self) -> Option<&Deduction> {
        match self {
            Self::Prove(deduction) | Self::Unflag(deduction) => Some(deduction),
            Self::Fetch(_) | Self::Guess => None,
        }
    }

    /// Chooses a cell to drive to, and lets `explain` say why it is safe.
    fn with_proof(
        mapper: &Mapper,
        from: Position,
        mut proofs: Proofs,
        explain: impl Fn(&Proofs, Position) -> Deduction,
    ) -> Option<Self> {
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

        let is_new_ground = |at| {
            distances[at].is_none() && !matches!(proofs.prover.known(at), Known::Hill | Known::Trap)
        };
        let steps_to_gold = steps_to_gold(mapper, is_new_ground);
        let can_be_entered = |&at: &Position| size.neighbours(at).any(|it| distances[it].is_some());
        let proved = proofs.settled_by.keys().copied();
        let safe = proved.filter(|&at| proofs.prover.is_safe(at));
        let best = safe.filter(can_be_entered).min_by_key(|&at| {
            let is_deep = proofs.step_of(at).is_deep;
            let effort = STEPS_WORTH_A_DEEP_PROOF * u32::from(is_deep);
            let cost = steps_to_gold[at].saturating_add(effort);
            (cost, is_deep, proofs.settled_by[&at])
        });
        if let Some(cell) = best {
            // If a step on the way there gives a cell to drive to, the rest can wait.
            let steps = proofs.explain(cell, |_| false).hard_steps;
            let earlier = steps
                .iter()
                .find(|step| !step.is_trap && can_be_entered(&step.cell));
            let cell = earlier.map_or(cell, |step| step.cell);
            return Some(Self::Prove(explain(&proofs, cell)));
        }

        let traps = mapper.unseen_traps();
        let safe = proofs.prover.safe_in_every_arrangement(traps).ok()?;
        let mut safe: Vec<_> = safe.into_iter().filter(can_be_entered).collect();
        safe.sort_by_key(|&at| steps_to_gold[at]);
        safe.truncate(MOST_CELLS_NAMED);
        Some(match safe.split_first() {
            Some((&cell, others)) => Self::Prove(Deduction::by_every_arrangement(cell, others)),
            None => Self::Guess,
        })
    }
}

impl Deduction {
    /// Its hard steps, and then its own.
    pub fn steps(&self) -> impl Iterator<Item = &Self> {
        self.hard_steps.iter().chain([self])
    }

    fn by_every_arrangement(cell: Position, also_safe: &[Position]) -> Self {
        Self {
            cell,
            is_trap: false,
            readings: Vec::new(),
            known_traps: Vec::new(),
            known_safe: also_safe.to_vec(),
            hard_steps: Vec::new(),
        }
    }
}

/// The steps from each cell to the nearest gold over open cells, or `u32::MAX` from a dead end.
fn steps_to_gold(mapper: &Mapper, is_open: impl Fn(Position) -> bool) -> Grid<u32> {
    let mut steps = Grid::filled(mapper.size(), u32::MAX);
    let mut queue: VecDeque<_> = mapper.sighted_gold().map(|gold| (gold, 0)).collect();
    while let Some((at, count)) = queue.pop_front() {
        if steps[at] == u32::MAX && is_open(at) {
            steps[at] = count;
            queue.extend(mapper.size().neighbours(at).map(|next| (next, count + 1)));
        }
    }
    steps
}

/// Every proof that the readings allow, each as plain as it can be.
pub(super) struct Proofs {
    prover: Prover,
    steps: Vec<Step>,
    /// For each cell that is settled, the number of the step that does it.
    settled_by: BTreeMap<Position, usize>,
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

impl Proofs {
    pub fn all(radar: &RadarMap) -> Self {
        let mut proofs = Self {
            prover: Prover::new(radar),
            steps: Vec::new(),
            settled_by: BTreeMap::new(),
        };
        while let Some(proof) = Pattern::all().find_map(|deepest| proofs.prover.prove(deepest)) {
            proofs.add(proof);
        }
        proofs
    }

    fn add(&mut self, proof: Proof) {
        let proved_before = |wanted| -> Vec<Position> {
            let beside = |it: &RadarReading| self.prover.neighbours_that_are(wanted, it.at);
            let cells: BTreeSet<_> = proof.readings.iter().flat_map(beside).collect();
            let is_settled = |at: &Position| self.settled_by.contains_key(at);
            cells.into_iter().filter(is_settled).collect()
        };
        let known_traps = proved_before(Known::Trap);
        let known_safe = proved_before(Known::Safe);
        let mut grounds = known_traps.iter().chain(&known_safe);
        let is_deep = proof.readings.len() > 1 || grounds.any(|&at| self.step_of(at).is_deep);
        for &at in proof.safe.iter().chain(&proof.traps) {
            self.settled_by.insert(at, self.steps.len());
        }
        self.steps.push(Step {
            proof,
            known_traps,
            known_safe,
            is_deep,
        });
    }

    /// The last step of the proof that a cell is safe or a trap, if there is one.
    pub fn proof_of(&self, cell: Position) -> Option<Deduction> {
        let is_settled = self.settled_by.contains_key(&cell);
        is_settled.then(|| self.last_step_to(cell))
    }

    fn step_of(&self, cell: Position) -> &Step {
        &self.steps[self.settled_by[&cell]]
    }

    /// The proof of a settled cell, with the hard steps that lead to it. A flagged trap needs none.
    fn explain(&self, cell: Position, is_flagged: impl Fn(Position) -> bool) -> Deduction {
        // Each step that it rests on, by its number, with a cell for which that is needed.
        let mut grounds = BTreeMap::new();
        let mut waiting = vec![cell];
        while let Some(at) = waiting.pop() {
            let step = self.step_of(at);
            let unflagged = step.known_traps.iter().filter(|&&trap| !is_flagged(trap));
            for &ground in unflagged.chain(&step.known_safe) {
                if grounds.insert(self.settled_by[&ground], ground).is_none() {
                    waiting.push(ground);
                }
            }
        }
        let steps = grounds.into_values().map(|at| self.last_step_to(at));
        Deduction {
            hard_steps: steps.filter(|step| step.readings.len() > 1).collect(),
            ..self.last_step_to(cell)
        }
    }

    fn last_step_to(&self, cell: Position) -> Deduction {
        let step = self.step_of(cell);
        Deduction {
            cell,
            is_trap: step.proof.traps.contains(&cell),
            readings: step.proof.readings.to_vec(),
            known_traps: step.known_traps.clone(),
            known_safe: step.known_safe.clone(),
            hard_steps: Vec::new(),
        }
    }
}
