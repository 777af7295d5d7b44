//! The last stages, which every landscape shares. They keep the generator's promises.
//!
//! A landscape only has to look good. Afterwards its sealed ground is joined up, a flood finds the cells
//! that the rover can reach, and the gold goes only on those. So all of it can be collected, and no map
//! is ever thrown away and made again.

use std::collections::VecDeque;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::grid::{Grid, Position};
use crate::rover::making::{Onlooker, Tint};
use crate::rover::{Stage, Tile};

/// Sites compared for each piece of gold.
const CANDIDATES: usize = 6;
/// Beyond this much gold, plain chance spreads it well enough.
const CAREFULLY_PLACED: usize = 48;

/// The number of steps to each cell that can be reached safely.
pub fn steps_from(tiles: &Grid<Tile>, start: Position) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(tiles.size(), None);
    steps[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((at, count)) = queue.pop_front() {
        for next in tiles.size().neighbours(at) {
            if tiles[next].is_safe() && steps[next].is_none() {
                steps[next] = Some(count + 1);
                queue.push_back((next, count + 1));
            }
        }
    }
    steps
}

/// Clears the landing site, and joins all open ground to it through as little rock as it can.
pub fn open_up(tiles: &mut Grid<Tile>, onlooker: &mut Onlooker) {
    let size = tiles.size();
    let landing = tiles.size().centre();
    for at in size.neighbours(landing).chain([landing]) {
        tiles[at] = Tile::Ground;
    }
    show_sealed_ground(tiles, onlooker);
    // Open cells go to the front of the queue and obstacles to the back, so each region is
    // flooded whole, and is entered where the wall is thinnest.
    let mut came_from = Grid::filled(size, None);
    came_from[landing] = Some(landing);
    let mut queue = VecDeque::from([landing]);
    while let Some(at) = queue.pop_front() {
        if tiles[at].is_safe() {
            let mut back = came_from[at];
            while let Some(wall) = back.filter(|&cell| !tiles[cell].is_safe()) {
                tiles[wall] = Tile::Ground;
                back = came_from[wall];
                show_sealed_ground(tiles, onlooker);
            }
        }
        for next in size.neighbours(at) {
            if came_from[next].is_none() {
                came_from[next] = Some(at);
                if tiles[next].is_safe() {
                    queue.push_front(next)
                } else {
                    queue.push_back(next)
                }
            }
        }
    }
    onlooker.end_stage(Stage::Join, tiles);
}

fn show_sealed_ground(tiles: &Grid<Tile>, onlooker: &mut Onlooker) {
    onlooker.see_with(tiles, |step| {
        let steps = steps_from(tiles, tiles.size().centre());
        step.tint(Tint::Sealed, |at| {
            tiles[at].is_safe() && steps[at].is_none()
        });
        step.news = match step.tints.values().contains(&Tint::Sealed) {
            true => "The violet ground is sealed off.".into(),
            false => "No ground is sealed off.".into(),
        };
    });
}

/// Adds gold until there is exactly as much as asked for.
pub fn complete_gold(
    tiles: &mut Grid<Tile>,
    gold: usize,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) {
    let missing = gold
        - tiles
            .values()
            .iter()
            .filter(|&&tile| tile == Tile::Gold)
            .count();
    if missing > 0 {
        let (steps, sites) = clear_sites(tiles, missing, onlooker);
        hide_gold(tiles, missing, &steps, sites, rng, onlooker);
    }
}

/// Puts each piece on the loneliest of a few sites, drawn by chance.
fn hide_gold(
    tiles: &mut Grid<Tile>,
    missing: usize,
    steps: &Grid<Option<u32>>,
    mut sites: Vec<Position>,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) {
    let landing = tiles.size().centre();
    let mut placed = vec![landing];
    for nth in 0..missing {
        let appeal = |at: Position| {
            let elbow_room = placed
                .iter()
                .map(|&other| u32::from(other.taxi_distance(at)))
                .min()
                .unwrap_or(0);
            let detour = steps[at].map_or(0, |steps| steps - u32::from(at.taxi_distance(landing)));
            // Every third piece is hidden the long way round something.
            if nth % 3 == 0 {
                elbow_room + 2 * detour
            } else {
                elbow_room
            }
        };
        let count = sites.len();
        let mut draw = || rng.random_range(0..count);
        let choice = if nth < CAREFULLY_PLACED {
            (0..CANDIDATES)
                .map(|_| draw())
                .max_by_key(|&site| appeal(sites[site]))
        } else {
            None
        };
        let at = sites.swap_remove(choice.unwrap_or_else(draw));
        tiles[at] = Tile::Gold;
        placed.push(at);
        onlooker.see_with(tiles, |step| {
            step.tint(Tint::Reached, |at| steps[at].is_some())
        });
    }
    onlooker.end_stage(Stage::HideGold, tiles);
}

/// Makes sure that this many cells of plain ground can be reached, the landing site aside. It gives
/// the steps to each cell that could be reached before, and all such sites.
pub fn clear_sites(
    tiles: &mut Grid<Tile>,
    wanted: usize,
    onlooker: &mut Onlooker,
) -> (Grid<Option<u32>>, Vec<Position>) {
    let steps = steps_from(tiles, tiles.size().centre());
    onlooker.see_flood(tiles, &steps);
    let mut sites: Vec<Position> = tiles
        .iter()
        .filter(|&(at, &tile)| tile == Tile::Ground && steps[at] > Some(0))
        .map(|(at, _)| at)
        .collect();
    make_room(tiles, &steps, &mut sites, wanted);
    onlooker.end_stage(Stage::Flood, tiles);
    (steps, sites)
}

/// Wears the rock away from the edge of the reachable ground until there are enough sites.
fn make_room(
    tiles: &mut Grid<Tile>,
    steps: &Grid<Option<u32>>,
    sites: &mut Vec<Position>,
    wanted: usize,
) {
    let size = tiles.size();
    let mut reached = Grid::from_fn(size, |at| steps[at].is_some());
    let mut queue: VecDeque<Position> = size.cells().filter(|&at| reached[at]).collect();
    while sites.len() < wanted
        && let Some(at) = queue.pop_front()
    {
        for next in size.neighbours(at) {
            if !std::mem::replace(&mut reached[next], true) {
                tiles[next] = Tile::Ground;
                sites.push(next);
                queue.push_back(next);
            }
        }
    }
}
