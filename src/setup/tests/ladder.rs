//! Each composed case has one solution, and that solution rests on the case's idea.

use super::cases::{count_wins, let_opponent_move};
use super::*;
use crate::chase::{Census, Dollars, Figure, Opponent, Solution, Solutions, value_at};
use crate::grid::Position;

#[derive(Clone, Copy, Debug)]
enum Idea {
    Diagonal,
    ExtraMove,
    ThirdMove,
    /// A dearer jewel is passed over, because taking it would end in an arrest.
    Bait,
    /// Some line would win, if the officer left jewels where they lie.
    TakenJewel,
    /// The robber lands within reach of so many officers, and is gone before they move.
    Dash(usize),
    /// A step away from the next jewel, while an officer stands beside that.
    Lure,
    /// A step towards the next jewel is safe, but would send an officer onto one that is needed.
    Guard,
    /// A step from one side of the next jewel to another.
    Wait,
    /// One of two robbers takes nothing.
    Decoy,
}

use Idea::*;

const IDEAS: [(u8, &[Idea]); 20] = [
    (7, &[Diagonal]),
    (8, &[ExtraMove]),
    (9, &[ThirdMove]),
    (10, &[ThirdMove]),
    (11, &[Bait]),
    (12, &[Bait]),
    (13, &[TakenJewel]),
    (14, &[Dash(1)]),
    (15, &[Dash(1)]),
    (16, &[Lure]),
    (17, &[Lure]),
    (18, &[Guard]),
    (19, &[Guard]),
    (20, &[Wait]),
    (21, &[Wait]),
    (22, &[Dash(2)]),
    (23, &[Decoy]),
    (24, &[Decoy]),
    (25, &[Lure, Wait]),
    (26, &[Dash(1), ThirdMove]),
];

/// One move of a solution, with the game as it stood before it.
struct Step {
    before: Chase,
    mover: Figure,
    from: Position,
    to: Position,
}

impl Step {
    fn takes(&self) -> Option<Dollars> {
        self.before.forecast(self.to).takes
    }

    fn moves_between(&self, from: Position, to: Position) -> u32 {
        self.before.streets().distances_from(from).to(to).unwrap()
    }

    fn officers_beside(&self, at: Position) -> usize {
        self.before
            .officers()
            .filter(|officer| officer.at.king_distance(at) == 1)
            .count()
    }

    /// Each other cell that could have been chosen, and the game after the police's answer to that.
    fn other_choices(&self, setup: &ChaseSetup) -> Vec<(Position, Chase)> {
        let outcome_of = |(direction, to)| {
            let mut chase = Chase::start(&self.before.snapshot());
            chase.step(direction).unwrap();
            let_opponent_move(&mut chase, setup);
            (to, chase)
        };
        self.before
            .legal_moves()
            .filter(|&(_, to)| to != self.to)
            .map(outcome_of)
            .collect()
    }
}

fn solution(setup: &ChaseSetup) -> Vec<Step> {
    let mut chase = Chase::start(&setup.opening().unwrap());
    let Solution::Line(line) = chase.solve(Opponent::Bloodhound) else {
        panic!("there is no solution");
    };
    let make = |direction| {
        let before = Chase::start(&chase.snapshot());
        let mover = chase.to_move().unwrap();
        let from = chase.position_of(mover).unwrap();
        let to = chase.streets().step(from, direction).unwrap();
        chase.step(direction).unwrap();
        let_opponent_move(&mut chase, setup);
        Step {
            before,
            mover,
            from,
            to,
        }
    };
    line.into_iter().map(make).collect()
}

