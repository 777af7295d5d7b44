//! The two daily games, and what a try of a puzzle teaches.

use super::heists::go;
use super::puzzles::{case, get_arrested, solution};
use super::*;
use crate::game::{Game, run_to_end};
use crate::record::Document;
use crate::rover::Autopilot;
use crate::setup::{CAMPAIGN, Daily, Ordinal, read_scenario};
use crate::window::app::{GiveUp, LoadGame};
use crate::window::chase::ChaseInput;
use crate::window::play::daily::LoadDaily;
use crate::window::play::{AskForHint, load_mission};
use crate::window::rover::RoverControls;
use crate::window::saves::UnfinishedGames;

const MONDAY: jiff::civil::Date = jiff::civil::date(2026, 12, 28);

#[test]
fn a_days_mars_that_the_command_line_names_again_goes_on_in_its_first_try() {
    let home = tempfile::tempdir().unwrap();
    let setup = run_to_end(Daily::Mars.setup(MONDAY));
    let start = || Player::open(Some(Document::Fresh(setup.clone())), Some(home.path()));
    let mut player = start();
    player.press("l");
    player.wait_for_the_disk();
    drop(player);

    let player = start();
    assert_eq!(player.session::<Mission>().history.end(), 1);
    assert!(player.sees("first try"));
    assert!(player.get::<UnfinishedGames>().games.is_empty());
}

#[test]
fn a_days_mars_goes_on_when_it_is_opened_again_and_its_result_outlasts_a_reload() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    player.press("F2");
    assert!(player.find("Today's Mars").x < player.find("Next case").x);
    let open = LoadDaily(Daily::Mars, Some(MONDAY));
    player.trigger(open);
    assert_eq!(player.session::<Mission>().setup.day(), Some(MONDAY));
    player.press("l");
    player.trigger(load_mission(Ordinal::of(1)));
    player.trigger(open);
    assert!(player.session::<Mission>().history.end() == 1 && player.sees("Monday 28 December"));

    let orders = run_to_end(Autopilot::orders_from(
        player.game::<Mission>().snapshot(),
        100,
    ));
    player
        .app
        .world_mut()
        .resource_mut::<RoverControls>()
        .outbox
        .extend(orders);
    player.wait_for_end_card();
    assert!(player.sees("Share result") && player.sees("The day's puzzle"));

    let mut player = player.reopened(home.path());
    player.trigger(open);
    assert!(player.sees("First try, no hint, no guess"));
    player.press("ctrl+c");
    assert!(
        player.sees("gridloot · Mars of 2026-12-28 · first try, no hint, no guess · 1-day streak")
    );
}

#[test]
fn an_ordinary_map_is_no_days() {
    for seed in [0, 85, 999_999_999, 20_261_399_000] {
        assert_eq!(RoverSetup::endless(Level::Easy, Seed(seed)).day(), None);
    }
    assert_eq!(
        RoverSetup::new(Seed(20_261_228_000), Mode::Drive).day(),
        None
    );
}

#[test]
fn a_lost_try_is_told_how_near_it_came_and_the_best_is_kept_over_a_reload() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::open(Some(Document::Fresh(case(15))), Some(home.path()));
    let line = solution(&player);
    for &direction in &line[..line.len() - 1] {
        go(&mut player, direction);
    }
    let near = player.game::<Chase>().haul();
    player.trigger(GiveUp);
    player.wait_for_end_card();
    assert!(near.0 > 0);
    player.find(&format!(
        "This try reached {near} of {}.",
        player.game::<Chase>().settings().bribe
    ));

    player.press("ctrl+z");
    let mut player = player.reopened(home.path());
    player.press("ctrl+r");
    player.trigger(GiveUp);
    player.wait_for_end_card();
    assert!(player.sees(&format!("Your best, which is drawn, reached {near}")));
}

#[test]
fn an_arrest_does_not_hide_what_the_bag_held() {
    let text =
        "play = 'robbers'\nmust-bribe = true\npolice-ai = 'bloodhound'\nbribe = 4\ncity = 'gJ.pJ'";
    let mut player = Player::of(Setup::Chase(read_scenario(text).unwrap().setup));
    get_arrested(&mut player);
    assert!(player.sees_exactly("$1") && player.sees("This try reached $1 of $4"));
}

#[test]
fn a_solved_daily_puzzle_names_its_feint_and_a_hint_waits_for_the_officers() {
    let mut player = Player::of(run_to_end(Daily::Puzzle.setup(MONDAY)));
    let mut has_waited = false;
    for direction in solution(&player) {
        player.trigger(ChaseInput::Go(direction));
        let mover = player.game::<Chase>().to_move();
        if !has_waited && mover.is_some_and(|figure| figure.side() == Side::Police) {
            player.trigger(AskForHint);
            player.wait_for_my_move();
            assert!(player.sees(&format!("Go {}.", solution(&player)[0].in_words())));
            has_waited = true;
        }
        player.wait_for_my_move();
    }
    player.wait_for_end_card();
    assert!(has_waited && player.sees("The idea is a feint"));
}

#[test]
fn unfinished_games_have_names_of_their_own() {
    let mut player = Player::open(None, None);
    let mission = |seed| Setup::Rover(CAMPAIGN[0].setup(Seed(seed)));
    for setup in [
        mission(1),
        mission(2),
        mars(">..*", Mode::Drive),
        mars(">.*.", Mode::Drive),
        mission(3),
    ] {
        player.trigger(LoadGame::of(setup));
        player.press("l");
    }
    let games = player.get::<UnfinishedGames>().games.iter();
    let names: std::collections::BTreeSet<_> = games.map(|game| game.title()).collect();
    assert_eq!(names.len(), 4);
}
