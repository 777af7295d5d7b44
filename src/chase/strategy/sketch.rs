//! A light copy of the mover's district, on which an AI or a solver can try moves out.
//!
//! It holds the nearest figures and the loot close by, so its cost does not grow with the city.
//! It asks the rules' own functions what a move does, and a test holds it to the real game. It
//! guesses in one place only: spilled loot is simply lost, at the bag's average value.

use super::Situation;
use crate::chase::district::{Cell, District, MOST_CELLS};
use crate::chase::rules::{Rules, earns_extra_move, has_room, spill_count, sudden_ending};
use crate::chase::turn::{FigureIndex, Gang, Turn};
use crate::chase::{ChaseSettings, Dollars, Figure, Outcome, RobberId, Side};
use crate::game::Roll;
use crate::grid::Direction;

const MOST_ROBBERS: usize = 8;
const MOST_OFFICERS: usize = 4;

#[derive(Clone, Copy)]
pub struct SketchedFigure {
    pub figure: Figure,
    pub at: Cell,
    pub greedy: bool,
    pub carried: u32,
    pub worth: Dollars,
}

#[derive(Clone)]
pub struct Sketch {
    pub district: District,
    pub rules: ChaseSettings,
    pub state: SketchState,
}

/// All that a move can change. It is a plain value, so a move is taken back by restoring a copy.
#[derive(Clone, Copy)]
pub struct SketchState {
    /// The robbers at large and then the officers, in turn order. The rest is spare room.
    pieces: [SketchedFigure; MOST_ROBBERS + MOST_OFFICERS],
    robbers: u8,
    officers: u8,
    mover: u8,
    /// Moves that the mover has made in this turn.
    pub mover_moves: u8,
    /// One bit for each cell of the district.
    loot: [u64; MOST_CELLS / 64],
    pub haul: Dollars,
    /// In the whole city, and not only on the sketch.
    pub at_large: u32,
    /// This turn included.
    pub turns_left: u32,
    /// Moves made in the whole game, which decides the next roll of the dice.
    pub moves: u64,
}

impl Sketch {
    pub fn of(situation: &Situation<'_>) -> Self {
        let world = situation.world;
        let district = situation.city.district_round(situation.at());
        let rules = world.resource::<Rules>().0;
        let turn = world.resource::<Turn>();
        let gang = world.resource::<Gang>();

        let spare = SketchedFigure {
            figure: RobberId(0).into(),
            at: Cell::default(),
            greedy: false,
            carried: 0,
            worth: Dollars(0),
        };
        let is_to_move = turn.mover == situation.figure();
        let mut state = SketchState {
            pieces: [spare; _],
            robbers: 0,
            officers: 0,
            mover: 0,
            mover_moves: if is_to_move { turn.mover_moves } else { 0 },
            loot: [0; _],
            haul: gang.haul,
            at_large: gang.at_large,
            turns_left: rules.turns - turn.number + u32::from(!turn.fresh),
            moves: turn.moves,
        };

        let robbers = situation.nearest(Side::Robbers, MOST_ROBBERS);
        let officers = situation.nearest(Side::Police, MOST_OFFICERS);
        for (figure, at) in robbers.into_iter().chain(officers) {
            let Some(at) = district.cell_at(at) else {
                continue;
            };
            let nth = state.robbers + state.officers;
            if figure == situation.figure() {
                state.mover = nth;
            }
            let piece = &mut state.pieces[usize::from(nth)];
            piece.figure = figure;
            piece.at = at;
            if let Figure::Robber(id) = figure {
                let (carried, worth) = situation.bags.load_of(id);
                piece.greedy = FigureIndex::is_greedy(world, figure);
                piece.carried = carried as u32;
                piece.worth = worth;
                state.robbers += 1;
            } else {
                state.officers += 1;
            }
        }

        let mut sketch = Self {
            district,
            rules,
            state,
        };
        for cell in sketch.district.cells() {
            let at = sketch.district.position_of(cell);
            if situation.city.loot_at(at).is_some() {
                sketch.toggle_loot(cell);
            }
        }
        sketch
    }

