//! Mars as a scene to watch, and How Mars is made.

use super::*;
use crate::game::Game;
use crate::record::{Moment, Records, Speed};
use crate::rover::{Mars, Outcome, Terrain, Tile};
use crate::window::app::{JumpInTime, PlaybackInput, Screen};
use crate::window::making::{MAKING, Show};
use crate::window::rover::RoverControls;

fn first_launch() -> Player {
    let mut player = Player::open(None, None);
    player.click("Rover");
    player
}

fn now(player: &Player) -> Moment {
    player.session::<Mission>().history.now()
}

fn watch_to_the_end(player: &mut Player) {
    player.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    player.wait_for_end_card();
}

#[test]
fn a_first_launch_watches_the_autopilot_which_shows_its_route_and_says_why() {
    let mut player = first_launch();
    assert_eq!(player.state::<Screen>(), Screen::Watching);
    player.wait_until(|player| now(player) >= 7);
    player.press("Space");
    assert!(player.sees("This route") && !player.sees("Hint"));
    let mapper = player.game::<Mission>().mapper();
    let hills = mapper.tiles().values().iter();
    let hills = hills.filter(|&&tile| tile == Some(Tile::Hill)).count();
    assert!(player.sees(&format!("{hills} HILLS KNOWN")) && player.sees_exactly("Hill"));

    // The route that is shown at a past moment is the one that was then driven.
    player.trigger(JumpInTime::To(2));
    let (_, route) = player.get::<RoverControls>().plans.at(2).unwrap();
    assert_eq!(crate::rover::spell(route), "RRMRM");
    player.press("Space");
    watch_to_the_end(&mut player);
    assert_eq!(player.game::<Mission>().outcome(), Some(Outcome::Won));
    assert!(player.get::<Records>().best.is_empty() && !player.sees("hint"));

    player.click("New map");
    player.wait_until(|player| !player.game::<Mission>().is_over() && now(player) > 0);
    assert_eq!(player.state::<Screen>(), Screen::Watching);
}

#[test]
fn drive_takes_the_wheel_where_the_rover_stands_and_one_press_gives_it_back() {
    let mut player = first_launch();
    player.wait_until(|player| now(player) >= 2);
    player.press("Space");
    let taken_at = now(&player);
    player.click("Drive");
    player.wait_frames(40);
    assert_eq!((player.state(), now(&player)), (Screen::Playing, taken_at));
    player.press("l Enter");
    player.wait_until(|player| now(player) == taken_at + 1);
    assert!(player.session::<Mission>().notes.hinted);

    player.click("Autopilot");
    player.wait_until(|player| now(player) > taken_at + 3);
    assert!(player.state::<Screen>() == Screen::Watching && player.sees("Drive"));
}

#[test]
fn the_making_shows_a_missions_own_map_only_once_that_is_over() {
    let mut player = first_launch();
    player.wait_until(|player| now(player) >= 2);
    player.press("Space");
    let left_at = now(&player);
    let setup = player.session::<Mission>().setup.clone();
    player.click("How Mars is made");
    player.wait_until(|player| player.state::<Scene>() == MAKING);
    assert_ne!(player.get::<Show>().setup.seed, setup.seed);
    player.wait_until(|player| player.get::<Show>().now > 2);
    player.click("Back to the mission");
    assert_eq!((player.state(), now(&player)), (Scene::Rover, left_at));

    player.press("Space");
    watch_to_the_end(&mut player);
    player.press("w");
    player.wait_until(|player| player.state::<Scene>() == MAKING);
    player.press("End");
    let mars = Mars::generate(&setup.settings, setup.seed).unwrap();
    assert_eq!(player.get::<Show>().step().tiles, mars.tiles);
    player.click("Another Mars");
    player.wait_until(|player| player.get::<Show>().setup.seed != setup.seed);
}

#[test]
fn each_stage_has_a_chip_a_sentence_and_its_source_on_a_phone_too() {
    for (width, height) in [(1280.0, 800.0), (390.0, 664.0)] {
        let mut player = first_launch();
        player.press("w");
        player.wait_until(|player| player.state::<Scene>() == MAKING);
        player.wait_frames(10);
        player.click("Walk");
        player.wait_until(|player| player.get::<Show>().setup.settings.terrain == Terrain::Walk);
        player.resize(width, height);
        player.click("2 Walk");
        player.wait_until(|player| player.sees("The walker steps ahead"));
        player.click("Source");
        player.wait_frames(3);
        assert!(player.sees("pub fn walk(") && player.sees("The classic scheme"));
    }
}
