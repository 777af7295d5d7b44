//! Where the buildings of a generated city go.
//!
//! Buildings on random cells look like noise, and can seal a street off. So the city is cut by
//! lanes into small plots, inside a ring road, and whole plots are built on. Every lane ends on
//! another lane or on the ring, so the streets are joined whichever plots are chosen.

use std::ops::Range;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::streets::Streets;
use crate::game::{Seed, Stream};
use crate::grid::{Position, Size};

/// A plot is cut in two while it has a longer side than this.
const LONGEST_SIDE: u16 = 3;

#[derive(Clone)]
struct Plot {
    rows: Range<u16>,
    cols: Range<u16>,
}

impl Plot {
    fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    fn cells(&self) -> impl Iterator<Item = Position> {
        let row_of_cells = |row| self.cols.clone().map(move |col| Position::new(row, col));
        self.rows.clone().flat_map(row_of_cells)
    }
}

/// Exactly `count` cells, in reading order. At least one cell must be left over.
pub fn place_buildings(size: Size, count: usize, seed: Seed) -> Vec<Position> {
    if count == 0 {
        return Vec::new();
    }
    let mut rng = seed.stream(Stream::Buildings);
    let inside_ring_road = Plot {
        rows: 1..size.rows() - 1,
        cols: 1..size.cols() - 1,
    };
    let mut plots = Vec::new();
    divide(inside_ring_road, &mut rng, &mut plots);
    plots.shuffle(&mut rng);
    // A lone cell looks like a post rather than a house, so those are built on last.
    plots.sort_by_key(|plot| plot.area() == 1);
    let mut buildings: Vec<_> = plots.iter().flat_map(Plot::cells).take(count).collect();

    if buildings.len() < count {
        // The plots are full, so streets are built over too. Nothing depends on the farthest
        // street for its way back, so taking them from the far end keeps the rest joined.
        let corner = Position::new(size.rows() - 1, size.cols() - 1);
        let streets = Streets::new(size, &buildings).distances_from(corner);
        let missing = count - buildings.len();
        buildings.extend(streets.in_order.iter().rev().take(missing));
    }
    buildings.sort_unstable();
    buildings
}

/// Runs a lane across the longer side of a plot, and does the same to both halves.
fn divide(plot: Plot, rng: &mut ChaCha8Rng, plots: &mut Vec<Plot>) {
    if plot.area() == 0 {
        return;
    }
    let is_tall = plot.rows.len() > plot.cols.len();
    let side = if is_tall { &plot.rows } else { &plot.cols };
    let length = side.end - side.start;
    if length <= LONGEST_SIDE {
        return plots.push(plot);
    }
    // Both halves are two cells wide where there is room for that.
    let margin = if length >= 5 { 2 } else { 1 };
    let lane = rng.random_range(side.start + margin..side.end - margin);
    for half in [side.start..lane, lane + 1..side.end] {
        let mut smaller = plot.clone();
        if is_tall {
            smaller.rows = half;
        } else {
            smaller.cols = half;
        }
        divide(smaller, rng, plots);
    }
}
