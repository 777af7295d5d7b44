//! The warning of a trap, looking back, clues, and where the window opens.

use super::*;
use crate::game::{Game, run_to_end};
use crate::record::{Records, Speed};
use crate::rover::{Autopilot, Command, Outcome, Stars};
use crate::setup::{CAMPAIGN, Configurable, Ordinal};
use crate::window::app::PlaybackInput;
use crate::window::board::BoardView;
use crate::window::play::load_mission;
use crate::window::rover::RoverInput;

fn mission(index: usize) -> Player {
    Player::of(Setup::Rover(CAMPAIGN[index].setup(Seed(1))))
}

fn wait_for_end_card(player: &mut Player) {
    player.wait_until(|player| {
        let is_won = player.game::<Mission>().outcome() == Some(Outcome::Won);
        let is_recorded = player.get::<Records>().has_finished(Ordinal::at_index(0));
        player.state::<GamePhase>() == GamePhase::Over && (is_recorded || !is_won)
    });
    player.wait_frames(20);
}

#[test]
fn driving_into_a_trap_in_plain_sight_takes_a_second_press() {
    for (mode, first, second) in [
        (Mode::Drive, "m l r m", "m"),
        (Mode::Uplink, "m Enter", "Enter"),
    ] {
        let mut player = Player::of(mars(">x*\n...", mode));
        player.press(first);
        player.wait_frames(10);
        assert!(!player.game::<Mission>().is_over() && player.sees("That drives into a trap"));
        player.press(second);
        player.wait_frames(10);
        assert_eq!(player.game::<Mission>().outcome(), Some(Outcome::Trapped));
    }
}

#[test]
fn a_blind_move_has_its_odds_and_is_not_flagged_once_no_trap_is_left() {
    let mut player = Player::of(mars(">..*.x", Mode::Uplink));
    player.press("m m");
    assert!(player.sees("1 blind move: about 25\u{a0}%") && player.sees("?"));
    let mut player = Player::of(mars(">..*..", Mode::Uplink));
    player.press("m m");
    assert!(player.sees("Costs 7.") && !player.sees("?"));
}

#[test]
fn looking_back_is_free_and_nothing_warns_of_a_second_try_or_a_hint() {
    let mut player = mission(0);
    player.press("l l Home End ctrl+z ctrl+y");
    assert!(is_unaided(&player) && player.sees("first try"));
    player.press("ctrl+z r");
    assert!(player.session::<Mission>().history.end() == 2 && player.sees("second try"));
    player.press("h");
    player.wait_until(|player| player.sees("Follow"));
}

#[test]
fn looking_back_does_not_stop_a_sequence_but_a_new_move_in_the_past_does() {
    for (keys, commands_run) in [("End", 3), ("ctrl+z l Enter", 1)] {
        let mut player = Player::of(mars(">....*", Mode::Uplink));
        player.press("m m m");
        player.press_at_once("Enter Space . ,");
        player.press(keys);
        player.wait_frames(40);
        assert_eq!(
            player.game::<Mission>().status().tally.commands,
            commands_run
        );
    }
}

#[test]
fn under_uplink_a_reading_is_shown_only_when_its_sequence_has_ended() {
    let Setup::Rover(mut setup) = mars(">.......*", Mode::Uplink) else {
        unreachable!()
    };
    setup.set("detector", "true").unwrap();
    let mut player = Player::of(Setup::Rover(setup));
    player.press("m m m");
    player.press_at_once("Enter Space .");
    assert!(player.sees("8 steps"));
    player.press(",");
    assert!(player.sees("8 steps"));
    player.press("End");
    player.wait_until(|player| player.sees("5 steps"));
    assert!(!player.sees("–"));
    player.press("v");
    assert!(player.sees("–") && player.sees("marked !") && !player.sees("marked ?"));
}

#[test]
fn a_mission_won_with_help_gets_one_star_and_no_best_score() {
    let mut player = mission(0);
    player.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    player.press("p");
    wait_for_end_card(&mut player);
    let records = player.get::<Records>();
    assert!(records.stars.values().eq([&Stars::One]) && records.best.is_empty());
}

#[test]
fn short_of_three_stars_the_first_button_is_the_same_mission_on_a_fresh_map() {
    let mut player = mission(0);
    let route = run_to_end(Autopilot::orders_from(
        player.game::<Mission>().snapshot(),
        100,
    ));
    let route = route
        .iter()
        .filter_map(|order| Command::from_letter(order.letter()));
    for command in [Command::Left; 8].into_iter().chain(route) {
        player.trigger(RoverInput::Command(command));
    }
    wait_for_end_card(&mut player);
    assert!(player.find("Try for three stars").x < player.find("Next mission").x);
    player.press("Enter");
    let setup = &player.session::<Mission>().setup;
    assert!(setup.campaign_mission().unwrap().0 == Ordinal::at_index(0) && setup.seed != Seed(1));
}

#[test]
fn the_first_launch_is_seed_85_and_later_ones_are_where_the_player_left_off() {
    let home = tempfile::tempdir().unwrap();
    let reopen = |player: Player| player.reopened(home.path());
    let player = Player::at_home(home.path());
    assert_eq!(player.session::<Chase>().setup, ChaseSetup::default());

    let mut player = reopen(player);
    assert!(
        player.state::<Scene>() == Scene::Chase && player.session::<Chase>().setup.seed != Seed(85)
    );
    player.trigger(load_mission(Ordinal::of(1)));
    player.press("l l");
    let player = reopen(player);
    assert_eq!(player.state::<Scene>(), Scene::Rover);
    assert_eq!(player.game::<Mission>().status().tally.commands, 2);
    assert!(is_unaided(&player));
}

#[test]
fn the_metropolis_starts_close_up_and_its_sums_have_separators() {
    let mut player = Player::of(Setup::Chase(ChaseSetup::preset("metropolis").unwrap()));
    assert!(player.get::<BoardView>().cell >= 39.0 && player.sees("bribe at $600,000"));
    player.press("0");
    assert!(player.get::<BoardView>().shows_whole_board());
}

#[test]
fn the_log_says_a_repeated_thing_once() {
    let mut player = Player::of(mars(">~~~.*", Mode::Drive));
    player.press("o m m m");
    assert!(player.sees("Lost 6 to soft sand") && !player.sees("Lost 2"));
}