    pub fn mover(&self) -> &SketchedFigure {
        &self.state.pieces[usize::from(self.state.mover)]
    }

    pub fn side_to_move(&self) -> Side {
        self.mover().figure.side()
    }

    /// Those that are at large.
    pub fn robbers(&self) -> &[SketchedFigure] {
        &self.state.pieces[..usize::from(self.state.robbers)]
    }

    pub fn officers(&self) -> &[SketchedFigure] {
        let start = usize::from(self.state.robbers);
        &self.state.pieces[start..start + usize::from(self.state.officers)]
    }

    /// In a crowd, or in a large city, some are left out.
    pub fn has_every_figure(&self) -> bool {
        u32::from(self.state.robbers) == self.state.at_large
            && u32::from(self.state.officers) == self.rules.police
    }

    pub fn has_loot(&self, cell: Cell) -> bool {
        self.state.loot[usize::from(cell.0 / 64)] >> (cell.0 % 64) & 1 == 1
    }

    /// One bit for each cell of the district, in reading order.
    pub(super) fn loot_bits(&self) -> &[u64] {
        &self.state.loot[..self.district.cells().count().div_ceil(64)]
    }

    fn toggle_loot(&mut self, cell: Cell) {
        self.state.loot[usize::from(cell.0 / 64)] ^= 1 << (cell.0 % 64);
    }

    /// The value of the loot on a cell, or nothing.
    pub fn loot_value(&self, cell: Cell) -> Dollars {
        Dollars(self.district.value_at(cell).0 * u32::from(self.has_loot(cell)))
    }

