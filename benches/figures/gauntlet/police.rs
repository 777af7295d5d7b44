//! Simple police of different tempers. Each makes any arrest that is one move away.

use gridloot::chase::Figure;
use gridloot::grid::{Direction, Position};

use super::Simple;
use super::street_map::View;

pub const POLICE: &[Simple] = &[
    ("hound", hound),
    ("bounty", bounty),
    ("sweeper", sweeper),
    ("sentry", sentry),
    ("pincer", pincer),
    ("prowler", prowler),
    ("spoiler", spoiler),
];

/// Chases the nearest robber.
fn hound(view: &View) -> Direction {
    head_for(view, nearest_robber(view))
}

/// Chases the richest robber, however far away.
fn bounty(view: &View) -> Direction {
    head_for(view, richest_robber(view))
}

/// Clears the street of its best jewels.
fn sweeper(view: &View) -> Direction {
    let goal = view.best_jewel().unwrap_or(nearest_robber(view));
    view.best_move(|to| (bag_at(view, to), view.value_at(to), -view.farness(to, goal)))
}

/// Stays by the dearest jewel, and goes for whoever comes close.
fn sentry(view: &View) -> Direction {
    let robber = nearest_robber(view);
    let dearest = view.jewels.iter().max_by_key(|(_, value)| value);
    match dearest {
        Some(&(post, _)) if view.distance(view.me, robber) > 2 => head_for(view, post),
        _ => head_for(view, robber),
    }
}

/// All go for one robber, and each keeps away from the others so as to come from another side.
fn pincer(view: &View) -> Direction {
    let walk = |robber| -> i32 {
        let officers = view.officers.iter();
        officers
            .map(|&officer| view.distance(officer, robber))
            .sum()
    };
    let robbers = view.robbers.iter().map(|&(at, _)| at);
    let quarry = robbers.min_by_key(|&at| walk(at)).unwrap_or(view.me);
    let is_first = matches!(view.situation.figure(), Figure::Officer(id) if id.0 == 1);
    let spread = |to| {
        if is_first {
            0
        } else {
            view.distance(to, view.officers[0])
        }
    };
    view.best_move(|to| {
        let moves = view.distance(to, quarry);
        (
            bag_at(view, to),
            -moves,
            spread(to),
            -view.farness(to, quarry),
        )
    })
}

/// Sweeps until a robber is three moves away, and then chases it.
fn prowler(view: &View) -> Direction {
    if view.distance(view.me, nearest_robber(view)) <= 3 {
        hound(view)
    } else {
        sweeper(view)
    }
}

/// Shadows the richest robber, and takes the jewels round it.
fn spoiler(view: &View) -> Direction {
    let quarry = richest_robber(view);
    view.best_move(|to| {
        let appeal = view.value_at(to) - 6 * view.distance(to, quarry);
        (bag_at(view, to), appeal, -view.farness(to, quarry))
    })
}

fn head_for(view: &View, goal: Position) -> Direction {
    view.best_move(|to| (bag_at(view, to), -view.farness(to, goal)))
}

/// The worth of the richest robber on a cell, if any is there.
fn bag_at(view: &View, cell: Position) -> Option<i32> {
    let there = view.robbers.iter().filter(|&&(at, _)| at == cell);
    there.map(|&(_, worth)| worth).max()
}

fn nearest_robber(view: &View) -> Position {
    let robbers = view.robbers.iter().map(|&(at, _)| at);
    let nearest = robbers.min_by_key(|&at| view.farness(view.me, at));
    nearest.unwrap_or(view.me)
}

fn richest_robber(view: &View) -> Position {
    let robbers = view.robbers.iter();
    let richest = robbers.max_by_key(|&&(at, worth)| (worth, -view.distance(view.me, at)));
    richest.map_or(view.me, |&(at, _)| at)
}
