//! The end of a mission: one sequence through all the gold that is left.

use std::collections::{BTreeSet, VecDeque};

use super::{Plan, Reason};
use crate::grid::Position;
use crate::rover::search::Search;
use crate::rover::{Command, Mapper, Pose, Tile};

/// With no more gold than this every order is tried; with more, the nearest is taken first.
const FEW: usize = 4;
/// Keeps one plan quick on a map that is full of gold.
pub const MOST_STOPS: usize = 64;

/// `None` if some of the gold has no known way to it yet.
pub fn collect_all(search: &mut Search, mapper: &Mapper, start: Pose) -> Option<Plan> {
    let mut left: Vec<Position> = mapper.sighted_gold().collect();
    // From the rover, a search learns that there is no way only by covering all the known ground.
    if left.len() <= MOST_STOPS && left.iter().any(|&gold| is_cut_off(mapper, gold, start.at)) {
        return None;
    }
    let mut commands = Vec::new();
    let mut pose = start;
    for _ in 0..MOST_STOPS {
        if left.len() <= FEW {
            commands.extend(best_order(search, mapper, pose, &left)?.0);
            break;
        }
        let (leg, end) =
            search.nearest(mapper, pose, |pose| left.binary_search(&pose.at).is_ok())?;
        left.retain(|&gold| gold != end.at);
        commands.extend(leg);
        pose = end;
    }
    (!commands.is_empty()).then_some(Plan {
        commands,
        reason: Reason::Collect,
    })
}

/// Whether no known ground joins a cell to the rover. The flood from it is short, since it ends at
/// the first cell that the rover has been on, and cells are only seen from close to those.
fn is_cut_off(mapper: &Mapper, cell: Position, rover: Position) -> bool {
    let mut flooded = BTreeSet::from([cell]);
    let mut queue = VecDeque::from([cell]);
    while let Some(at) = queue.pop_front() {
        if at == rover || mapper.tracks(at).next().is_some() {
            return false;
        }
        for near in mapper.size().neighbours(at) {
            if mapper.tile(near).is_some_and(Tile::is_safe) && flooded.insert(near) {
                queue.push_back(near);
            }
        }
    }
    true
}

/// The cheapest route through all of `left`, and its cost.
fn best_order(
    search: &mut Search,
    mapper: &Mapper,
    start: Pose,
    left: &[Position],
) -> Option<(Vec<Command>, u32)> {
    if left.is_empty() {
        return Some((Vec::new(), 0));
    }
    let via = |&first: &Position| {
        let (mut commands, _) = search.nearest(mapper, start, |pose| pose.at == first)?;
        let mut pose = start;
        let mut cost = 0;
        let mut rest = left.to_vec();
        for &command in &commands {
            let (next, price) = mapper.follow(pose, command)?;
            pose = next;
            cost += price;
            rest.retain(|&gold| gold != next.at);
        }
        let (onward, onward_cost) = best_order(search, mapper, pose, &rest)?;
        commands.extend(onward);
        Some((commands, cost + onward_cost))
    };
    left.iter()
        .map(via)
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .min_by_key(|&(_, cost)| cost)
}
