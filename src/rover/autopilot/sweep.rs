//! Exploring: the sequence that maps the most for what it costs.
//!
//! Going to the nearest unseen cell pays the sequence fee for one or two cells at a time. Instead
//! this weighs whole routes through the poses nearby, and takes the one with the best rate.

use std::ops::ControlFlow;

use super::curiosity::Curiosity;
use super::routes::{Area, Node, Prizes};
use super::{Plan, Reason, RouteBias};
use crate::grid::Position;
use crate::rover::search::Search;
use crate::rover::{Command, Mapper, Mode, Pose, Preview, Status, Tile};

/// What a sequence is reckoned to cost before its first command. That is more than its fee,
/// since work that it passes by must be come back for.
const OVERHEAD: f32 = 15.0;
/// When the nearest work is further than this, the route there is settled first.
const APPROACH: usize = 8;
/// On a map with more cells than this, the sweep looks less far. That takes half the time, and
/// costs about 2 % more.
const LARGE_MAP: usize = 128 * 128;

/// How far the sweep looks.
#[derive(Clone, Copy)]
struct Horizon {
    /// The number of poses that are weighed, nearest first.
    poses: usize,
    /// The cost of the dearest route that is weighed.
    cost: usize,
}

const FAR: Horizon = Horizon {
    poses: 400,
    cost: 22,
};
const NEAR: Horizon = Horizon {
    poses: 120,
    cost: 12,
};

pub fn explore(
    search: &mut Search,
    mapper: &Mapper,
    status: &Status,
    bias: RouteBias,
) -> Option<Plan> {
    let is_uplink = status.mode == Mode::Uplink || mapper.must_keep_to_sweep;
    let has_work = |pose: Pose| {
        mapper.tile(pose.at) == Some(Tile::Gold)
            || pose
                .ahead(mapper.size())
                .is_some_and(|at| mapper.tile(at).is_none())
    };
    let (nearest, _) = search.nearest(mapper, status.pose, has_work)?;
    let mut commands = nearest[..nearest.len().saturating_sub(APPROACH)].to_vec();
    let from = commands.iter().try_fold(status.pose, |pose, &command| {
        Some(mapper.follow(pose, command)?.0)
    })?;

    // With a battery the route decides where the pads are, so it is the same on a map of any size.
    let is_large = mapper.size().area() > LARGE_MAP && status.battery.is_none();
    let horizon = if is_large { NEAR } else { FAR };
    let area = area_around(search, mapper, from, horizon, bias);
    let fee = if is_uplink { OVERHEAD } else { 1.0 } + commands.len() as f32;
    match area.best_route(fee, horizon.cost) {
        Some(route) => {
            for (command, prizes) in route {
                commands.push(command);
                // Where thinking again is free, the rest is better planned with the news in hand.
                if !is_uplink && prizes != 0 {
                    break;
                }
            }
        }
        None => commands = nearest,
    }

    let preview = Preview::of(mapper, status, &commands);
    Some(Plan {
        commands,
        reason: Reason::Explore {
            cells: preview.new_cells(mapper).len(),
            gold: preview.gold(mapper).len(),
        },
    })
}

fn area_around(
    search: &mut Search,
    mapper: &Mapper,
    from: Pose,
    horizon: Horizon,
    bias: RouteBias,
) -> Area {
    /// Every cell that a route can show is within this many rows and columns of its start.
    const REACH: usize = FAR.cost + 1;
    const SIDE: usize = 2 * REACH + 1;

    let mut poses = Vec::with_capacity(horizon.poses);
    search.explore(mapper, from, |pose, cost| {
        if poses.len() == horizon.poses || cost as usize > horizon.cost {
            return ControlFlow::Break(());
        }
        poses.push(pose);
        ControlFlow::Continue(())
    });

    let curiosity = Curiosity::new(mapper, from.at, bias);
    let mut prizes = Vec::new();
    // For each cell that has been looked at, the number of its prize if it is one.
    let mut numbers: [Option<Option<u8>>; SIDE * SIDE] = [None; _];
    let mut bit = |at: Position| -> Prizes {
        let row = usize::from(at.row) + REACH - usize::from(from.at.row);
        let col = usize::from(at.col) + REACH - usize::from(from.at.col);
        let number = numbers[row * SIDE + col].get_or_insert_with(|| match curiosity.worth(at) {
            worth @ 1.. if prizes.len() < Prizes::BITS as usize => {
                prizes.push((at, worth));
                Some(prizes.len() as u8 - 1)
            }
            _ => None,
        });
        number.map_or(0, |number| 1 << number)
    };

    let mut nodes = Vec::with_capacity(poses.len());
    for pose in poses {
        let mut prizes = 0;
        for at in pose.sensed(mapper.size()).into_iter().flatten() {
            if mapper.tile(at).is_none() {
                prizes |= bit(at);
            }
        }
        if mapper.tile(pose.at) != Some(Tile::Ground) {
            prizes |= bit(pose.at);
        }
        let exit = |command| {
            let (next, cost) = mapper.follow(pose, command)?;
            Some((search.rank(mapper, next)?, cost as u8))
        };
        // A sequence gains nothing by going on after its last prize, so it ends at one.
        let ending_factor = if prizes == 0 {
            0.0
        } else {
            curiosity.ending_factor(pose)
        };
        let [first, second, third] = Command::ALL;
        nodes.push(Node {
            prizes,
            ending_factor,
            exits: [exit(first), exit(second), exit(third)],
        });
    }
    Area { nodes, prizes }
}
