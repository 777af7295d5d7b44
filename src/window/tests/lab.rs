//! The lab's plots lead to the very games that they count.

use super::*;
use crate::game::run_to_end;
use crate::lab::{Subject, TrialRunner};

#[test]
fn watching_a_mission_of_the_lab_shows_the_autopilot_drive_it_and_sets_no_record() {
    let mut player = Player::open(None, None);
    player.press("3");
    player.click("Rover");
    player.click("1000");
    player.press("ctrl+a 5 Enter");
    player.wait_until(|player| player.sees("5 of 5"));
    player.click("Biggest score");
    player.wait_until(|player| player.state::<Scene>() == Scene::Rover);
    assert!(!player.game::<Mission>().is_over());
    player.wait_until(|player| player.game::<Mission>().is_over());

    let base = Setup::Rover(RoverSetup::new(Seed(1), Mode::Uplink));
    let score_on = |seed| {
        let trial = run_to_end(TrialRunner::default().play(&base, 0, Seed(seed))).unwrap();
        trial.measures[Subject::ROVER.index_of("score")]
    };
    let score = player.game::<Mission>().status().score();
    assert_eq!(Some(score), (1..=5).map(score_on).max());
    let session = player.session::<Mission>();
    assert!(session.is_replay() && !session.is_newly_won());
}
