//! "How usual was this?"

use super::*;
use crate::chase::{PoliceAi, RobberAi};
use crate::game::Game;
use crate::record::Speed;
use crate::setup::read_scenario;
use crate::window::app::{GiveUp, PlaybackInput};
use crate::window::usual::Sample;
use crate::words::grouped;

const QUESTION: &str = "How usual was this?";

fn finished(setup: Setup) -> Player {
    let mut player = Player::of(setup);
    player.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    player.wait_for_end_card();
    player
}

#[test]
fn the_sentence_counts_the_games_truly_and_an_ending_leads_to_a_game_that_ends_so() {
    let mut player = finished(Setup::Chase(ChaseSetup::default()));
    let own = player.game::<Chase>().haul();
    player.click(QUESTION);
    player.wait_until(|player| player.get::<Sample>().summary.count("caught") > 0);
    let games = player.get::<Sample>().summary.games;
    let is_lower = |&seed: &u64| {
        let setup = ChaseSetup {
            seed: Seed(seed),
            ..default()
        };
        let mut chase = Chase::start(&setup.opening().unwrap());
        chase
            .play_out(&mut PoliceAi::Random, &mut RobberAi::Random)
            .unwrap();
        chase.haul() < own
    };
    let lower = grouped((1..=games).filter(is_lower).count());
    assert!(player.sees(&format!(
        "{lower} ended with a lower haul than this one's {own}"
    )));
    assert!(player.sees("gridloot batch chase --seed 1"));

    player.click("Caught");
    player.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    player.wait_for_end_card();
    assert_eq!(
        player.game::<Chase>().outcome(),
        Some(crate::chase::Outcome::Caught)
    );
}

#[test]
fn a_finger_on_a_bar_watches_a_mission_by_the_autopilot() {
    let mut player = Player::of(Setup::Rover(RoverSetup::new(Seed(9_000_000), Mode::Drive)));
    player.trigger(GiveUp);
    player.wait_for_end_card();
    player.click(QUESTION);
    player.wait_until(|player| player.get::<Sample>().summary.games > 30);
    player.wait_frames(10);
    // The rover's own score lies far to the left, so the bars are on the right.
    let bars = player.find("This game") + bevy_egui::egui::vec2(480.0, 80.0);
    player.tap_at_once(bars);
    player.settle();
    assert!(player.session::<Mission>().setup.seed.0 <= 20_000);
    player.wait_until(|player| player.session::<Mission>().history.end() > 0);
}

#[test]
fn it_is_not_offered_where_all_the_games_would_be_alike() {
    let city = |ais: &str| {
        let text = format!("{ais}\nturns = 3\ncity = '''\nr.J...\n......\n.....p\n'''");
        Setup::Chase(read_scenario(&text).unwrap().setup)
    };
    let mut by_dice = finished(city(""));
    by_dice.wait_until(|player| player.sees(QUESTION));

    let mut one_way = finished(Setup::Chase(
        read_scenario("turns = 1\ncity = 'rp'").unwrap().setup,
    ));
    one_way.wait_until(|player| player.get::<Sample>().summary.games >= 8);
    assert!(!one_way.sees(QUESTION));

    let mut drawn_map = Player::of(mars(">*", Mode::Drive));
    drawn_map.press("m");
    drawn_map.wait_for_end_card();
    assert!(!drawn_map.sees(QUESTION));
}
