//! A light copy of the mover's surroundings, on which an AI can try moves out.
//!
//! It holds the nearest figures and the loot close by, so its cost does not grow with the city.
//! It asks the rules' own functions what a move does, and a test holds it to the real game. It
//! guesses in one place only: spilled loot is simply lost, at the bag's average value.

use super::Situation;
use crate::chase::rules::{Rules, earns_extra_move, has_room, spill_count, sudden_ending};
use crate::chase::streets::Streets;
use crate::chase::turn::{Gang, Roster, Turn};
use crate::chase::{ChaseSettings, Dollars, Figure, Outcome, Side, value_at};
use crate::game::Roll;
use crate::grid::{Direction, Position, Size};

const MOST_ROBBERS: usize = 8;
const MOST_OFFICERS: usize = 4;
/// Loot further than this from the mover is left out. A row of it fits in a `u32`.
const LOOT_REACH: u16 = 12;

#[derive(Clone, Copy)]
pub struct Piece {
    pub figure: Figure,
    pub at: Position,
    pub free: bool,
    pub greedy: bool,
    pub carried: usize,
    pub worth: u32,
}

#[derive(Clone)]
pub struct Sketch {
    size: Size,
    streets: Streets,
    pub rules: ChaseSettings,
    /// In turn order.
    pub pieces: Vec<Piece>,
    pub haul: u32,
    pub at_large: u32,
    pub turns_left: u32,
    mover: usize,
    mover_moves: u8,
    /// The top left cell of `loot`.
    corner: Position,
    loot: [u32; 2 * LOOT_REACH as usize + 1],
}

impl Sketch {
    pub fn of(situation: &Situation<'_>) -> Self {
        let world = situation.world;
        let me = situation.at();
        let size = situation.city.size();
        let rules = world.resource::<Rules>().0;
        let turn = world.resource::<Turn>();
        let gang = world.resource::<Gang>();

        let piece = |(figure, at)| {
            let (greedy, (carried, worth)) = match figure {
                Figure::Robber(id) => {
                    (Roster::is_greedy(world, figure), situation.bags.load_of(id))
                }
                Figure::Officer(_) => Default::default(),
            };
            Piece {
                figure,
                at,
                free: true,
                greedy,
                carried,
                worth: worth.0,
            }
        };
        let robbers = situation.nearest(Side::Robbers, MOST_ROBBERS);
        let officers = situation.nearest(Side::Police, MOST_OFFICERS);
        let pieces: Vec<_> = robbers.into_iter().chain(officers).map(piece).collect();

        let corner = Position::new(
            me.row.saturating_sub(LOOT_REACH),
            me.col.saturating_sub(LOOT_REACH),
        );
        let mut loot = [0; _];
        for at in size
            .around(me, LOOT_REACH)
            .filter(|&at| situation.city.loot_at(at).is_some())
        {
            loot[usize::from(at.row - corner.row)] |= 1 << (at.col - corner.col);
        }
        Self {
            size,
            streets: situation.city.streets(),
            rules,
            haul: gang.haul.0,
            at_large: gang.at_large,
            turns_left: rules.turns - turn.number + u32::from(!turn.fresh),
            mover: pieces
                .iter()
                .position(|piece| piece.figure == situation.figure())
                .unwrap_or(0),
            mover_moves: if turn.mover == situation.figure() {
                turn.mover_moves
            } else {
                0
            },
            pieces,
            corner,
            loot,
        }
    }

    pub fn mover(&self) -> &Piece {
        &self.pieces[self.mover]
    }

    /// The pieces of one side that are still on the board.
    pub fn side(&self, side: Side) -> impl Iterator<Item = &Piece> + Clone {
        self.pieces
            .iter()
            .filter(move |piece| piece.free && piece.figure.side() == side)
    }

    pub fn has_loot(&self, at: Position) -> bool {
        let row = at.row.wrapping_sub(self.corner.row);
        let col = at.col.wrapping_sub(self.corner.col);
        col < 32
            && self
                .loot
                .get(usize::from(row))
                .is_some_and(|bits| bits >> col & 1 == 1)
    }

    pub fn for_each_loot(&self, mut visit: impl FnMut(Position)) {
        for (row, mut bits) in (self.corner.row..self.size.rows()).zip(self.loot) {
            while bits != 0 {
                visit(Position::new(
                    row,
                    self.corner.col + bits.trailing_zeros() as u16,
                ));
                bits &= bits - 1;
            }
        }
    }

