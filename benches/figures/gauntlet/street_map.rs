//! Street distances, worked out through the public API alone, as a bot's author would.

use std::collections::{HashMap, VecDeque};

use gridloot::chase::{Figure, Situation};
use gridloot::grid::{Direction, Position};

/// No city in the gauntlet has a longer side.
const SIDE: usize = 16;

/// The streets of one game. Each cell's distances are measured when they are first needed.
#[derive(Default)]
pub struct StreetMap(HashMap<Position, [u8; SIDE * SIDE]>);

/// What a simple strategy looks at.
pub struct View<'a> {
    pub situation: &'a Situation<'a>,
    map: &'a StreetMap,
    pub me: Position,
    pub officers: Vec<Position>,
    /// The robbers other than the mover, each with the worth of its bag.
    pub robbers: Vec<(Position, i32)>,
    pub jewels: Vec<(Position, i32)>,
}

fn index_of(at: Position) -> usize {
    usize::from(at.row) * SIDE + usize::from(at.col)
}

fn cells() -> impl Iterator<Item = Position> {
    (0..SIDE * SIDE).map(|index| Position::new((index / SIDE) as u16, (index % SIDE) as u16))
}

/// The street cells next to a cell.
pub fn neighbours(situation: &Situation<'_>, of: Position) -> impl Iterator<Item = Position> {
    let span = |middle: u16| middle.saturating_sub(1)..=middle + 1;
    span(of.row)
        .flat_map(move |row| span(of.col).map(move |col| Position::new(row, col)))
        .filter(move |&at| at != of && situation.is_street(at))
}

impl StreetMap {
    pub fn view<'a>(&'a mut self, situation: &'a Situation<'a>) -> View<'a> {
        if self.0.is_empty() {
            let streets = cells().filter(|&at| situation.is_street(at));
            self.0 = streets.map(|at| (at, measure(situation, at))).collect();
        }
        let mut view = View {
            situation,
            map: self,
            me: situation.at(),
            officers: Vec::new(),
            robbers: Vec::new(),
            jewels: cells()
                .filter_map(|at| Some((at, situation.loot_at(at)?.0 as i32)))
                .collect(),
        };
        for (figure, at) in situation.figures() {
            match figure {
                Figure::Officer(_) => view.officers.push(at),
                Figure::Robber(_) if figure == situation.figure() => {}
                Figure::Robber(id) => view.robbers.push((at, situation.worth_of(id).0 as i32)),
            }
        }
        view
    }
}

fn measure(situation: &Situation<'_>, from: Position) -> [u8; SIDE * SIDE] {
    let mut distances = [u8::MAX; _];
    distances[index_of(from)] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for to in neighbours(situation, at) {
            if distances[index_of(to)] == u8::MAX {
                distances[index_of(to)] = distances[index_of(at)] + 1;
                queue.push_back(to);
            }
        }
    }
    distances
}

impl View<'_> {
    pub fn distance(&self, from: Position, to: Position) -> i32 {
        self.map.0[&from][index_of(to)].into()
    }

    /// Less for a cell that is fewer moves from the goal, or else nearer in a straight line.
    pub fn farness(&self, from: Position, goal: Position) -> i32 {
        let straight = from.row.abs_diff(goal.row).pow(2) + from.col.abs_diff(goal.col).pow(2);
        1000 * self.distance(from, goal) + i32::from(straight)
    }

    pub fn value_at(&self, at: Position) -> i32 {
        self.situation.loot_at(at).map_or(0, |value| value.0 as i32)
    }

    /// The jewel that gives the most for the walk.
    pub fn best_jewel(&self) -> Option<Position> {
        let merit =
            |&&(at, value): &&(Position, i32)| 100 * value / (self.distance(self.me, at) + 1);
        self.jewels.iter().max_by_key(merit).map(|&(at, _)| at)
    }

    /// The move to the cell that scores highest, with ties left to the dice.
    pub fn best_move<S: Ord>(&self, score: impl Fn(Position) -> S) -> Direction {
        let mut moves: Vec<_> = self.situation.moves().collect();
        let shuffle = self.situation.roll(moves.len() as u32);
        moves.rotate_left(shuffle as usize);
        let best = moves.into_iter().max_by_key(|&(_, to)| score(to));
        best.map_or(Direction::N, |(direction, _)| direction)
    }
}
