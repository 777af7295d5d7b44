//! Boards that are being drawn.

use proptest::prelude::*;

use super::codes::{through_code, through_file, transcript};
use super::puzzles::{OPEN_CITY, TIGHT_CITY};
use super::*;
use crate::chase::{Census, Move, Opponent, Solution, Solutions};
use crate::game::seeded;
use crate::grid::{Direction, Heading, Size};

fn city(text: &str) -> Blueprint {
    Blueprint::of_file(&Setup::Chase(read_scenario(text).unwrap().setup)).unwrap()
}

fn puzzle(rules: &str, rows: &str) -> Blueprint {
    city(&format!(
        "must-bribe = true\npolice-ai = 'bloodhound'\n{rules}\ncity = '''\n{rows}'''"
    ))
}

fn census(blueprint: Blueprint) -> (Solutions, u32) {
    match run_to_end(blueprint.analysis()) {
        Some(Analysis::Puzzle(Census {
            solutions,
            best_haul,
            is_best_proved: true,
        })) => (solutions, best_haul.0),
        other => panic!("{other:?}"),
    }
}

/// The winning lines and the best haul, by trying every move in the real rules.
fn brute_force(chase: &mut Chase, bribe: Dollars) -> (u32, u32) {
    let (here, haul) = (chase.snapshot(), chase.haul());
    let (mut lines, mut best) = (0, haul.0);
    for (direction, _) in chase.legal_moves().collect::<Vec<_>>() {
        chase.step(direction).unwrap();
        lines += u32::from(haul < bribe && bribe <= chase.haul());
        best = best.max(chase.haul().0);
        while chase
            .to_move()
            .is_some_and(|figure| figure.side() == Side::Police)
        {
            let reply = chase.choose(&mut PoliceAi::Bloodhound, &mut RobberAi::Random);
            chase.step(reply.unwrap()).unwrap();
        }
        let (more_lines, later_best) = brute_force(chase, bribe);
        lines += more_lines;
        best = best.max(later_best);
        chase.restore(&here);
    }
    (lines, best)
}

#[test]
fn faults_name_their_cells() {
    let faults = |blueprint: &Blueprint| -> Vec<_> {
        blueprint
            .faults()
            .into_iter()
            .map(|fault| (fault.words, fault.cells))
            .collect()
    };
    let mut sealed = city("r..J");
    assert_eq!(faults(&sealed), []);
    sealed.put(Position::new(0, 2), Piece::Building);
    assert_eq!(faults(&sealed)[0].1, [Position::new(0, 3)]);
    assert_eq!(
        faults(&Blueprint::blank_city()),
        [("There is no robber.", vec![])]
    );

    let mut mars = Blueprint::blank_mars();
    assert_eq!(
        faults(&mars),
        [
            ("There is no rover.", vec![]),
            ("There is no gold.", vec![])
        ]
    );
    mars.resize(Size::of(1, 4));
    mars.put(Position::new(0, 1), Piece::Rover(Heading::East));
    mars.put(Position::new(0, 0), Piece::Rover(Heading::East));
    mars.put(Position::new(0, 3), Piece::Tile(rover::Tile::Gold));
    assert_eq!(run_to_end(mars.clone().analysis()), Some(Analysis::Par(47)));
    mars.put(Position::new(0, 2), Piece::Tile(rover::Tile::Trap));
    assert_eq!(faults(&mars)[0].1, [Position::new(0, 3)]);
}

#[test]
fn the_solver_tells_long_puzzles_by_remembering_positions() {
    assert_eq!(
        census(puzzle(
            "turns = 12\nbribe = 20",
            &OPEN_CITY.replace('/', "\n")
        )),
        (Solutions::Several, 39)
    );
    assert_eq!(
        census(puzzle(
            "turns = 12\nbribe = 52",
            &TIGHT_CITY.replace('/', "\n")
        )),
        (Solutions::One, 52)
    );
    // Both lines come to one position, from which one move wins.
    assert_eq!(
        census(puzzle("turns = 3\nbribe = 3", "r.#J\n#..#")),
        (Solutions::Several, 3)
    );
}

#[test]
fn a_search_that_gives_up_keeps_the_several_that_it_has_found() {
    let rows = format!("g.......\n{}", "J.J.J.J.\n.J.J.J.J\n".repeat(4));
    let analysis = |bribe| {
        let rules = format!("turns = 20\nbag = 40\nbribe = {bribe}");
        run_to_end(puzzle(&rules, &rows).analysis())
    };
    let Some(Analysis::Puzzle(census)) = analysis(10) else {
        panic!("it has forgotten its solutions");
    };
    assert_eq!(census.solutions, Solutions::Several);
    assert!(!census.is_best_proved);
}

#[test]
fn the_solver_finds_no_one_or_several_lines_or_says_that_it_cannot_tell() {
    assert_eq!(
        census(puzzle("turns = 2\nbribe = 4", "rJJ")),
        (Solutions::None, 3)
    );
    assert_eq!(
        census(puzzle("turns = 2\nbribe = 3", "rJJ")),
        (Solutions::One, 3)
    );
    assert_eq!(
        census(puzzle("turns = 1\nbribe = 1", "rJ\nJ.")),
        (Solutions::Several, 1)
    );
    let analysis = |blueprint: Blueprint| run_to_end(blueprint.analysis());
    assert_eq!(
        analysis(puzzle("turns = 101", "rJJ")),
        Some(Analysis::TooLargeToTell)
    );
    assert_eq!(analysis(city("rJJ")), Some(Analysis::NoPuzzle));

    for seed in 0..5 {
        let setup = run_to_end(PuzzleId::on_seed(Level::Hard, Seed(seed)).setup());
        let bribe = setup.settings.bribe.0;
        assert_eq!(
            census(Blueprint::of_file(&Setup::Chase(setup)).unwrap()),
            (Solutions::One, bribe)
        );
    }
}

