//! Over buried traps: drive to a cell that is proved safe, and lean towards the nearest gold.

use std::ops::ControlFlow;

use super::{Impasse, Plan, Reason};
use crate::grid::Position;
use crate::rover::buried::{Pattern, Prover, RadarMap, TooManyArrangements};
use crate::rover::search::Search;
use crate::rover::{Mapper, Pose, Tile};

/// How much dearer than the nearest a cell may be to reach, and still be considered.
const LONGEST_DETOUR: u32 = 12;
/// What a step nearer to the gold is worth, in commands.
const PULL_OF_GOLD: u32 = 2;

/// `memory` spares it from proving everything anew for each sequence.
pub fn follow_proofs(
    search: &mut Search,
    memory: &mut Option<Prover>,
    mapper: &Mapper,
    radar: &RadarMap,
    start: Pose,
) -> Result<Plan, Impasse> {
    memory.take_if(|prover| !prover.is_following(radar));
    let prover = memory.get_or_insert_with(|| Prover::new(radar));
    prover.take_in(radar);
    while prover.prove(Pattern::DEEPEST).is_some() {}
    if let Some(plan) = plan_over(|at| prover.is_safe(at), search, mapper, start) {
        return Ok(plan);
    }

    let also_safe = prover
        .safe_in_every_arrangement(mapper.unseen_traps())
        .map_err(|TooManyArrangements| Impasse::TooManyArrangements)?;
    let is_safe = |at| prover.is_safe(at) || also_safe.contains(&at);
    plan_over(is_safe, search, mapper, start).ok_or(Impasse::NeedsGuess)
}

/// The way over safe cells to a gold that is near, or else to a cell that will give a reading.
fn plan_over(
    is_safe: impl Fn(Position) -> bool,
    search: &mut Search,
    mapper: &Mapper,
    start: Pose,
) -> Option<Plan> {
    let is_gold = |at| mapper.tile(at) == Some(Tile::Gold);
    let mut goals: Vec<(Pose, u32)> = Vec::new();
    search.explore_over(mapper, is_safe, start, |pose, cost| {
        if goals
            .first()
            .is_some_and(|&(_, least)| cost > least + LONGEST_DETOUR)
        {
            return ControlFlow::Break(());
        }
        if is_gold(pose.at) || mapper.is_in_doubt(pose.at) {
            goals.push((pose, cost));
        }
        ControlFlow::Continue(())
    });

    let (goal, reason) = match goals.iter().find(|(pose, _)| is_gold(pose.at)) {
        Some(&(pose, _)) => (pose, Reason::Fetch(pose.at)),
        None => {
            let gold = mapper
                .sighted_gold()
                .min_by_key(|gold| gold.taxi_distance(start.at))?;
            let to_gold = |at: Position| PULL_OF_GOLD * u32::from(at.taxi_distance(gold));
            let &(pose, _) = goals
                .iter()
                .min_by_key(|(pose, cost)| cost + to_gold(pose.at))?;
            (pose, Reason::Proved(pose.at))
        }
    };
    let commands = search.route_to(mapper, goal)?;
    Some(Plan { commands, reason })
}
