//! The classic chase on plain arrays, written for speed. It shares no code with the game, so it is
//! both the baseline of the benchmark and a second reading of the rules.

pub const SIDE: usize = 10;
pub const CELLS: usize = SIDE * SIDE;
pub const JEWELS: usize = 47;
const ROBBERS: usize = 4;
const FIRST_GREEDY: usize = 2;
const BAG: usize = 17;
const TURNS: u32 = 30;
const BRIBE: u32 = 438;

/// A cell as `row * SIDE + col`.
pub type Cell = u8;
const NOWHERE: Cell = Cell::MAX;

/// For each cell and direction, the next cell.
static NEXT: [[Cell; 8]; CELLS] = {
    let mut table = [[NOWHERE; 8]; CELLS];
    let mut entry = 0;
    while entry < 8 * CELLS {
        let cell = entry / 8;
        let direction = entry % 8;
        let place = if direction < 4 {
            direction
        } else {
            direction + 1
        };
        let row = cell / SIDE + place / 3;
        let col = cell % SIDE + place % 3;
        if row >= 1 && row <= SIDE && col >= 1 && col <= SIDE {
            table[cell][direction] = ((row - 1) * SIDE + col - 1) as Cell;
        }
        entry += 1;
    }
    table
};

/// Whatever decides the game: dice, or a record.
pub trait Luck {
    /// One of these directions.
    fn direction(&mut self, options: &[u8]) -> u8;
    /// A cell for a displaced jewel. It is asked again until the cell is empty.
    fn cell(&mut self) -> Cell;
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: &'static str,
    /// Turns, caught, haul, confiscated, on the street.
    pub totals: [u32; 5],
}

struct Game {
    /// The origin of the jewel on each cell.
    street: [Cell; CELLS],
    robbers: [Cell; ROBBERS],
    officer: Cell,
    /// Origin and value.
    bags: [[(Cell, u8); BAG]; ROBBERS],
    loads: [usize; ROBBERS],
    haul: u32,
    confiscated: u32,
    caught: u32,
}

/// `start` lists the cells of the jewels, then of the robbers, then of the officer.
pub fn play(start: &[Cell], luck: &mut impl Luck) -> Ending {
    let mut game = Game {
        street: [NOWHERE; CELLS],
        robbers: std::array::from_fn(|robber| start[JEWELS + robber]),
        officer: start[JEWELS + ROBBERS],
        bags: [[(0, 0); BAG]; ROBBERS],
        loads: [0; ROBBERS],
        haul: 0,
        confiscated: 0,
        caught: 0,
    };
    start[..JEWELS]
        .iter()
        .for_each(|&cell| game.street[usize::from(cell)] = cell);
    let (outcome, turns) = (1..=TURNS)
        .find_map(|turn| Some((game.turn(luck)?, turn)))
        .unwrap_or(("escaped", TURNS));
    let on_street = game
        .street
        .iter()
        .filter(|&&origin| origin != NOWHERE)
        .count() as u32;
    Ending {
        outcome,
        totals: [turns, game.caught, game.haul, game.confiscated, on_street],
    }
}

fn value(cell: Cell) -> u8 {
    cell / SIDE as u8 + cell % SIDE as u8
}

impl Game {
    fn turn(&mut self, luck: &mut impl Luck) -> Option<&'static str> {
        for robber in 0..ROBBERS {
            let mut moves = 0;
            while self.robbers[robber] != NOWHERE && moves < 3 {
                moves = if self.move_robber(robber, luck) {
                    moves + 1
                } else {
                    3
                };
                if self.haul >= BRIBE {
                    return Some("bribed");
                }
            }
            if self.caught as usize == ROBBERS {
                return Some("caught");
            }
        }
        self.officer = self.step(self.officer, false, luck);
        for robber in 0..ROBBERS {
            if self.robbers[robber] == self.officer {
                self.arrest(robber);
            }
        }
        if std::mem::replace(&mut self.street[usize::from(self.officer)], NOWHERE) != NOWHERE {
            self.confiscated += u32::from(value(self.officer));
        }
        (self.caught as usize == ROBBERS).then_some("caught")
    }

    fn step(&self, from: Cell, seeks: bool, luck: &mut impl Luck) -> Cell {
        let exits = &NEXT[usize::from(from)];
        let mut options = [0; 8];
        let mut count = 0;
        if seeks {
            for (direction, &first) in exits.iter().enumerate() {
                let mut cell = first;
                while cell != NOWHERE && self.street[usize::from(cell)] == NOWHERE {
                    cell = NEXT[usize::from(cell)][direction];
                }
                options[count % 8] = direction as u8;
                count += usize::from(cell != NOWHERE);
            }
        }
        if count == 0 {
            for (direction, &cell) in exits.iter().enumerate() {
                options[count % 8] = direction as u8;
                count += usize::from(cell != NOWHERE);
            }
        }
        exits[usize::from(luck.direction(&options[..count]))]
    }

    /// Whether the robber has earned another move.
    fn move_robber(&mut self, robber: usize, luck: &mut impl Luck) -> bool {
        let is_greedy = robber >= FIRST_GREEDY;
        let to = self.step(self.robbers[robber], is_greedy, luck);
        let bumps = self.robbers.contains(&to);
        self.robbers[robber] = to;
        if to == self.officer {
            self.arrest(robber);
            return false;
        }
        for _ in 0..if bumps && is_greedy {
            self.loads[robber] / 2
        } else {
            0
        } {
            self.loads[robber] -= 1;
            let (origin, worth) = self.bags[robber][self.loads[robber]];
            self.haul -= u32::from(worth);
            let mut cell = origin;
            while self.street[usize::from(cell)] != NOWHERE
                || self.robbers.contains(&cell)
                || self.officer == cell
            {
                cell = luck.cell();
            }
            self.street[usize::from(cell)] = origin;
        }
        let origin = self.street[usize::from(to)];
        if origin != NOWHERE && self.loads[robber] < BAG {
            self.street[usize::from(to)] = NOWHERE;
            self.bags[robber][self.loads[robber]] = (origin, value(to));
            self.loads[robber] += 1;
            self.haul += u32::from(value(to));
        }
        is_greedy && origin != NOWHERE && value(to).is_multiple_of(2)
    }

    fn arrest(&mut self, robber: usize) {
        let worth: u32 = self.bags[robber][..self.loads[robber]]
            .iter()
            .map(|&(_, worth)| u32::from(worth))
            .sum();
        self.robbers[robber] = NOWHERE;
        self.loads[robber] = 0;
        self.haul -= worth;
        self.confiscated += worth;
        self.caught += 1;
    }
}
