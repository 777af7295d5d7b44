//! Which puzzle a day has.

use jiff::ToSpan;
use jiff::civil::date;

use super::*;
use crate::chase::{Opponent, Solution};
use crate::game::Level;

/// Finds the feint and the last turn through the real rules.
fn has_idea(setup: &ChaseSetup) -> bool {
    let mut chase = Chase::start(&setup.opening().unwrap());
    let Solution::Line(line) = chase.solve(Opponent::Bloodhound) else {
        panic!("there is no solution");
    };
    let mut steps = Vec::new();
    for direction in line {
        let from = chase.position_of(chase.to_move().unwrap()).unwrap();
        let to = chase.streets().step(from, direction).unwrap();
        steps.push((from, to, chase.loot_at(to).is_some()));
        chase.step(direction).unwrap();
        super::cases::let_opponent_move(&mut chase, setup);
    }
    let is_feint = |nth: usize| {
        let (from, to, takes) = steps[nth];
        let &(_, jewel, _) = steps[nth..].iter().find(|step| step.2).unwrap();
        let moves = chase.streets().distances_from(jewel);
        !takes && moves.to(to) >= moves.to(from)
    };
    chase.turn() == setup.settings.turns && (0..steps.len()).any(is_feint)
}

#[test]
fn a_week_goes_from_easy_to_hard_and_each_day_has_an_idea() {
    let week: Vec<_> = date(2027, 1, 4)
        .series(1.day())
        .take(7)
        .map(PuzzleId::daily)
        .collect();
    let levels: Vec<_> = week.iter().map(|id| id.level.label()).collect();
    assert_eq!(
        levels,
        ["Easy", "Normal", "Normal", "Normal", "Hard", "Hard", "Hard"]
    );
    for id in &week[..5] {
        assert_eq!(id.to_string().parse(), Ok(*id));
        assert!(has_idea(&run_to_end(id.setup())), "{id}");
    }
    assert!(has_idea(&run_to_end(ChaseSetup::fresh_puzzle(Level::Easy))));
}

#[test]
fn a_stored_day_keeps_the_board_of_its_date_as_a_seed() {
    let stored: PuzzleId = "normal 2027-01-01".parse().unwrap();
    let by_seed = PuzzleId::on_seed(Level::Normal, Seed(20_270_101));
    assert_eq!(
        run_to_end(stored.setup()).drawn,
        run_to_end(by_seed.setup()).drawn
    );
}
