//! Solves small chases exactly, where the other side's every move can be foreseen.

use bevy::platform::collections::HashSet;

use super::search::{MOST_POSITIONS, MOST_TURNS, PositionKey};
use super::sketch::Sketch;
use super::{PoliceAi, RobberAi, bloodhound, hunter, wary};
use crate::chase::district::{Cell, is_one_district};
use crate::chase::turn::Chance;
use crate::chase::{Chase, Figure, Loot, Outcome, Side};
use crate::game::{Dice, Roll, Stream};
use crate::grid::{Direction, Position};

/// Whether a side can still reach its goal: the bribe, or the arrest of every robber.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    /// The side's own moves, from now to the win.
    Line(Vec<Direction>),
    /// It is proved that no line wins.
    Lost,
    /// The game is too large to tell.
    Unknown,
}

/// An opponent that does not look ahead. With the seed, its moves follow from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Bloodhound,
    Hunter,
    Wary,
}

/// One move that the opponent will make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    pub figure: Figure,
    pub from: Position,
    pub to: Position,
}

impl Opponent {
    /// The AI that a side plays against, if it is one of these.
    pub fn of(side: Side, police: PoliceAi, robbers: RobberAi) -> Option<Self> {
        match (side, police, robbers) {
            (Side::Robbers, PoliceAi::Bloodhound, _) => Some(Self::Bloodhound),
            (Side::Robbers, PoliceAi::Hunter, _) => Some(Self::Hunter),
            (Side::Police, _, RobberAi::Wary) => Some(Self::Wary),
            _ => None,
        }
    }

    fn side(self) -> Side {
        match self {
            Self::Bloodhound | Self::Hunter => Side::Police,
            Self::Wary => Side::Robbers,
        }
    }
}

/// A sketch of the whole game, with the opponent and its dice.
struct Foresight {
    sketch: Sketch,
    opponent: Opponent,
    dice: Dice,
}

impl Foresight {
    fn is_opponents_move(&self) -> bool {
        self.sketch.outcome().is_none() && self.sketch.side_to_move() == self.opponent.side()
    }

    fn opponents_step(&mut self) -> Cell {
        let sketch = &self.sketch;
        let mut roll = || -> Roll { self.dice.roll(sketch.state.moves) };
        let (_, to) = match self.opponent {
            Opponent::Bloodhound => bloodhound::choose_on(sketch),
            Opponent::Hunter => hunter::choose(sketch, roll()),
            Opponent::Wary => wary::choose(sketch, roll()),
        };
        to
    }

    /// The number of moves made decides the next roll, so against dice it is part of the position.
    fn position(&self) -> (PositionKey, Option<u64>) {
        let rolls_dice = self.opponent != Opponent::Bloodhound;
        let moves = rolls_dice.then_some(self.sketch.state.moves);
        (self.sketch.key(), moves)
    }

    /// Whether the player is a lone robber, for whom too little is left to pay the bribe.
    fn is_bribe_out_of_reach(&self) -> bool {
        self.opponent.side() == Side::Police
            && self.sketch.robbers().len() == 1
            && self.sketch.haul_at_most() < self.sketch.rules.bribe
    }
}

struct Solver {
    game: Foresight,
    /// The positions that are lost, and those of the line that is being tried.
    seen: HashSet<(PositionKey, Option<u64>)>,
    line: Vec<Direction>,
}

impl Solver {
    fn has_given_up(&self) -> bool {
        self.seen.len() >= MOST_POSITIONS
    }

    /// Depth first. On a win, `line` is left holding the moves that lead to it.
    fn can_win(&mut self) -> bool {
        while self.game.is_opponents_move() {
            let to = self.game.opponents_step();
            self.game.sketch.play(to);
        }
        if let Some(outcome) = self.game.sketch.outcome() {
            return match self.game.opponent.side() {
                Side::Police => outcome == Outcome::Bribed,
                Side::Robbers => outcome == Outcome::Caught,
            };
        }
        if self.has_given_up() || self.game.is_bribe_out_of_reach() {
            return false;
        }
        let is_new = self.seen.insert(self.game.position());
        if !is_new {
            return false;
        }
        let here = self.game.sketch.state;
        for nth in 0..self.game.sketch.moves().len() {
            let (direction, to) = self.game.sketch.moves()[nth];
            // A sketch only guesses at a spill. A test shows that no case can be won by one.
            if self.game.sketch.spills_at(to) > 0 {
                continue;
            }
            self.line.push(direction);
            self.game.sketch.play(to);
            if self.can_win() {
                return true;
            }
            self.line.pop();
            self.game.sketch.state = here;
        }
        false
    }
}

impl<L: Loot> Chase<L> {
    /// Searches for a win against this opponent.
    pub(crate) fn solve(&self, opponent: Opponent) -> Solution {
        let game = self.foresight(opponent);
        let Some(game) = game.filter(|game| game.sketch.state.turns_left <= MOST_TURNS) else {
            return Solution::Unknown;
        };
        let mut solver = Solver {
            game,
            seen: HashSet::new(),
            line: Vec::new(),
        };
        if solver.can_win() {
            Solution::Line(solver.line)
        } else if solver.has_given_up() {
            Solution::Unknown
        } else {
            Solution::Lost
        }
    }

    /// The moves that the opponent will answer a move with. There are none if the mover earns
    /// another move. Friends who are still to move in this turn are taken to stay where they are.
    pub(crate) fn replies_to(&self, direction: Direction, opponent: Opponent) -> Vec<Reply> {
        let mut replies = Vec::new();
        let Some(mut game) = self.foresight(opponent) else {
            return replies;
        };
        let Some(&(_, to)) = game.sketch.moves().iter().find(|step| step.0 == direction) else {
            return replies;
        };
        game.sketch.play(to);
        if game.sketch.state.mover_moves > 0 {
            return replies;
        }
        let turns_left = game.sketch.state.turns_left;
        while game.sketch.outcome().is_none()
            && !game.is_opponents_move()
            && game.sketch.state.turns_left == turns_left
        {
            game.sketch.skip_mover();
        }
        while game.is_opponents_move() {
            let mover = *game.sketch.mover();
            let to = game.opponents_step();
            replies.push(Reply {
                figure: mover.figure,
                from: game.sketch.district.position_of(mover.at),
                to: game.sketch.district.position_of(to),
            });
            game.sketch.play(to);
        }
        replies
    }

    /// `None` once the game is over, or if a sketch cannot hold all of it.
    fn foresight(&self, opponent: Opponent) -> Option<Foresight> {
        let sketch = self.sketch()?;
        let stream = match opponent.side() {
            Side::Police => Stream::Police,
            Side::Robbers => Stream::Robbers,
        };
        let dice = Dice::new(self.world.resource::<Chance>().seed, stream);
        (is_one_district(self.size()) && sketch.has_every_figure()).then_some(Foresight {
            sketch,
            opponent,
            dice,
        })
    }
}