    /// Visits the cells with loot on them, in reading order.
    pub fn for_each_loot(&self, mut visit: impl FnMut(Cell)) {
        for (first_cell, mut bits) in (0..).step_by(64).zip(self.state.loot) {
            while bits != 0 {
                visit(Cell(first_cell + bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
        }
    }

    pub fn mover_has_room(&self) -> bool {
        has_room(self.mover().carried as usize, &self.rules)
    }

    /// Whether stepping onto a cell would give the mover another move.
    pub fn chains_at(&self, to: Cell) -> bool {
        let value = self.district.value_at(to);
        self.has_loot(to) && earns_extra_move(self.mover().greedy, value, self.state.mover_moves)
    }

    /// How many pieces of loot the mover would spill by stepping onto a cell.
    pub fn spills_at(&self, to: Cell) -> u32 {
        let mover = self.mover();
        let spills = spill_count(mover.greedy, mover.carried as usize) as u32;
        if spills > 0 && self.robbers().iter().any(|robber| robber.at == to) {
            spills
        } else {
            0
        }
    }

    pub fn moves(&self) -> &[(Direction, Cell)] {
        self.district.exits(self.mover().at)
    }

    /// The move to the cell that scores highest, with ties broken by the roll.
    pub fn best_move(&self, roll: Roll, score: impl Fn(Cell) -> i32) -> (Direction, Cell) {
        let tie_break = |direction: Direction| i64::from(roll.0 >> (4 * direction as u32) & 15);
        let moves = self.moves().iter().copied();
        moves
            .max_by_key(|&(direction, to)| 16 * i64::from(score(to)) + tie_break(direction))
            .unwrap_or((Direction::N, self.mover().at))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let state = &self.state;
        let escape = (state.turns_left == 0).then_some(Outcome::Escaped);
        sudden_ending(state.haul, state.at_large, &self.rules).or(escape)
    }

    /// Moves the mover to a cell, which must be that of one of [`Sketch::moves`].
    pub fn play(&mut self, to: Cell) {
        self.state.moves += 1;
        match self.side_to_move() {
            Side::Robbers => self.move_robber(to),
            Side::Police => self.move_officer(to),
        }
    }

    fn move_robber(&mut self, to: Cell) {
        let nth = usize::from(self.state.mover);
        if self.officers().iter().any(|officer| officer.at == to) {
            self.arrest(nth);
            // The next piece has moved up into the arrested one's place.
            return self.give_move_to(nth as u8);
        }
        let chains = self.chains_at(to);
        let spills = self.spills_at(to);
        let robber = &mut self.state.pieces[nth];
        robber.at = to;
        if spills > 0 {
            let lost = u64::from(robber.worth.0) * u64::from(spills) / u64::from(robber.carried);
            robber.carried -= spills;
            robber.worth -= Dollars(lost as u32);
            self.state.haul -= Dollars(lost as u32);
        }
        if self.has_loot(to) && self.mover_has_room() {
            let value = self.district.value_at(to);
            self.toggle_loot(to);
            self.state.pieces[nth].carried += 1;
            self.state.pieces[nth].worth += value;
            self.state.haul += value;
        }
        if chains {
            self.state.mover_moves += 1;
        } else {
            self.give_move_to(self.state.mover + 1);
        }
    }

    fn move_officer(&mut self, to: Cell) {
        self.state.pieces[usize::from(self.state.mover)].at = to;
        while let Some(nth) = self.robbers().iter().position(|robber| robber.at == to) {
            self.arrest(nth);
            self.state.mover -= 1;
        }
        if self.has_loot(to) {
            self.toggle_loot(to);
        }
        self.give_move_to(self.state.mover + 1);
    }

    fn arrest(&mut self, nth: usize) {
        self.state.haul -= self.state.pieces[nth].worth;
        self.state.at_large -= 1;
        self.state.robbers -= 1;
        self.state.pieces.copy_within(nth + 1.., nth);
    }

    /// After the last piece, the next turn begins with the first.
    fn give_move_to(&mut self, nth: u8) {
        self.state.mover_moves = 0;
        self.state.mover = nth;
        if nth == self.state.robbers + self.state.officers {
            self.state.mover = 0;
            self.state.turns_left = self.state.turns_left.saturating_sub(1);
        }
    }

    /// Leaves the mover where it is, which the rules never allow, to ask what would follow.
    pub fn skip_mover(&mut self) {
        self.state.moves += 1;
        self.give_move_to(self.state.mover + 1);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::chase::tests::any_settings;
    use crate::chase::{Chase, ChaseEvent, PoliceAi, RobberAi};
    use crate::game::{Game, Seed, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_move_on_a_sketch_does_what_it_does_in_the_game(settings in any_settings(), seed: u64) {
            let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
            while let Some(mut sketch) = chase.sketch() {
                let direction = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random).unwrap();
                let &(_, to) = sketch.moves().iter().find(|step| step.0 == direction).unwrap();
                sketch.play(to);
                chase.step(direction).unwrap();

                let place = |cell| sketch.district.position_of(cell);
                let pieces = sketch.robbers().iter().chain(sketch.officers());
                let sketched: Vec<_> = pieces.map(|piece| (piece.figure, place(piece.at))).collect();
                let on_board = |figure| Some((figure, chase.position_of(figure)?));
                prop_assert_eq!(sketched, chase.figures().filter_map(on_board).collect::<Vec<_>>());
                let active = chase.robbers().filter(|robber| robber.active);
                for (robber, piece) in active.zip(sketch.robbers()) {
                    prop_assert_eq!(piece.carried as usize, robber.bag.len());
                }
                let is_spill = |event: &ChaseEvent| matches!(event, ChaseEvent::Spilled { .. });
                if !chase.events().iter().any(is_spill) {
                    let mut loot = Vec::new();
                    sketch.for_each_loot(|cell| loot.push(place(cell)));
                    prop_assert_eq!(loot, chase.loot_cells().collect::<Vec<_>>());
                    prop_assert_eq!(sketch.state.haul, chase.haul());
                    prop_assert_eq!(sketch.outcome(), chase.outcome());
                }
                if let Some(mover) = chase.to_move() {
                    prop_assert_eq!(sketch.mover().figure, mover);
                }
            }
        }
    }
}