    /// Whether stepping onto a cell would give the mover another move.
    pub fn chains_at(&self, to: Position) -> bool {
        earns_extra_move(self.mover().greedy, value_at(to), self.mover_moves) && self.has_loot(to)
    }

    pub fn moves(&self) -> impl Iterator<Item = (Direction, Position)> + use<> {
        self.streets.moves_from(self.mover().at)
    }

    /// The move to the cell that scores highest, with ties broken by the roll.
    pub fn best_move(&self, roll: Roll, score: impl Fn(Position) -> i32) -> Direction {
        let tie_break = |direction: Direction| roll.0 >> (4 * direction as u32) & 15;
        self.moves()
            .max_by_key(|&(direction, to)| (score(to), tie_break(direction)))
            .map_or(Direction::N, |(direction, _)| direction)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let escape = (self.turns_left == 0).then_some(Outcome::Escaped);
        sudden_ending(Dollars(self.haul), self.at_large, &self.rules).or(escape)
    }

    pub fn play(&mut self, direction: Direction) {
        let Some(to) = self.streets.step(self.mover().at, direction) else {
            return;
        };
        let chains = self.chains_at(to);
        let bumps = self.side(Side::Robbers).any(|robber| robber.at == to);
        self.pieces[self.mover].at = to;
        if self.side(Side::Police).any(|officer| officer.at == to) {
            self.arrest(to);
        }
        if self.mover().free {
            self.arrive(to, bumps);
        }
        self.mover_moves += 1;
        if !(chains && self.mover().free) {
            self.pass_turn();
        }
    }

    fn arrest(&mut self, at: Position) {
        for robber in self
            .pieces
            .iter_mut()
            .filter(|piece| piece.free && piece.at == at && piece.figure.side() == Side::Robbers)
        {
            robber.free = false;
            self.haul -= robber.worth;
            self.at_large -= 1;
        }
    }

    fn arrive(&mut self, at: Position, bumps: bool) {
        let found = self.has_loot(at);
        let mover = &mut self.pieces[self.mover];
        if bumps && mover.carried > 0 {
            let spills = spill_count(mover.greedy, mover.carried);
            let lost = (u64::from(mover.worth) * spills as u64 / mover.carried as u64) as u32;
            mover.carried -= spills;
            mover.worth -= lost;
            self.haul -= lost;
        }
        if found && has_room(mover.carried, &self.rules) {
            self.loot[usize::from(at.row - self.corner.row)] ^= 1 << (at.col - self.corner.col);
            if mover.figure.side() == Side::Robbers {
                mover.carried += 1;
                mover.worth += value_at(at).0;
                self.haul += value_at(at).0;
            }
        }
    }

    fn pass_turn(&mut self) {
        self.mover_moves = 0;
        for _ in 0..self.pieces.len() {
            self.mover += 1;
            if self.mover == self.pieces.len() {
                self.mover = 0;
                self.turns_left = self.turns_left.saturating_sub(1);
            }
            if self.mover().free {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chase::tests::any_settings;
    use crate::chase::{Chase, ChaseEvent, PoliceAi, RobberAi};
    use crate::game::{Game, Seed, seeded};

    fn sketch_of(chase: &Chase) -> Option<Sketch> {
        let situation = Situation::new(chase, chase.to_move()?, Roll::default())?;
        Some(Sketch::of(&situation))
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_move_on_a_sketch_does_what_it_does_in_the_game(settings in any_settings(), seed: u64) {
            let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
            while let Some(mut sketch) = sketch_of(&chase) {
                let direction = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random).unwrap();
                sketch.play(direction);
                chase.step(direction).unwrap();
                for piece in &sketch.pieces {
                    prop_assert_eq!(piece.free.then_some(piece.at), chase.position_of(piece.figure));
                }
                for robber in chase.robbers().filter(|robber| robber.active) {
                    let piece = sketch.pieces.iter().find(|piece| piece.figure == robber.id.into());
                    prop_assert_eq!(piece.unwrap().carried, robber.bag.len());
                }
                let is_spill = |event: &ChaseEvent| matches!(event, ChaseEvent::Spilled { .. });
                if !chase.events().iter().any(is_spill) {
                    let mut loot = Vec::new();
                    sketch.for_each_loot(|at| loot.push(at));
                    prop_assert_eq!(loot, chase.loot_cells().collect::<Vec<_>>());
                    prop_assert_eq!(Dollars(sketch.haul), chase.haul());
                    prop_assert_eq!(sketch.outcome(), chase.outcome());
                }
                if let Some(mover) = chase.to_move() {
                    prop_assert_eq!(sketch.mover().figure, mover);
                }
            }
        }
    }
}