#[test]
fn a_chase_under_way_says_what_does_not_carry_over() {
    let setup = read_scenario("city = 'rJ.r..p'").unwrap().setup;
    let mut chase: Chase = Chase::start(&setup.opening().unwrap());
    assert!(Blueprint::of_chase(&chase, &setup).1.is_empty());
    for direction in [Direction::E, Direction::W, Direction::W, Direction::E] {
        chase.play(Move::from(direction)).unwrap();
    }
    let (blueprint, losses) = Blueprint::of_chase(&chase, &setup);
    assert!(blueprint.setup().file_text(None).contains("\n.rr..p.\n"));
    assert_eq!(losses.len(), 3, "{losses:?}");
}

#[test]
fn a_stored_drawing_of_version_1_opens_with_its_faults_and_a_damaged_one_is_refused() {
    let stored = include_str!("../../../tests/fixtures/v3/chase-drawing.json");
    let blueprint: Blueprint = serde_json::from_str(stored).unwrap();
    assert_eq!(
        blueprint.faults()[0].cells,
        [Position::new(0, 4), Position::new(1, 4)]
    );
    assert!(
        blueprint
            .setup()
            .file_text(None)
            .contains("order = \"1,1 0,0 1,2\"")
    );
    for (old, new) in [
        ("r..#.", "r..#"),
        ("r..#.", "z..#."),
        ("r..#.", "...#."),
        ("\"4\"", "\"0\""),
    ] {
        assert!(
            serde_json::from_str::<Blueprint>(&stored.replace(old, new)).is_err(),
            "{new}"
        );
    }
}

/// Pieces put down in any order, on a board of any small size.
fn drawn(mut blueprint: Blueprint, size: (u16, u16), strokes: &[(u16, u16, Piece)]) -> Blueprint {
    blueprint.resize(Size::of(size.0, size.1));
    for &(row, col, piece) in strokes {
        blueprint.put(Position::new(row % size.0, col % size.1), piece);
    }
    blueprint
}

fn strokes(pieces: Vec<Piece>, most: usize) -> impl Strategy<Value = Vec<(u16, u16, Piece)>> {
    prop::collection::vec((0..8_u16, 0..8_u16, prop::sample::select(pieces)), 2..most)
}

fn assert_survives(blueprint: &Blueprint) -> Result<(), TestCaseError> {
    let stored = serde_json::to_string(blueprint).unwrap();
    prop_assert_eq!(
        &serde_json::from_str::<Blueprint>(&stored).unwrap(),
        blueprint
    );
    if blueprint.faults().is_empty() {
        let setup = blueprint.setup();
        prop_assert_eq!(transcript(&through_file(&setup)), transcript(&setup));
        prop_assert_eq!(transcript(&through_code(&setup)), transcript(&setup));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_valid_city_plays_the_same_from_its_file_and_its_code(
        size in (1..7_u16, 1..7_u16),
        strokes in strokes(Piece::OF_CITY.to_vec(), 30),
        seed: u64,
    ) {
        let mut blueprint = drawn(Blueprint::blank_city(), size, &strokes);
        blueprint.rules = blueprint.rules.on_seed(Seed(seed));
        assert_survives(&blueprint)?;
    }

    #[test]
    fn any_valid_map_plays_the_same_from_its_file_and_its_code(
        size in (1..6_u16, 1..6_u16),
        strokes in strokes([Piece::OF_MARS, &Heading::ALL.map(Piece::Rover)].concat(), 40),
        (is_uplink, battery, detector) in any::<(bool, bool, bool)>(),
    ) {
        let mut blueprint = drawn(Blueprint::blank_mars(), size, &strokes);
        if let Setup::Rover(rules) = &mut blueprint.rules {
            rules.mode = if is_uplink { Mode::Uplink } else { Mode::Drive };
            rules.settings.battery = battery;
            rules.settings.detector = detector;
        }
        assert_survives(&blueprint)?;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_solver_agrees_with_trying_every_line_in_the_real_rules(
        strokes in strokes(vec![Piece::Jewel, Piece::Jewel, Piece::Jewel, Piece::Building], 10),
        robber in prop::sample::select(vec![Piece::Robber, Piece::GreedyRobber]),
        bribe in 1..14_u32,
        bag in 1..5_u32,
        turns in 2..4_u32,
    ) {
        let rules = format!("turns = {turns}\nbribe = {bribe}\nbag = {bag}");
        let mut blueprint = drawn(puzzle(&rules, "r."), (3, 4), &strokes);
        blueprint.put(Position::new(0, 0), Piece::Officer);
        blueprint.put(Position::new(1, 2), robber);
        prop_assume!(blueprint.faults().is_empty());

        let Setup::Chase(mut endless) = blueprint.setup() else { unreachable!() };
        endless.settings.bribe = Dollars(u32::MAX);
        let (lines, best) = brute_force(&mut Chase::start(&endless.opening().unwrap()), Dollars(bribe));
        let solutions = [Solutions::None, Solutions::One, Solutions::Several][lines.min(2) as usize];
        let Setup::Chase(setup) = blueprint.setup() else { unreachable!() };
        let solution = Chase::start(&setup.opening().unwrap()).solve(Opponent::Bloodhound);
        prop_assert_eq!(solution == Solution::Lost, lines == 0);
        prop_assert_eq!(census(blueprint), (solutions, best));
    }
}
