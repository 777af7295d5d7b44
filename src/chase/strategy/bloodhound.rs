//! The officer with no dice. Puzzles depend on its every step, so it must never change.

use super::Situation;
use super::sketch::Sketch;
use crate::chase::district::Cell;
use crate::chase::{Figure, RobberId, Side};
use crate::grid::{Direction, Position};

/// Steps to the neighbour that is the fewest moves from the quarry. Of equals it takes the nearest
/// in a straight line, and then the lowest direction number.
pub fn choose(situation: &Situation<'_>) -> Direction {
    let from = situation.at();
    if !situation.city.streets().has_buildings() {
        let quarry = nearest_in_the_open(situation).map_or(from, |(_, at)| at);
        return step_towards(situation, quarry, |to| to.king_distance(quarry).into());
    }
    situation.city.read_trails(from, |trails| {
        let quarry = trails.at(from).map_or(from, |trail| trail.end);
        // A neighbour that is on a shortest way to the quarry has no nearer robber of its own.
        let moves_to_quarry = |to| match trails.at(to) {
            Some(trail) if trail.end == quarry => trail.moves,
            _ => u32::MAX,
        };
        step_towards(situation, quarry, moves_to_quarry)
    })
}

/// The robber that is the fewest moves away by street, and of equals the one with the lowest id.
pub fn quarry(situation: &Situation<'_>) -> Option<RobberId> {
    if situation.city.streets().has_buildings() {
        let from = situation.at();
        let trail = situation.city.read_trails(from, |trails| trails.at(from));
        Some(trail?.robber)
    } else {
        Some(nearest_in_the_open(situation)?.0)
    }
}

fn step_towards(
    situation: &Situation<'_>,
    quarry: Position,
    moves_to_quarry: impl Fn(Position) -> u32,
) -> Direction {
    // The moves come in the order of their numbers, and `min_by_key` keeps the first of equals.
    situation
        .moves()
        .min_by_key(|&(_, to)| (moves_to_quarry(to), to.squared_distance(quarry)))
        .map_or(Direction::N, |(direction, _)| direction)
}

/// With no building in the way, a distance needs no search.
fn nearest_in_the_open(situation: &Situation<'_>) -> Option<(RobberId, Position)> {
    match situation.nearest(Side::Robbers, 1)[..] {
        [(Figure::Robber(id), at)] => Some((id, at)),
        _ => None,
    }
}

/// The same choice on a sketch, which a solver needs for its speed. A test compares the two.
pub fn choose_on(sketch: &Sketch) -> (Direction, Cell) {
    let district = &sketch.district;
    let me = sketch.mover().at;
    let from_me = district.distances_from(me);
    let robbers = sketch.robbers().iter().map(|robber| robber.at);
    let quarry = robbers.min_by_key(|&at| from_me.to(at)).unwrap_or(me);
    let from_quarry = district.distances_from(quarry);
    let moves = sketch.moves().iter().copied();
    moves
        .min_by_key(|&(_, to)| (from_quarry.to(to), district.squared_distance(to, quarry)))
        .unwrap_or((Direction::N, me))
}
