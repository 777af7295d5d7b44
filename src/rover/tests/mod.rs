//! Tests of the rover.

mod arrangements;
mod autopilot;
mod buried;
mod detector;
mod landscapes;
mod making;
mod predictions;
mod rules;

use super::*;
use crate::game::{Game, Seed, run_to_end, run_while};
use crate::grid::{Grid, Heading, Position, Size};
use crate::rover::buried::{Prover, Reasoning, Rehearsal};

const LANDSCAPES: [Terrain; 5] = [
    Terrain::Walk,
    Terrain::Ridges,
    Terrain::Craters,
    Terrain::Canyons,
    Terrain::Minefield,
];

const fn at(row: u16, col: u16) -> Position {
    Position::new(row, col)
}

fn mars(rows: &[&str]) -> Mars {
    let size = Size::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    let marks = Grid::from_fn(size, |at| {
        char::from(rows[usize::from(at.row)].as_bytes()[usize::from(at.col)])
    });
    let pose = |(at, &mark): (Position, &char)| {
        Some(Pose {
            at,
            heading: Heading::ALL
                .into_iter()
                .find(|heading| heading.arrow() == mark)?,
        })
    };
    let tiles = Grid::from_fn(size, |at| {
        Tile::ALL
            .into_iter()
            .find(|tile| tile.symbol() == marks[at])
            .unwrap_or(Tile::Ground)
    });
    Mars {
        landing: marks.iter().find_map(pose).unwrap(),
        tiles,
        battery: None,
        detector: false,
        buried: false,
    }
}

fn land(rows: &[&str]) -> Mission {
    Mission::new(mars(rows), Mode::Uplink)
}

fn commands(letters: &str) -> Vec<Command> {
    letters
        .chars()
        .map(|letter| Command::from_letter(letter).unwrap())
        .collect()
}

fn seen(mission: &Mission) -> Vec<String> {
    mission
        .mapper()
        .tiles()
        .draw(|tile| tile.map_or('?', Tile::symbol))
}

/// The plainest pattern with which a driver gets all the gold from among buried traps.
pub fn deepest_pattern_needed(mars: &Mars) -> Option<Pattern> {
    Pattern::all().find(|&deep| {
        let reasoning = Reasoning { plain: None, deep };
        let rehearsal = Rehearsal::of(mars.tiles.clone(), mars.landing.at, reasoning);
        rehearsal.times_stuck_for_gold().is_some()
    })
}
