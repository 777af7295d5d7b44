//! The best route through a small graph of poses.
//!
//! For each pose and each cost it keeps only the route there that has earned the most. That is not
//! exact, since another route may have left more for later, but it takes thousands of steps where
//! trying every route would take billions.

use super::curiosity::Worth;
use crate::grid::Position;
use crate::rover::{Command, Tile};

/// One bit for each entry of [`Area::prizes`].
pub type Prizes = u128;

/// Routes of this many different costs are being extended, or being reached, at any one time.
const LIVE_COSTS: usize = Tile::Sand.price() as usize + 1;

/// The poses near the rover. The first is where routes start.
pub struct Area {
    pub nodes: Vec<Node>,
    /// The cells that are worth seeing, or driving onto.
    pub prizes: Vec<(Position, Worth)>,
}

pub struct Node {
    pub prizes: Prizes,
    /// What a sequence that ends here is worth, against one that ends anywhere.
    pub ending_factor: f32,
    /// For each of [`Command::ALL`], the node that it leads to and its cost.
    pub exits: [Option<(u16, u8)>; 3],
}

/// The last step of a route: the node that it left, and the command's place in [`Command::ALL`].
type LastStep = (u16, u8);

impl Area {
    pub fn each(&self, mut prizes: Prizes) -> impl Iterator<Item = (Position, Worth)> {
        std::iter::from_fn(move || {
            let prize = self.prizes.get(prizes.trailing_zeros() as usize)?;
            prizes &= prizes - 1;
            Some(*prize)
        })
    }

    fn worth_of(&self, prizes: Prizes) -> Worth {
        self.each(prizes).map(|(_, worth)| worth).sum()
    }

    /// The route that earns the most for its cost and `fee`, as each command with the prizes of
    /// the pose that it leads to.
    pub fn best_route(&self, fee: f32, longest: usize) -> Option<Vec<(Command, Prizes)>> {
        let width = self.nodes.len();
        let node_worth: Vec<_> = self
            .nodes
            .iter()
            .map(|node| self.worth_of(node.prizes))
            .collect();
        // A route's score is one more than it has earned, so that 0 can mean that there is none.
        let mut scores: Vec<Worth> = vec![0; width * LIVE_COSTS];
        let mut taken: Vec<Prizes> = vec![0; width * LIVE_COSTS];
        let mut last_steps: Vec<LastStep> = vec![(0, 0); width * (longest + 1)];
        scores[0] = 1;

        let mut best = None;
        let mut best_rate = 0.0;
        for cost in 0..=longest {
            let price = fee + cost as f32 + (cost * cost) as f32 / 16.0;
            for (from, node) in self.nodes.iter().enumerate() {
                let slot = cost % LIVE_COSTS * width + from;
                let score = std::mem::take(&mut scores[slot]);
                if score == 0 {
                    continue;
                }
                let rate = (score - 1) as f32 * node.ending_factor / price;
                if rate > best_rate {
                    best = Some((cost, from));
                    best_rate = rate;
                }
                let taken_so_far = taken[slot];
                for (command, exit) in (0..).zip(node.exits) {
                    let Some((to, step)) = exit else { continue };
                    let to = usize::from(to);
                    let new_cost = cost + usize::from(step);
                    if new_cost > longest {
                        continue;
                    }
                    let rival = new_cost % LIVE_COSTS * width + to;
                    // Most routes lose even if all of the pose's prizes are new to them.
                    let at_best = score + node_worth[to];
                    if at_best <= scores[rival] {
                        continue;
                    }
                    let prizes = self.nodes[to].prizes;
                    let new_score = at_best - self.worth_of(prizes & taken_so_far);
                    if new_score > scores[rival] {
                        scores[rival] = new_score;
                        taken[rival] = taken_so_far | prizes;
                        last_steps[new_cost * width + to] = (from as u16, command);
                    }
                }
            }
        }

        let (mut cost, mut node) = best?;
        let mut route = Vec::new();
        while cost > 0 {
            let (from, command) = last_steps[cost * width + node];
            let command = usize::from(command);
            route.push((Command::ALL[command], self.nodes[node].prizes));
            node = usize::from(from);
            cost -= usize::from(self.nodes[node].exits[command]?.1);
        }
        route.reverse();
        Some(route)
    }
}
