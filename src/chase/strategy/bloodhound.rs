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
    let quarry = quarry(situation).map_or(from, |(_, at)| at);
    let streets = situation.city.streets();
    let search = || streets.search(quarry, |at| at == from);
    let distances = streets.has_buildings().then(search);
    let moves_to_quarry = |at: Position| match &distances {
        Some(distances) => distances.to(at).unwrap_or(u32::MAX),
        None => at.king_distance(quarry).into(),
    };
    // The moves come in the order of their numbers, and `min_by_key` keeps the first of equals.
    situation
        .moves()
        .min_by_key(|&(_, to)| (moves_to_quarry(to), to.squared_distance(quarry)))
        .map_or(Direction::N, |(direction, _)| direction)
}

/// The robber that is the fewest moves away by street, and of equals the one with the lowest id.
pub fn quarry(situation: &Situation<'_>) -> Option<(RobberId, Position)> {
    let city = situation.city;
    if !city.streets().has_buildings() {
        return match situation.nearest(Side::Robbers, 1)[..] {
            [(Figure::Robber(id), at)] => Some((id, at)),
            _ => None,
        };
    }
    let first_robber = |at| city.robbers_at(at).next();
    let is_goal = |at| first_robber(at).is_some();
    let distances = city.streets().search(situation.at(), is_goal);
    let robbers = distances.in_order.iter().filter_map(|&at| {
        let id = first_robber(at)?;
        Some((distances.to(at), id, at))
    });
    robbers.min().map(|(_, id, at)| (id, at))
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
