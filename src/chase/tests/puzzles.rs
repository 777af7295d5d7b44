//! Puzzles, checked through the real rules and not through the generator's sketch.

use super::*;
use crate::game::{Level, run_to_end};

fn puzzle(level: Level, seed: u64) -> Chase {
    let Puzzle {
        layout, settings, ..
    } = run_to_end(Puzzle::generate(level, Seed(seed)));
    Chase::start(&ChaseState::opening(&layout, settings, Seed(seed)))
}

/// Makes the robber's move, and gives the cells that the officers then step to.
fn move_robber(chase: &mut Chase, direction: Direction) -> Vec<Position> {
    chase.step(direction).unwrap();
    let mut steps = Vec::new();
    while let Some(officer @ Figure::Officer(_)) = chase.to_move() {
        let direction = chase.choose(&mut PoliceAi::Bloodhound, &mut RobberAi::Random);
        chase.step(direction.unwrap()).unwrap();
        steps.extend(chase.position_of(officer));
    }
    steps
}

/// Tries each of the robber's moves, and leaves the chase as it was.
fn after_each_move<T>(
    chase: &mut Chase,
    mut judge: impl FnMut(&mut Chase) -> T,
) -> Vec<(Direction, T)> {
    let here = chase.snapshot();
    let moves: Vec<_> = chase.legal_moves().collect();
    let try_move = |(direction, _)| {
        move_robber(chase, direction);
        let judgement = judge(chase);
        chase.restore(&here);
        (direction, judgement)
    };
    moves.into_iter().map(try_move).collect()
}

fn winning_lines(chase: &mut Chase) -> u32 {
    match chase.outcome() {
        Some(outcome) => u32::from(outcome == Outcome::Bribed),
        None => after_each_move(chase, winning_lines)
            .iter()
            .map(|(_, lines)| lines)
            .sum(),
    }
}

fn best_haul(chase: &mut Chase, moves: u32) -> Dollars {
    if moves == 0 || chase.is_over() {
        return chase.haul();
    }
    let hauls = after_each_move(chase, |chase| best_haul(chase, moves - 1));
    hauls.into_iter().map(|(_, haul)| haul).max().unwrap()
}

/// Whether a player who takes the best haul within so many moves can win, with any luck in ties.
fn can_win_by_seeing(chase: &mut Chase, moves: u32) -> bool {
    if chase.is_over() {
        return chase.outcome() == Some(Outcome::Bribed);
    }
    let hauls = after_each_move(chase, |chase| best_haul(chase, moves - 1));
    let best = hauls.iter().map(|&(_, haul)| haul).max().unwrap();
    let here = chase.snapshot();
    hauls
        .iter()
        .filter(|&&(_, haul)| haul == best)
        .any(|&(direction, _)| {
            chase.restore(&here);
            move_robber(chase, direction);
            can_win_by_seeing(chase, moves)
        })
}

#[test]
fn the_solvers_line_wins_by_the_real_rules_and_every_reply_is_foreseen() {
    for level in Level::ALL {
        for seed in 0..40 {
            let mut chase = puzzle(level, seed);
            let rules = *chase.settings();
            assert!(rules.must_bribe && rules.buildings > 0 && rules.bag >= rules.jewels);
            assert!(rules.robbers() == 1 && rules.greedy == 1 && (1..=2).contains(&rules.police));
            let Solution::Line(line) = chase.solve(Opponent::Bloodhound) else {
                panic!("{level} {seed} has no solution");
            };
            for direction in line {
                let replies = chase.replies_to(direction, Opponent::Bloodhound);
                let foreseen: Vec<_> = replies.iter().map(|reply| reply.to).collect();
                assert_eq!(move_robber(&mut chase, direction), foreseen);
            }
            assert_eq!(chase.outcome(), Some(Outcome::Bribed), "{level} {seed}");
        }
    }
}

#[test]
fn exactly_one_line_wins() {
    for (level, seeds) in [(Level::Easy, 20), (Level::Normal, 8), (Level::Hard, 3)] {
        for seed in 0..seeds {
            assert_eq!(winning_lines(&mut puzzle(level, seed)), 1, "{level} {seed}");
        }
    }
}

#[test]
fn every_first_move_but_one_is_known_to_be_lost() {
    for seed in 0..10 {
        let mut chase = puzzle(Level::Hard, seed);
        let is_lost = |chase: &mut Chase| {
            chase.is_over() || chase.solve(Opponent::Bloodhound) == Solution::Lost
        };
        let moves = after_each_move(&mut chase, is_lost);
        assert_eq!(moves.iter().filter(|(_, is_lost)| !is_lost).count(), 1);
    }
}

#[test]
fn greed_fails_from_normal_up_and_seeing_three_moves_fails_on_hard() {
    for seed in 0..15 {
        assert!(
            !can_win_by_seeing(&mut puzzle(Level::Normal, seed), 1),
            "{seed}"
        );
        assert!(
            !can_win_by_seeing(&mut puzzle(Level::Hard, seed), 1),
            "{seed}"
        );
        assert!(
            !can_win_by_seeing(&mut puzzle(Level::Hard, seed), 3),
            "{seed}"
        );
    }
    assert!((0..15).any(|seed| can_win_by_seeing(&mut puzzle(Level::Easy, seed), 3)));
}

#[test]
fn a_hard_puzzle_takes_a_bounded_number_of_moves_to_find() {
    let effort = |seed| run_to_end(Puzzle::generate(Level::Hard, Seed(seed))).effort;
    let most = (0..60).map(effort).max().unwrap();
    assert!((1..3_000_000).contains(&most), "{most}");
}
