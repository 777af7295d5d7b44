//! Complete reasoning: which cells are safe in every arrangement of traps that fits what is known.
//!
//! An arrangement must fit all the readings at once, and the number of traps on the map. There can
//! be billions of them, so they are not listed. The cells beside readings are decided one after
//! another, and two arrangements that are half made count as one if the rest of the cells cannot
//! tell them apart: they have laid as many traps in all, and as many beside each unfinished reading.
//!
//! A pass forwards finds the half-made arrangements that break no reading. A pass backwards keeps
//! those that can be finished. A cell is safe if none of them puts a trap on it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::prover::{Clue, Known};
use super::{Pattern, Prover};
use crate::grid::Position;

/// The effort is counted and never timed, so that the answer is the same on every machine.
const MOST_DRAFTS: usize = 100_000;

/// The arrangements are too many to try, so nothing is claimed either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooManyArrangements;

/// A half-made arrangement, as far as it matters to the cells that are still to be decided.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Draft {
    traps: usize,
    /// The traps laid beside each unfinished clue that has any, by the clue's number.
    laid: BTreeMap<usize, usize>,
}

/// An undecided cell that is beside a reading.
struct Border {
    at: Position,
    demands: Vec<Demand>,
}

/// What one clue asks of a cell.
struct Demand {
    clue: usize,
    traps: usize,
    /// How many of the clue's cells are decided after this one.
    cells_to_come: usize,
}

/// One way to decide a cell. It leads from a draft to a draft of the next layer, by their numbers.
struct Choice {
    from: usize,
    to: usize,
    is_trap: bool,
}

impl Prover {
    /// The cells that no proof from one or two readings settles, and that are safe all the same.
    pub fn safe_in_every_arrangement(
        &mut self,
        traps_on_map: usize,
    ) -> Result<BTreeSet<Position>, TooManyArrangements> {
        while self.prove(Pattern::DEEPEST).is_some() {}
        let traps_left = traps_on_map - self.cells_that_are(Known::Trap).count();
        let border = border_in_order(&self.clues().collect::<Vec<_>>());
        let mut beyond: BTreeSet<_> = self.cells_that_are(Known::Nothing).collect();
        for cell in &border {
            beyond.remove(&cell.at);
        }

        // If the cells beyond can make up the total whatever the border holds, then the total says
        // nothing. Leaving it out keeps the drafts few on a large map.
        let total_matters = traps_left <= border.len() || traps_left > beyond.len();
        let most_traps = total_matters.then_some(traps_left);
        let (layers, finished) = draft_forwards(&border, most_traps)?;
        let fits_total = |draft: &Draft| !total_matters || traps_left - draft.traps <= beyond.len();

        let fitting: Vec<_> = finished.iter().filter(|(it, _)| fits_total(it)).collect();
        let has_trap_beyond = fitting.iter().any(|(draft, _)| draft.traps < traps_left);
        let mut safe = if has_trap_beyond {
            BTreeSet::new()
        } else {
            beyond.clone()
        };
        let mut can_be_finished: BTreeSet<_> = fitting.iter().map(|&(_, &nth)| nth).collect();
        for (cell, mut choices) in border.iter().zip(layers).rev() {
            choices.retain(|choice| can_be_finished.contains(&choice.to));
            if choices.iter().all(|choice| !choice.is_trap) {
                safe.insert(cell.at);
            }
            can_be_finished = choices.iter().map(|choice| choice.from).collect();
        }
        Ok(safe)
    }
}

/// Drafts, each with its number in its layer.
type Layer = BTreeMap<Draft, usize>;

/// For each cell, the choices that break no reading; and the drafts in which every cell is decided.
fn draft_forwards(
    border: &[Border],
    most_traps: Option<usize>,
) -> Result<(Vec<Vec<Choice>>, Layer), TooManyArrangements> {
    let mut drafts = Layer::from([(Draft::default(), 0)]);
    let mut layers = Vec::new();
    let mut effort = 0;
    for cell in border {
        effort += drafts.len();
        if effort > MOST_DRAFTS {
            return Err(TooManyArrangements);
        }
        let mut next_drafts = Layer::new();
        let mut choices = Vec::new();
        for (draft, &from) in &drafts {
            for is_trap in [false, true] {
                if let Some(next) = draft.with(cell, is_trap, most_traps) {
                    let unused = next_drafts.len();
                    let to = *next_drafts.entry(next).or_insert(unused);
                    choices.push(Choice { from, to, is_trap });
                }
            }
        }
        layers.push(choices);
        drafts = next_drafts;
    }
    Ok((layers, drafts))
}

impl Draft {
    /// This draft with one more cell decided, unless that breaks a reading or the total.
    fn with(&self, cell: &Border, is_trap: bool, most_traps: Option<usize>) -> Option<Self> {
        let mut next = self.clone();
        if let Some(most) = most_traps {
            next.traps += usize::from(is_trap);
            if next.traps > most {
                return None;
            }
        }
        for demand in &cell.demands {
            let laid = next.laid.remove(&demand.clue).unwrap_or(0) + usize::from(is_trap);
            if laid > demand.traps || laid + demand.cells_to_come < demand.traps {
                return None;
            }
            if laid > 0 && demand.cells_to_come > 0 {
                next.laid.insert(demand.clue, laid);
            }
        }
        Some(next)
    }
}

/// The clues' cells, in an order that follows the border, so that few clues are unfinished at once.
fn border_in_order(clues: &[Clue]) -> Vec<Border> {
    let mut clues_beside = BTreeMap::<Position, Vec<usize>>::new();
    for (nth, clue) in clues.iter().enumerate() {
        for &at in &clue.open {
            clues_beside.entry(at).or_default().push(nth);
        }
    }
    let mut cells_to_come: Vec<_> = clues.iter().map(|clue| clue.open.len()).collect();
    let mut border = Vec::new();
    let mut waiting = VecDeque::new();
    while let Some(at) = waiting
        .pop_front()
        .or_else(|| clues_beside.keys().next().copied())
    {
        let Some(numbers) = clues_beside.remove(&at) else {
            continue;
        };
        let mut demands = Vec::new();
        for clue in numbers {
            waiting.extend(&clues[clue].open);
            cells_to_come[clue] -= 1;
            demands.push(Demand {
                clue,
                traps: clues[clue].missing,
                cells_to_come: cells_to_come[clue],
            });
        }
        border.push(Border { at, demands });
    }
    border
}
