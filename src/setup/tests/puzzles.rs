//! Which puzzle a day has, and what tells one puzzle from another.

use jiff::ToSpan;
use jiff::civil::date;

use super::*;
use crate::chase::{Opponent, Solution};
use crate::game::Level;

/// With 12 turns, several lines reach $20.
pub const OPEN_CITY: &str = "g...../.J..../...J../.....J/.###../J...../..J.../....J./.J..../.....p";
/// With 12 turns, one line reaches $52.
pub const TIGHT_CITY: &str =
    "....../....../.#..#./g.JJ##/...p../..J.#./..J.../J....J/.p.#J./....#.";

fn drawn_puzzle(rules: &str, city: &str) -> ChaseSetup {
    let rows = city.replace('/', "\n");
    let text = format!(
        "must-bribe = true\npolice-ai = 'bloodhound'\nplay = 'robbers'\n{rules}\ncity = '''\n{rows}'''"
    );
    ChaseSetup::from_scenario_text(&text, "mine.toml".as_ref(), None).unwrap()
}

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

#[test]
fn every_kind_of_puzzle_has_a_key_which_is_stored_as_text() {
    let day = PuzzleId::daily(date(2027, 1, 4));
    let setups = [
        CASES[0].setup.clone(),
        run_to_end(day.setup()),
        drawn_puzzle("turns = 12\nbribe = 52", TIGHT_CITY),
    ];
    let keys = setups.map(|setup| setup.puzzle_key().unwrap());
    assert_eq!(
        keys.map(String::from),
        ["case 1", "puzzle easy daily 2027-01-04", "drawn c4661a8d"]
    );
    for key in keys {
        assert_eq!(key.to_string().parse(), Ok(key));
    }
    assert!(CASES.iter().all(|case| case.setup.puzzle_key().is_some()));
    assert!(PRESETS.iter().all(|preset| !preset.setup.is_puzzle()));
}

#[test]
fn a_drawn_puzzle_is_known_by_its_board_and_by_the_rules_that_matter() {
    let key = |rules| drawn_puzzle(rules, TIGHT_CITY).puzzle_key().unwrap();
    let file = Setup::Chase(drawn_puzzle("", TIGHT_CITY));
    let drawing = Blueprint::of_file(&file).unwrap().setup();
    for setup in [super::codes::through_code(&file), drawing] {
        let Setup::Chase(setup) = setup else {
            panic!("it is no chase");
        };
        assert_eq!(setup.puzzle_key(), Some(key("")));
    }
    let idle_rules = ["seed = 3", "seek = false", "robber-ai = 'wary'", "bag = 7"];
    for rules in idle_rules.into_iter().chain(["order = '3,0 8,1 4,3'"]) {
        assert_eq!(key(rules), key(""), "{rules}");
    }
    for rules in ["turns = 5", "bribe = 9", "bag = 6"] {
        assert_ne!(key(rules), key(""), "{rules}");
    }
    assert_ne!(drawn_puzzle("", OPEN_CITY).puzzle_key(), Some(key("")));
}
