//! A driver that ignores every number. A map on which it often wins does not reward thought.
//!
//! It knows which cells have been read, and makes for the gold over as few unread ones as it can.
//! The days' maps are chosen with it, so it must not change what it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::RadarMap;
use crate::game::{Seed, Stream, end_slice};
use crate::grid::{Grid, Position};
use crate::rover::{Mars, Tile};

const MOST_RUNS: usize = 40;
/// On a large map it has fewer runs, which together cover about this many cells.
const CELLS_IN_ALL_RUNS: usize = 100_000;
/// What an unread cell costs in each run, in turn. A read one costs from 1 to 4, by chance.
const FEARS: [u32; 4] = [1000, 1000, 8, 0];

/// Whether it wins at most one run in twenty.
pub(super) async fn luck_seldom_wins(mars: &Mars) -> bool {
    let runs = (CELLS_IN_ALL_RUNS / mars.tiles.size().area()).clamp(1, MOST_RUNS);
    let mut rng = Seed(0).stream(Stream::Setup);
    let mut wins = 0;
    for fear in FEARS.into_iter().cycle().take(runs) {
        wins += usize::from(gamble(mars, fear, &mut rng));
        if wins > runs / 20 {
            return false;
        }
        end_slice().await;
    }
    true
}

/// Drives once, and tells whether that won.
fn gamble(mars: &Mars, fear: u32, rng: &mut ChaCha8Rng) -> bool {
    let size = mars.tiles.size();
    let likings = Grid::from_fn(size, |_| rng.random_range(1..=4_u32));
    let mut tiles = mars.tiles.clone();
    let mut radar = RadarMap::of(&tiles);
    let mut at = mars.landing.at;
    let is_trap = |at| mars.tiles[at] == Tile::Trap;
    radar.read(at, is_trap);
    loop {
        let price = |at| likings[at] + if radar.is_in_doubt(at) { fear } else { 0 };
        let Some(route) = route_to_gold(&tiles, at, price) else {
            return true;
        };
        for next in route {
            if is_trap(next) {
                return false;
            }
            at = next;
            tiles[at] = Tile::Ground;
            let has_news = radar.count_at(at).is_none();
            radar.read(at, is_trap);
            // A 0 has more cells read, which may give a better route.
            if has_news && radar.count_at(at) == Some(0) {
                break;
            }
        }
    }
}

/// The cheapest route to any gold, with traps taken for ground. `None` if no gold is left.
fn route_to_gold(
    tiles: &Grid<Tile>,
    start: Position,
    price: impl Fn(Position) -> u32,
) -> Option<Vec<Position>> {
    let size = tiles.size();
    let mut came_from = Grid::filled(size, None);
    came_from[start] = Some(start);
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    let gold = loop {
        let Reverse((cost, at)) = queue.pop()?;
        if tiles[at] == Tile::Gold {
            break at;
        }
        for next in size.neighbours(at) {
            if tiles[next] != Tile::Hill && came_from[next].is_none() {
                came_from[next] = Some(at);
                queue.push(Reverse((cost + price(next), next)));
            }
        }
    };
    let backwards = std::iter::successors(Some(gold), |&at| came_from[at]);
    let mut route: Vec<_> = backwards.take_while(|&at| at != start).collect();
    route.reverse();
    Some(route)
}
