//! The core needs no leaf.

use super::*;
use crate::record::Records;

#[test]
fn with_no_leaf_the_window_runs_pauses_inspects_and_switches_scenes() {
    let mut player = Player::of_core_alone();
    assert!(!player.app.world().contains_resource::<Records>() && !player.sees("Play"));
    player.wait_until(|player| player.session::<Chase>().history.now() > 0);
    player.click("Pause");
    let paused_at = player.session::<Chase>().history.now();
    player.click("Greedy 3");
    player.wait_frames(30);
    assert!(player.sees("Career") && player.session::<Chase>().history.now() == paused_at);

    player.click("Rover");
    player.press("i");
    assert!(player.state::<Scene>() == Scene::Rover && player.sees("Heading"));
    player.press("1");
    assert!(player.sees("Career") && player.session::<Chase>().history.now() == paused_at);
}
