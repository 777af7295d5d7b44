//! The cases: their solutions, and the answers that are shown.

use super::*;
use crate::chase::{ChaseEvent, Solution};
use crate::grid::Position;

pub(super) fn let_opponent_move(chase: &mut Chase, setup: &ChaseSetup) -> Vec<Position> {
    let mut setup = setup.clone();
    let mut steps = Vec::new();
    while let Some(figure) = chase
        .to_move()
        .filter(|figure| Some(figure.side()) != setup.play)
    {
        let direction = chase
            .choose(&mut setup.police_ai, &mut setup.robber_ai)
            .unwrap();
        steps.extend(
            chase
                .streets()
                .step(chase.position_of(figure).unwrap(), direction),
        );
        chase.step(direction).unwrap();
    }
    steps
}

#[test]
fn the_solver_solves_each_case_and_the_replies_that_are_shown_are_those_that_are_made() {
    for case in CASES.iter() {
        let setup = &case.setup;
        let opponent = setup.foreseen_opponent().unwrap();
        let mut chase = Chase::start(&setup.opening().unwrap());
        let Solution::Line(line) = chase.solve(opponent) else {
            panic!("{} has no solution", case.title);
        };
        let_opponent_move(&mut chase, setup);
        for direction in line {
            let shown = chase.replies_to(direction, opponent);
            chase.step(direction).unwrap();
            let made = let_opponent_move(&mut chase, setup);
            if !made.is_empty() {
                assert_eq!(shown.iter().map(|reply| reply.to).collect::<Vec<_>>(), made);
            }
        }
        assert!(setup.is_success(chase.outcome().unwrap()), "{}", case.title);
    }
}

/// Plays every line through the real rules, and gives the number of wins. It checks that none of
/// them has a spill in it, since the solver leaves such lines out.
pub(super) fn count_wins(chase: &mut Chase, setup: &ChaseSetup, has_spilled: bool) -> u32 {
    let_opponent_move(chase, setup);
    if let Some(outcome) = chase.outcome() {
        assert!(!(has_spilled && setup.is_success(outcome)));
        return u32::from(setup.is_success(outcome));
    }
    let here = chase.snapshot();
    let moves: Vec<_> = chase.legal_moves().collect();
    let wins_after = |(direction, _)| {
        chase.restore(&here);
        chase.step(direction).unwrap();
        let is_spill = |event: &ChaseEvent| matches!(event, ChaseEvent::Spilled { .. });
        let has_spilled = has_spilled || chase.events().iter().any(is_spill);
        count_wins(chase, setup, has_spilled)
    };
    moves.into_iter().map(wins_after).sum()
}

#[test]
fn no_case_is_won_by_a_spill() {
    let can_spill = |setup: &&ChaseSetup| setup.settings.greedy > 0 && setup.settings.robbers() > 1;
    for setup in CASES.iter().map(|case| &case.setup).filter(can_spill) {
        assert!(count_wins(&mut Chase::start(&setup.opening().unwrap()), setup, false) > 0);
    }
}

#[test]
fn the_solver_always_comes_to_an_answer_in_a_case() {
    for case in CASES.iter() {
        let setup = &case.setup;
        for first_choice in 0..8 {
            let mut chase = Chase::start(&setup.opening().unwrap());
            let_opponent_move(&mut chase, setup);
            let Some((direction, _)) = chase.legal_moves().nth(first_choice) else {
                break;
            };
            chase.step(direction).unwrap();
            let solution = chase.solve(setup.foreseen_opponent().unwrap());
            assert!(
                chase.is_over() || solution != Solution::Unknown,
                "{}",
                case.title
            );
        }
    }
}

/// Plays a case with the player's moves given, or else with the middle AI, which is the obvious
/// line.
fn play_case(setup: &ChaseSetup, solution: Option<&str>) -> bool {
    let mut chase = Chase::start(&setup.opening().unwrap());
    let mut moves = solution.into_iter().flat_map(|moves| moves.split(' '));
    let mut police = PoliceAi::Hunter;
    let mut robbers = RobberAi::Wary;
    while let Some(suggested) = chase.choose(&mut police, &mut robbers) {
        let is_given =
            solution.is_some() && chase.to_move().map(|figure| figure.side()) == setup.play;
        chase
            .step(if is_given {
                moves.next().unwrap().parse().unwrap()
            } else {
                suggested
            })
            .unwrap();
    }
    assert_eq!(moves.next(), None);
    chase
        .outcome()
        .is_some_and(|outcome| setup.is_success(outcome))
}

#[test]
fn each_case_has_a_solution_and_the_obvious_line_fails_in_the_later_ones() {
    let solutions = [
        "se s e",
        "se n ne w se nw sw w",
        "sw s se nw nw ne s",
        "se se s",
        "se ne se sw se s",
        "n se se se ne sw nw sw",
    ];
    for (index, (case, solution)) in CASES.iter().zip(solutions).enumerate() {
        let opponent_is_middle = if index < 3 {
            case.setup.robber_ai == RobberAi::Wary
        } else {
            case.setup.police_ai == PoliceAi::Hunter
        };
        assert!(
            opponent_is_middle
                && case.setup.play
                    == Some(if index < 3 {
                        Side::Police
                    } else {
                        Side::Robbers
                    })
        );
        assert!(play_case(&case.setup, Some(solution)), "{}", case.title);
        assert_eq!(
            play_case(&case.setup, None),
            index % 3 == 0,
            "{}",
            case.title
        );
        assert!(!case.setup.is_success(Outcome::Escaped));
    }
}
