//! Maps of Mars as text.

use super::text_grid::{Alphabet, Mark};
use super::{Line, ParseError};
use crate::grid::{Grid, Heading};
use crate::rover::{Mars, Pose, Tile};

const MARS: Alphabet = Alphabet {
    symbols: ".#x*~+!^>v<",
    rare_in_titles: ".#*~+!^><",
    legend: "a map has . ground, # hill, x trap, * gold, ~ sand, + pad, ! mast, and ^ > v < for the rover",
};

/// Reads a map as a person saved it. The remark names any lines that were skipped.
pub fn read_map_file(text: &str) -> Result<(Mars, Option<String>), ParseError> {
    let grid = MARS.read(Line::all(text, 1))?;
    Ok((interpret(&grid.marks)?, grid.remark))
}

#[cfg(test)]
pub fn read_map(text: &str) -> Result<Mars, ParseError> {
    read_map_file(text).map(|(mars, _)| mars)
}

/// Reads a map that is known to be these lines exactly.
pub fn read_rows(rows: &[Line<'_>]) -> Result<Mars, ParseError> {
    interpret(&MARS.read_rows(rows)?)
}

fn interpret(marks: &Grid<Mark>) -> Result<Mars, ParseError> {
    let corner = marks.values()[0];
    let mut rovers = marks.iter().filter_map(|(at, mark)| {
        Some(Pose {
            at,
            heading: Heading::ALL
                .into_iter()
                .find(|heading| heading.arrow() == mark.symbol())?,
        })
    });
    let landing = rovers
        .next()
        .ok_or_else(|| corner.error("no rover: mark its landing cell with ^, >, v or <"))?;
    if let Some(second) = rovers.next() {
        return Err(marks[second.at].error(format!(
            "a second rover at {}: the first is at {}",
            second.at, landing.at
        )));
    }
    let tile_at = |at| {
        Tile::ALL
            .into_iter()
            .find(|tile| tile.symbol() == marks[at].symbol())
            .unwrap_or(Tile::Ground)
    };
    let mars = Mars {
        tiles: Grid::from_fn(marks.size(), tile_at),
        landing,
        battery: None,
        detector: false,
    };
    if mars.count(Tile::Gold) == 0 {
        return Err(corner.error("no gold: a map needs at least one *"));
    }
    let lost = mars.unreachable_gold();
    let Some(&first) = lost.first() else {
        return Ok(mars);
    };
    let listed: Vec<_> = lost.iter().take(8).map(ToString::to_string).collect();
    let more = if lost.len() > listed.len() {
        format!(" and {} more", lost.len() - listed.len())
    } else {
        String::new()
    };
    Err(marks[first].error(format!(
        "the gold at {}{more} cannot be reached from the landing cell",
        listed.join(", ")
    )))
}
