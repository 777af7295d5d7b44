//! Simple robbers of different tempers. None ends a move in an officer's reach, or on a friend,
//! if it can help that.

use gridloot::chase::Figure;
use gridloot::grid::{Direction, Position};

use super::Simple;
use super::street_map::{View, neighbours};

pub const ROBBERS: &[Simple] = &[
    ("runner", runner),
    ("dodger", dodger),
    ("magpie", magpie),
    ("timid", timid),
    ("climber", climber),
    ("decoy", decoy),
    ("planner", planner),
];

/// Ignores every jewel, keeps away from the officers, and spreads out.
fn runner(view: &View) -> Direction {
    view.best_move(|to| {
        let friends = view.robbers.iter().map(|&(at, _)| view.distance(to, at));
        let spread = friends.min().unwrap_or(0);
        (is_safe(view, to), 3 * gap(view, to) + spread)
    })
}

/// Ignores every jewel too, but keeps to cells with many safe ways on.
fn dodger(view: &View) -> Direction {
    view.best_move(|to| {
        let ways_on = neighbours(view.situation, to).filter(|&next| gap(view, next) > 2);
        (is_safe(view, to), ways_on.count() as i32 + gap(view, to))
    })
}

/// Takes the dearest jewel beside it, or else walks to the best one.
fn magpie(view: &View) -> Direction {
    let goal = view.best_jewel().unwrap_or(view.me);
    view.best_move(|to| {
        (
            is_safe(view, to),
            view.value_at(to),
            -view.farness(to, goal),
        )
    })
}

/// Gathers only while every officer is more than three moves away.
fn timid(view: &View) -> Direction {
    if gap(view, view.me) > 3 {
        magpie(view)
    } else {
        dodger(view)
    }
}

/// Makes for the dearest jewel in the city, and takes what lies on the way.
fn climber(view: &View) -> Direction {
    let dearest = view.jewels.iter().max_by_key(|(_, value)| value);
    let goal = dearest.map_or(view.me, |&(at, _)| at);
    view.best_move(|to| {
        let appeal = view.value_at(to) - 8 * view.distance(to, goal);
        (is_safe(view, to), appeal)
    })
}

/// The first robber dances just out of reach, and the others gather.
fn decoy(view: &View) -> Direction {
    if !matches!(view.situation.figure(), Figure::Robber(id) if id.0 == 1) {
        return magpie(view);
    }
    view.best_move(|to| {
        let ways_on = neighbours(view.situation, to).count();
        (is_safe(view, to), -gap(view, to), ways_on)
    })
}

/// Finds the richest walk of three moves, with a liking for even jewels and for elbow room.
fn planner(view: &View) -> Direction {
    let goal = view.best_jewel().unwrap_or(view.me);
    view.best_move(|to| {
        let crowding = if gap(view, to) == 2 { 30 } else { 0 };
        let appeal = richest_walk(view, &[to]) - crowding;
        (is_safe(view, to), appeal, -view.farness(to, goal))
    })
}

/// The value of the last cell of a path and of the best ones after it. Sooner counts for more.
fn richest_walk(view: &View, path: &[Position]) -> i32 {
    let at = path[path.len() - 1];
    let value = view.value_at(at);
    let here = if value % 2 == 0 { 4 * value } else { 3 * value };
    if path.len() == 3 {
        return here;
    }
    let onwards = neighbours(view.situation, at)
        .filter(|next| !path.contains(next) && gap(view, *next) > 1)
        .map(|next| richest_walk(view, &[path, &[next]].concat()));
    here + onwards.max().unwrap_or(0) * 2 / 3
}

/// The number of moves from a cell to the nearest officer.
fn gap(view: &View, at: Position) -> i32 {
    let officers = view.officers.iter();
    let gaps = officers.map(|&officer| view.distance(officer, at));
    gaps.min().unwrap_or(i32::from(u8::MAX))
}

/// A pair that sorts higher for a safer cell.
fn is_safe(view: &View, at: Position) -> (i32, bool) {
    let is_free = view.robbers.iter().all(|&(friend, _)| friend != at);
    (gap(view, at).min(2), is_free)
}
