//! Exploring: the sequence that maps the most for what it costs.
//!
//! Going to the nearest unseen cell pays the sequence fee for one or two cells at a time. Instead
//! this weighs whole routes. It keeps, for each pose nearby and each cost, the route there that has
//! earned the most, and then takes the one with the best rate.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::curiosity::{Curiosity, Worth};
use super::{Plan, Reason};
use crate::grid::Position;
use crate::rover::search::Search;
use crate::rover::{Command, Mapper, Mode, Pose, Tile};

/// The poses that are weighed, nearest first.
const MOST_POSES: usize = 400;
/// What a sequence is reckoned to cost before its first command. That is more than its fee,
/// since work that it passes by must be come back for.
const OVERHEAD: f32 = 15.0;
/// The dearest route that is weighed.
const LONGEST: usize = 22;
/// When the nearest work is further than this, the route there is settled first.
const APPROACH: usize = 8;

/// One bit for each entry of [`Area::prizes`].
type Prizes = u128;

/// The poses near the rover, as a small graph.
struct Area {
    nodes: Vec<Node>,
    prizes: Vec<(Position, Worth)>,
}

struct Node {
    prizes: Prizes,
    /// What a sequence that ends here is worth, against one that ends anywhere.
    prospects: f32,
    /// For each of [`Command::ALL`], the node that it leads to and its cost.
    exits: [Option<(u16, u8)>; 3],
}

/// The best route to one node at one cost.
#[derive(Clone, Copy)]
struct Route {
    taken: Prizes,
    earned: Worth,
    /// The route that it extends, and the command that does so.
    last: Option<(u32, Command)>,
}

pub fn explore(search: &mut Search, mapper: &Mapper, start: Pose, mode: Mode) -> Option<Plan> {
    let has_work = |pose: Pose| {
        mapper.tile(pose.at) == Some(Tile::Gold)
            || pose
                .ahead(mapper.size())
                .is_some_and(|at| mapper.tile(at).is_none())
    };
    let (nearest, _) = search.nearest(mapper, start, has_work)?;
    let mut commands = nearest[..nearest.len().saturating_sub(APPROACH)].to_vec();
    let from = commands.iter().try_fold(start, |pose, &command| {
        Some(mapper.follow(pose, command)?.0)
    })?;

    let area = Area::around(search, mapper, from);
    let fee = if mode == Mode::Uplink { OVERHEAD } else { 1.0 } + commands.len() as f32;
    let (route, taken) = area
        .best_route(fee, mode == Mode::Drive)
        .unwrap_or((nearest[commands.len()..].to_vec(), 0));
    commands.extend(route);

    let count = |tile: Option<Tile>| {
        area.each(taken)
            .filter(|&(at, _)| mapper.tile(at) == tile)
            .count()
    };
    Some(Plan {
        commands,
        reason: Reason::Explore {
            cells: count(None),
            gold: count(Some(Tile::Gold)),
        },
    })
}

impl Area {
    fn around(search: &mut Search, mapper: &Mapper, from: Pose) -> Self {
        let mut poses = Vec::new();
        search.explore(mapper, from, |pose, cost| {
            if poses.len() == MOST_POSES || cost as usize > LONGEST {
                return ControlFlow::Break(());
            }
            poses.push(pose);
            ControlFlow::Continue(())
        });

        let mut prizes = Vec::new();
        let mut bits = BTreeMap::new();

        let curiosity = Curiosity::new(mapper, from.at);
        let mut bit = |at: Position| {
            *bits.entry(at).or_insert_with(|| match curiosity.worth(at) {
                worth @ 1.. if prizes.len() < Prizes::BITS as usize => {
                    prizes.push((at, worth));
                    1 << (prizes.len() - 1)
                }
                _ => 0,
            })
        };
        let node = |pose: Pose| {
            let unseen = pose
                .sensed(mapper.size())
                .into_iter()
                .flatten()
                .filter(|&at| mapper.tile(at).is_none());
            let mut prizes = unseen.fold(0, |prizes, at| prizes | bit(at));
            if mapper.tile(pose.at) != Some(Tile::Ground) {
                prizes |= bit(pose.at);
            }
            let exit = |command| {
                let (next, cost) = mapper.follow(pose, command)?;
                Some((search.rank(mapper, next)?, cost as u8))
            };
            // A sequence gains nothing by going on after its last prize, so it ends at one.
            let prospects = if prizes == 0 {
                0.0
            } else {
                curiosity.prospects(pose)
            };
            Node {
                prizes,
                prospects,
                exits: Command::ALL.map(exit),
            }
        };
        Self {
            nodes: poses.into_iter().map(node).collect(),
            prizes,
        }
    }

    fn each(&self, mut prizes: Prizes) -> impl Iterator<Item = (Position, Worth)> {
        std::iter::from_fn(move || {
            let prize = self.prizes.get(prizes.trailing_zeros() as usize)?;
            prizes &= prizes - 1;
            Some(*prize)
        })
    }

    /// The commands that earn the most for their cost and `fee`, and what they take.
    fn best_route(&self, fee: f32, stop_at_first_prize: bool) -> Option<(Vec<Command>, Prizes)> {
        let width = self.nodes.len();
        let longest = LONGEST;
        let mut routes: Vec<Option<Route>> = vec![None; width * (longest + 1)];
        routes[0] = Some(Route {
            taken: 0,
            earned: 0,
            last: None,
        });
        let mut best = None;
        let mut best_rate = 0.0;
        for (cost, node) in (0..=longest).flat_map(|cost| (0..width).map(move |node| (cost, node)))
        {
            let slot = cost * width + node;
            let Some(route) = routes[slot] else { continue };
            let price = fee + cost as f32 + (cost * cost) as f32 / 16.0;
            let rate = route.earned as f32 * self.nodes[node].prospects / price;
            if rate > best_rate {
                best = Some(slot);
                best_rate = rate;
            }
            for (command, exit) in Command::ALL.into_iter().zip(self.nodes[node].exits) {
                let Some((next, step)) =
                    exit.map(|(next, step)| (usize::from(next), usize::from(step)))
                else {
                    continue;
                };
                let Some(rival) = routes.get_mut((cost + step) * width + next) else {
                    continue;
                };
                let fresh = self.nodes[next].prizes & !route.taken;
                let earned = route.earned + self.each(fresh).map(|(_, worth)| worth).sum::<Worth>();
                if rival.is_none_or(|rival| earned > rival.earned) {
                    *rival = Some(Route {
                        taken: route.taken | fresh,
                        earned,
                        last: Some((slot as u32, command)),
                    });
                }
            }
        }

        let mut steps = Vec::new();
        let mut route = routes[best?]?;
        while let Some((before, command)) = route.last {
            steps.push((command, route.taken));
            route = routes[before as usize]?;
        }
        steps.reverse();
        // Where thinking again is free, the rest is better planned with the news in hand.
        if stop_at_first_prize {
            steps.truncate(steps.iter().position(|&(_, taken)| taken != 0)? + 1);
        }
        Some((
            steps.iter().map(|&(command, _)| command).collect(),
            steps.last()?.1,
        ))
    }
}
