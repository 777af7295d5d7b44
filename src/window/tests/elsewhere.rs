//! What other platforms ask of the window: other keys, links, and a phone's screen.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode;

use super::saving;
use super::*;
use crate::record::Document;
use crate::window::app::platform::Incoming;
use crate::window::saves::OpenFile;
use crate::window::ui::Briefing;
use crate::window::ui::keys::Shortcut;

#[test]
fn whatever_has_a_key_that_browsers_keep_or_an_f_key_has_another_too() {
    let is_awkward = |shortcut: &Shortcut| {
        shortcut.is_kept_by_browsers()
            || matches!(shortcut, Shortcut::Named(key) if format!("{key:?}").starts_with('F'))
    };
    let groups = all_keys();
    let bindings = || groups.iter().flat_map(|group| group.bindings);
    for binding in bindings().filter(|binding| binding.help != "Quit") {
        let mut twins = bindings().filter(|other| other.help == binding.help);
        assert!(
            twins.any(|twin| !twin.shortcuts.iter().all(is_awkward)),
            "{}",
            binding.help
        );
    }
}

#[test]
fn a_pasted_link_starts_its_game_and_a_damaged_one_says_so() {
    let mut player = Player::open(None, None);
    let setup = RoverSetup::new(Seed(7), Mode::Uplink);
    let link = format!(
        "https://example.org/#{}",
        Setup::Rover(setup.clone()).code().unwrap()
    );
    for text in [&link[..link.len() - 3], &link] {
        assert_eq!(player.state::<Scene>(), Scene::Chase);
        player
            .app
            .world_mut()
            .write_message(Incoming::Text(text.into()));
        player.wait_frames(1);
        player.settle();
    }
    player.wait_frames(2);
    assert!(player.sees("This code is cut short"));
    assert!(player.state::<Scene>() == Scene::Rover && player.session::<Mission>().setup == setup);
}

#[test]
fn pressing_cmd_saves_at_once_since_cmd_q_gives_no_time() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::open(
        Some(Document::Fresh(mars(">....*", Mode::Drive))),
        Some(home.path()),
    );
    player.press("m");
    player.wait_for_the_disk();
    player.press("m");
    player.type_chord(&[(KeyCode::SuperLeft, Key::Super)]);
    player.wait_frames(1);
    assert_eq!(saving::saved_texts(home.path()).len(), 1);
    assert!(
        std::fs::read_to_string(home.path().join("rover.replay"))
            .unwrap()
            .contains("\n2: M")
    );
}

#[test]
fn the_window_steps_between_the_games_of_a_replay() {
    let mut player = Player::open(None, None);
    player.trigger(OpenFile("tests/fixtures/v1/two-games.replay".into()));
    player.wait_frames(5);
    let title = |player: &Player| player.get::<Briefing>().title.clone();
    let first = title(&player);
    assert!(player.sees("game 1 of 2"));
    player.click("Next game");
    assert!(player.sees("game 2 of 2") && title(&player) != first);
    player.press("] [");
    assert!(player.sees("game 1 of 2") && title(&player) == first);
    player.press("n");
    assert!(!player.sees("of 2"));
}
