//! Cheapest routes over the ground that the mapper knows to be safe.

use std::ops::ControlFlow;

use super::{Command, Mapper, Pose, Tile};
use crate::grid::Position;

/// One more than the dearest command, so a ring of this many lists serves as a priority queue.
const BUCKETS: usize = Tile::Sand.price() as usize + 1;

/// Dijkstra's algorithm over poses, since turning costs as much as moving.
///
/// Visits carry the number of the search that made them, so nothing is cleared between searches and
/// a short one costs as little on the largest map as on the smallest.
#[derive(Default)]
pub(super) struct Search {
    visits: Vec<Visit>,
    number: u32,
    queue: [Vec<Pose>; BUCKETS],
}

#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    cost: u32,
    /// How many poses were visited before this one.
    rank: Option<u16>,
    last: Option<Command>,
}

fn slot(mapper: &Mapper, pose: Pose) -> usize {
    4 * mapper.size().index_of(pose.at) + pose.heading as usize
}

impl Search {
    /// Visits poses cheapest first, with their costs, until `look_at` breaks.
    pub fn explore<T>(
        &mut self,
        mapper: &Mapper,
        start: Pose,
        look_at: impl FnMut(Pose, u32) -> ControlFlow<T>,
    ) -> Option<T> {
        self.explore_over(mapper, |at| mapper.is_known_safe(at), start, look_at)
    }

    /// The same, over the cells that the caller takes to be safe.
    pub fn explore_over<T>(
        &mut self,
        mapper: &Mapper,
        is_safe: impl Fn(Position) -> bool,
        start: Pose,
        mut look_at: impl FnMut(Pose, u32) -> ControlFlow<T>,
    ) -> Option<T> {
        self.visits
            .resize(4 * mapper.size().area(), Visit::default());
        self.number = self.number.wrapping_add(1);
        self.queue.iter_mut().for_each(Vec::clear);
        self.offer(mapper, start, 0, None);
        let mut cost = 0;
        let mut visited = 0_u32;
        while self.queue.iter().any(|bucket| !bucket.is_empty()) {
            while let Some(pose) = self.queue[cost as usize % BUCKETS].pop() {
                let visit = &mut self.visits[slot(mapper, pose)];
                if visit.cost != cost {
                    continue;
                }
                if let ControlFlow::Break(found) = look_at(pose, cost) {
                    return Some(found);
                }
                visit.rank = u16::try_from(visited).ok();
                visited += 1;
                for command in Command::ALL {
                    if let Some((next, price)) = mapper.follow_over(&is_safe, pose, command) {
                        self.offer(mapper, next, cost + price, Some(command));
                    }
                }
            }
            cost += 1;
        }
        None
    }

    /// The cheapest route to a pose that is wanted, and that pose.
    pub fn nearest(
        &mut self,
        mapper: &Mapper,
        start: Pose,
        wanted: impl Fn(Pose) -> bool,
    ) -> Option<(Vec<Command>, Pose)> {
        let goal = self.explore(mapper, start, |pose, _| {
            if wanted(pose) {
                ControlFlow::Break(pose)
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Some((self.route_to(mapper, goal)?, goal))
    }

    /// The commands that lead to a pose which the last search visited.
    pub fn route_to(&self, mapper: &Mapper, goal: Pose) -> Option<Vec<Command>> {
        let mut commands = Vec::new();
        let mut pose = goal;
        while let Some(command) = self.visits[slot(mapper, pose)].last {
            commands.push(command);
            pose = match command {
                Command::Left => pose.right(),
                Command::Right => pose.left(),
                Command::Move => Pose {
                    at: mapper
                        .size()
                        .step(pose.at, pose.heading.reversed().offset())?,
                    ..pose
                },
            };
        }
        commands.reverse();
        Some(commands)
    }

    /// A pose's place in the order of the last search, if that passed through it.
    pub fn rank(&self, mapper: &Mapper, pose: Pose) -> Option<u16> {
        let visit = self.visits[slot(mapper, pose)];
        visit.rank.filter(|_| visit.search == self.number)
    }

    fn offer(&mut self, mapper: &Mapper, pose: Pose, cost: u32, last: Option<Command>) {
        let visit = &mut self.visits[slot(mapper, pose)];
        if visit.search != self.number || cost < visit.cost {
            *visit = Visit {
                search: self.number,
                cost,
                rank: None,
                last,
            };
            self.queue[cost as usize % BUCKETS].push(pose);
        }
    }
}

/// The cheapest commands that reach a cell with no risk on the way. The cell itself may be one.
pub(crate) fn safe_route(mapper: &Mapper, from: Pose, to: Position) -> Option<Vec<Command>> {
    let mut search = Search::default();
    let is_open = |at| at == to || mapper.is_known_safe(at);
    let arrival = search.explore_over(mapper, is_open, from, |pose, _| match pose.at == to {
        true => ControlFlow::Break(pose),
        false => ControlFlow::Continue(()),
    })?;
    search.route_to(mapper, arrival)
}

/// The commands that visit these cells, nearest first, with no other risk. Those that cannot be
/// reached are left out.
pub(crate) fn route_through(mapper: &Mapper, mut from: Pose, cells: &[Position]) -> Vec<Command> {
    let mut search = Search::default();
    let mut left = cells.to_vec();
    let mut commands = Vec::new();
    let is_open = |at| cells.contains(&at) || mapper.is_known_safe(at);
    let arrive = |left: &[Position], pose: Pose| match left.contains(&pose.at) {
        true => ControlFlow::Break(pose),
        false => ControlFlow::Continue(()),
    };
    while !left.is_empty()
        && let Some(next) = search.explore_over(mapper, is_open, from, |it, _| arrive(&left, it))
    {
        commands.extend(search.route_to(mapper, next).unwrap_or_default());
        left.retain(|&at| at != next.at);
        from = next;
    }
    commands
}
