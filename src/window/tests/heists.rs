//! Heists, puzzles and cases.

use super::*;
use crate::chase::{Building, Opponent, Outcome, Solution};
use crate::game::run_to_end;
use crate::grid::Direction;
use crate::setup::{CASES, Ordinal, PuzzleId, read_scenario, today};
use crate::window::events::ChaseInput;
use crate::window::profile::Records;

fn solution(player: &Player, opponent: Opponent) -> Vec<Direction> {
    match player.game::<Chase>().solve(opponent) {
        Solution::Line(line) => line,
        other => panic!("{other:?}"),
    }
}

fn go(player: &mut Player, direction: Direction) {
    player.trigger(ChaseInput::Go(direction));
    player.wait_until(|player| {
        let mover = player.game::<Chase>().to_move();
        mover.is_none_or(|figure| Some(figure.side()) == player.session::<Chase>().setup.play)
    });
    player.wait_frames(2);
}

fn wait_for_end_card(player: &mut Player) {
    player.wait_until(|player| player.state::<GamePhase>() == GamePhase::Over);
    player.wait_frames(40);
}

#[test]
fn play_starts_a_heist_and_the_panel_names_the_level_that_the_menu_did() {
    let mut player = Player::open(None, None);
    player.press("F2");
    player.tab_to("Police");
    player.tab_to("Hard");
    player.press("Enter");
    player.settle();
    let setup = &player.session::<Chase>().setup;
    assert_eq!(
        setup.settings,
        ChaseSetup::preset("heist").unwrap().settings
    );
    let buildings = setup.settings.buildings as usize;
    assert!(player.sees("YOU AGAINST HARD ROBBERS"));
    let world = player.app.world_mut();
    assert_eq!(
        world.query::<(&Building, &Position)>().iter(world).count(),
        buildings
    );
}

#[test]
fn a_wrong_move_is_called_lost_and_gets_no_hint_and_undo_costs_nothing() {
    let mut player = Player::open(None, None);
    player.press("F4");
    player.settle();
    assert_eq!(
        player.session::<Chase>().setup.puzzle(),
        Some(PuzzleId::daily(today()))
    );

    let id = PuzzleId::on_seed(Level::Normal, Seed(1));
    let mut player = Player::of(Setup::Chase(run_to_end(id.setup())));
    let line = solution(&player, Opponent::Bloodhound);
    go(&mut player, Direction::E);
    assert!(player.sees("This position is lost"));
    player.press("h");
    assert!(player.sees("No move wins from here") && !player.session::<Chase>().notes.hinted);

    player.press("ctrl+z h");
    player.wait_frames(2);
    assert!(!player.sees("This position is lost"));
    assert!(player.sees(&format!("Go {}: it ", line[0].in_words())));
    line.into_iter()
        .for_each(|direction| go(&mut player, direction));
    wait_for_end_card(&mut player);
    assert!(player.sees("Puzzle solved"));
    assert!(player.get::<Records>().puzzles.contains(&id));

    player.press("Enter");
    player.settle();
    let next = player.session::<Chase>().setup.puzzle().unwrap();
    assert!(next != id && next.level == id.level);
}

#[test]
fn a_failed_case_offers_to_try_again_and_a_solved_one_stays_solved() {
    let mut player = Player::of(Setup::Chase(CASES[3].setup.clone()));
    for direction in solution(&player, Opponent::Hunter) {
        go(&mut player, direction);
    }
    player.press("ctrl+r");
    player.settle();
    for direction in [Direction::W, Direction::W, Direction::S] {
        go(&mut player, direction);
    }
    wait_for_end_card(&mut player);
    assert!(player.sees("Not solved") && player.find("Try again").x < player.find("Next case").x);
    player.press("Enter");
    player.settle();
    assert_eq!(player.session::<Chase>().setup, CASES[3].setup);
    assert!(!player.game::<Chase>().is_over());
    assert!(
        player
            .get::<Records>()
            .cases
            .contains(&Ordinal::at_index(3))
    );
}

#[test]
fn a_case_with_no_bribe_to_be_had_shows_no_bar_for_one() {
    assert!(!Player::of(Setup::Chase(CASES[1].setup.clone())).sees("bribe at"));
    assert!(Player::of(Setup::Chase(CASES[2].setup.clone())).sees("bribe at $30"));
}

#[test]
fn a_heist_whose_bribe_is_out_of_reach_says_so_and_can_be_ended_with_a_grade() {
    let text =
        "play = 'police'\nmust-bribe = true\nbribe = 8\ncity = '''\nr......J.\n.......p.\n'''";
    let mut player = Player::of(Setup::Chase(read_scenario(text).unwrap().setup));
    player.wait_until(|player| player.sees("Your move"));
    assert!(player.sees("out of reach: the haul cannot pass $7"));
    player.click("End the game here");
    wait_for_end_card(&mut player);
    assert_eq!(player.game::<Chase>().outcome(), Some(Outcome::Escaped));
    assert!(player.sees("You win") && player.sees("Grade B"));
}

#[test]
fn the_polices_hints_give_reasons_that_differ_from_move_to_move() {
    let heist = ChaseSetup::preset("heist").unwrap();
    let mut player = Player::of(Setup::Chase(heist.played_as(Side::Police, Level::Normal)));
    let kinds = [
        "closes to",
        "safe cell",
        "seizes",
        "off the street",
        "stands guard",
        "arrests",
    ];
    let mut seen = std::collections::BTreeSet::<&str>::new();
    player.wait_until(|player| player.sees("Your move"));
    for _ in 0..12 {
        player.press("h");
        player.wait_frames(2);
        seen.extend(kinds.into_iter().filter(|kind| player.sees(kind)));
        let directions = Direction::ALL.into_iter();
        let mut hinted = directions.filter(|way| player.sees(&format!("Go {}:", way.in_words())));
        let direction = hinted.next().unwrap();
        go(&mut player, direction);
    }
    assert!(seen.len() >= 3, "{seen:?}");
}
