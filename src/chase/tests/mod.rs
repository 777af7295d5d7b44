//! Tests of the chase. They need its private parts to build a board in mid-game.

mod ai;
mod buildings;
mod dice;
mod goals;
mod laws;
mod puzzles;
mod rules;
mod statistics;

pub use self::laws::any_settings;
use super::*;
use crate::game::{Game, Seed, seeded};
use crate::grid::{Direction, Grid, Position, Size};

pub const fn at(row: u16, col: u16) -> Position {
    Position::new(row, col)
}

/// A chase on a drawn city: `#` building, `J` jewel, `r` ordinary, `g` greedy, `p` officer.
fn state(rows: &[&str], change: impl FnOnce(&mut ChaseSettings)) -> ChaseState {
    let size = Size::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    let marks = Grid::from_fn(size, |at| {
        rows[usize::from(at.row)].as_bytes()[usize::from(at.col)]
    });
    let all = |symbol| {
        marks
            .iter()
            .filter(|&(_, &mark)| mark == symbol)
            .map(|(at, _)| at)
            .collect()
    };
    let layout = Layout {
        size,
        buildings: all(b'#'),
        jewels: all(b'J'),
        ordinary: all(b'r'),
        greedy: all(b'g'),
        police: all(b'p'),
    };
    let mut settings = layout.describe(ChaseSettings::default());
    change(&mut settings);
    ChaseState::opening(&layout, settings, Seed(1))
}

fn city(rows: &[&str]) -> Chase {
    Chase::start(&state(rows, |_| {}))
}

/// A drawn city in which one robber already carries jewels from these cells, oldest first.
fn city_with_bag(rows: &[&str], robber: usize, origins: &[Position]) -> Chase {
    let mut state = state(rows, |_| {});
    origins.iter().for_each(|&origin| {
        state.robbers[robber - 1]
            .bag
            .put(Jewel::scattered_at(origin))
    });
    Chase::start(&state)
}

fn play(chase: &mut Chase, directions: &str) {
    for direction in directions.split(' ') {
        chase.step(direction.parse::<Direction>().unwrap()).unwrap();
    }
}

fn robber(chase: &Chase, id: u32) -> RobberView<'_, Jewel> {
    chase.robber(RobberId(id)).unwrap()
}

fn officer(chase: &Chase, id: u32) -> OfficerView {
    chase.officer(OfficerId(id)).unwrap()
}
