//! Following the detector: guess where the nearest gold is, and set out for it.
//!
//! The gold lies on the ring of cells at the distance of the last reading. Earlier readings rule
//! some of those out, and the rings of others cross it where the gold most likely is. The way there
//! is planned as if unseen cells were ground, and is driven only as far as it is known to be safe.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bevy::platform::collections::HashMap;

use super::{Plan, Reason, RouteBias};
use crate::grid::Position;
use crate::rover::{Command, Mapper, Mode, Pose, Status};

/// Older readings than these seldom add anything, and would make a long mission slow.
const READINGS_USED: usize = 200;

pub fn follow_readings(mapper: &Mapper, status: &Status, bias: RouteBias) -> Option<Plan> {
    let mut pose = status.pose;
    let nearest_sighted = mapper
        .sighted_gold()
        .min_by_key(|gold| gold.taxi_distance(pose.at));
    // Gold in sight is close by, and would be dear to come back for.
    let (goal, reason) = match nearest_sighted {
        Some(gold) => (gold, Reason::Fetch(gold)),
        None => {
            let (guess, places) = best_guess(mapper, status, bias)?;
            (guess, Reason::Guess { guess, places })
        }
    };

    let mut commands = Vec::new();

    for command in hopeful_route(mapper, status, goal, bias)? {
        let Some((next, _)) = mapper.follow(pose, command) else {
            break;
        };
        commands.push(command);
        pose = next;
        // Where thinking again is free, the rest is better planned with the news in hand.
        let mut sensed = pose.sensed(mapper.size()).into_iter().flatten();
        if status.mode == Mode::Drive && sensed.any(|at| mapper.tile(at).is_none()) {
            break;
        }
    }
    Some(Plan { commands, reason })
}

/// The likeliest cell for the nearest unsighted gold, and the number of cells that it could be on.
fn best_guess(mapper: &Mapper, status: &Status, bias: RouteBias) -> Option<(Position, usize)> {
    let readings = mapper.readings();
    let readings = &readings[readings.len().saturating_sub(READINGS_USED)..];
    let places = mapper.places_for_gold(readings, status.unsighted_gold(mapper));

    let support = |&at: &Position| {
        readings
            .iter()
            .filter(|reading| reading.points_at(at))
            .count()
    };
    let most_support = places.iter().map(support).max()?;
    let likeliest: Vec<_> = places
        .iter()
        .filter(|at| support(at) == most_support)
        .collect();

    // The middle of them loses least if the guess is wrong. Of equals, straight on saves a turn.
    let ahead = status.pose.ahead(mapper.size()).unwrap_or(status.pose.at);
    let mean = |part: fn(&Position) -> u16| {
        likeliest.iter().map(|at| f32::from(part(at))).sum::<f32>() / likeliest.len() as f32
    };
    let middle_row = mean(|at| at.row);
    let middle_col = mean(|at| at.col);
    let regret = |at: &Position| {
        let off_middle =
            (f32::from(at.row) - middle_row).abs() + (f32::from(at.col) - middle_col).abs();
        off_middle + 2.0 * f32::from(ahead.taxi_distance(*at))
            - 6.0 * bias.liking_for(*at, mapper.size())
    };
    let guess = likeliest
        .iter()
        .map(|&&at| (regret(&at), at))
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((guess.1, places.len()))
}

/// The best commands to a cell if every unseen one is ground, by the A* search.
fn hopeful_route(
    mapper: &Mapper,
    status: &Status,
    goal: Position,
    bias: RouteBias,
) -> Option<Vec<Command>> {
    // Costs are in tenths. An unseen cell may be blocked, and under uplink it ends the sequence.
    let unseen_price = match status.mode {
        Mode::Drive => 20,
        Mode::Uplink => 50,
    };
    let step = |pose: Pose, command| match mapper.follow(pose, command) {
        Some((next, price)) => Some((next, 10 * price)),
        None => {
            let at = pose
                .ahead(mapper.size())
                .filter(|&at| mapper.tile(at).is_none())?;
            let price = unseen_price as f32 * (1.0 - 0.4 * bias.liking_for(at, mapper.size()));
            Some((Pose { at, ..pose }, price as u32))
        }
    };
    // Far from the goal most cells are unseen. Reckoning them dear keeps the search narrow on a
    // large map, at the price of sometimes missing a way over known ground that is a little
    // cheaper.
    let still_to_go = |pose: Pose| {
        let steps = u32::from(pose.at.taxi_distance(goal));
        10 * steps.min(16) + unseen_price * steps.saturating_sub(16) * 3 / 2
    };

    let start = status.pose;
    let mut best: HashMap<Pose, (u32, Option<(Pose, Command)>)> = HashMap::new();
    best.insert(start, (0, None));
    // The queue holds places in `poses`, newest first among equals, so ties never depend on a hash.
    let mut poses = vec![(start, 0)];
    let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
    let mut end = loop {
        let (pose, cost) = poses[queue.pop()?.1];
        if pose.at == goal {
            break pose;
        }
        if cost > best[&pose].0 {
            continue;
        }
        for command in Command::ALL {
            let Some((next, price)) = step(pose, command) else {
                continue;
            };
            if best
                .get(&next)
                .is_none_or(|&(known, _)| cost + price < known)
            {
                best.insert(next, (cost + price, Some((pose, command))));
                queue.push((Reverse(cost + price + still_to_go(next)), poses.len()));
                poses.push((next, cost + price));
            }
        }
    };

    let mut commands = Vec::new();
    while let Some((before, command)) = best[&end].1 {
        commands.push(command);
        end = before;
    }
    commands.reverse();
    Some(commands)
}