/// Whether some line would pay the bribe if it could still pick up the odd jewels that are gone.
fn wins_with_taken_jewels(chase: &mut Chase, setup: &ChaseSetup, visited: &[Position]) -> bool {
    let jewels = &setup.drawn.as_ref().unwrap().jewels;
    let here = chase.snapshot();
    let moves: Vec<_> = chase.legal_moves().collect();
    moves.into_iter().any(|(direction, to)| {
        chase.restore(&here);
        chase.step(direction).unwrap();
        let visited = [visited, &[to]].concat();
        let passed = jewels.iter().filter(|at| visited.contains(at));
        let worth: Dollars = passed.map(|&at| value_at(at)).sum();
        let is_free = chase.outcome() != Some(Outcome::Caught);
        if is_free && worth >= setup.settings.bribe {
            return worth > chase.haul() && chase.haul() < setup.settings.bribe;
        }
        let_opponent_move(chase, setup);
        wins_with_taken_jewels(chase, setup, &visited)
    })
}

fn shows(idea: Idea, setup: &ChaseSetup, step: &Step, later: &[Step]) -> bool {
    let needed: Vec<_> = later
        .iter()
        .filter(|it| it.takes().is_some())
        .map(|it| it.to)
        .collect();
    let to_next = |from| needed.first().map(|&next| step.moves_between(from, next));
    let is_empty_step = step.takes().is_none();
    let is_free = |chase: &Chase| chase.position_of(step.mover).is_some();
    match idea {
        Diagonal => step.from.taxi_distance(step.to) == 2,
        ExtraMove => step.before.moves_in_a_row() == 1,
        ThirdMove => step.before.moves_in_a_row() == 2,
        Bait => step
            .other_choices(setup)
            .iter()
            .any(|(to, after)| step.before.forecast(*to).takes > step.takes() && !is_free(after)),
        TakenJewel => {
            step.before.turn() == 0
                && wins_with_taken_jewels(&mut Chase::start(&step.before.snapshot()), setup, &[])
        }
        Dash(officers) => {
            let is_early = step.before.turn_to_play() < setup.settings.turns;
            is_early
                && step.before.forecast(step.to).moves_again
                && step.officers_beside(step.to) >= officers
        }
        Lure => {
            is_empty_step
                && to_next(step.to) > to_next(step.from)
                && step.officers_beside(needed[0]) > 0
        }
        Guard => step.other_choices(setup).iter().any(|(to, after)| {
            let is_lost = |&jewel: &Position| jewel != *to && after.loot_at(jewel).is_none();
            is_empty_step
                && to_next(*to) < to_next(step.to)
                && is_free(after)
                && needed.iter().any(is_lost)
        }),
        Wait => is_empty_step && [step.from, step.to].map(to_next) == [Some(1); 2],
        Decoy => {
            step.before.turn() <= 1
                && is_empty_step
                && later
                    .iter()
                    .all(|it| it.mover != step.mover || it.takes().is_none())
        }
    }
}

/// With one solution, a case fails without its idea exactly if that solution has the idea in it.
#[test]
fn each_composed_case_has_one_solution_and_fails_without_its_idea() {
    assert_eq!(IDEAS.len() + 6, CASES.len());
    for (number, ideas) in IDEAS {
        let setup = &CASES[Ordinal::of(number).index()].setup;
        let has_one_solution = if setup.has_puzzle_rules() {
            let census = run_to_end(Census::of(&setup.layout().unwrap(), setup.rules()));
            census.unwrap().solutions == Solutions::One
        } else {
            count_wins(&mut Chase::start(&setup.opening().unwrap()), setup, false) == 1
        };
        assert!(has_one_solution, "case {number}");
        let steps = solution(setup);
        for &idea in ideas {
            let is_shown_at = |nth: usize| shows(idea, setup, &steps[nth], &steps[nth + 1..]);
            assert!(
                (0..steps.len()).any(is_shown_at),
                "case {number} lacks {idea:?}"
            );
        }
    }
}

#[test]
fn the_ladder_has_each_case_once_and_the_chapters_each_mission() {
    for (order, count) in [
        (ladder().collect::<Vec<_>>(), CASES.len()),
        (missions_in_order().collect(), CAMPAIGN.len()),
    ] {
        let mut indices: Vec<_> = order.into_iter().map(Ordinal::index).collect();
        indices.sort_unstable();
        assert_eq!(indices, (0..count).collect::<Vec<_>>());
    }
}
